<!-- @component Under the timeline's track: the original from the fork on, and where the what-if parts from it. -->
<script lang="ts">
  import type { Comparison } from '@/engine/types';

  const { comparison, share }: { comparison: Comparison; share: (tick: number) => string } = $props();

  const { fork, parting, marks, original } = $derived(comparison);
</script>

<div
  class="branch"
  style:left={share(fork)}
  style:right="calc(100% - {share(original.ending?.tick ?? Number.POSITIVE_INFINITY)})"
></div>
{#each marks as { tick }}
  <div class="mark" style:left={share(tick)}></div>
{/each}
{#if parting !== null}
  <div class="parting" style:left={share(parting)}></div>
{/if}

<style>
  div {
    position: absolute;
    pointer-events: none;
  }

  .branch {
    top: 28px;
    height: 9px;
    border: 0 dashed var(--branch);
    border-width: 0 0 2px 2px;
    border-bottom-left-radius: 7px;
  }

  .mark {
    top: 33px;
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: var(--branch);
    translate: -50%;
  }

  .parting {
    top: 16px;
    height: 24px;
    border-left: 2px solid var(--branch);
    translate: -50%;
  }
</style>
