<!-- @component Where the beliefs on the stage part from the truth: a line from each to how it really is. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Overlay } from '@/engine/types';
  import { agentNamed } from '@/features/cast/lookup.svelte';
  import Portrait from '@/features/cast/Portrait.svelte';
  import { viewpoint } from '@/features/viewpoint.svelte';
  import { wording } from '@/wording';

  const { doubts, party }: { doubts: Overlay['doubts']; party: string } = $props();

  /** With more than this, only faces are shown. */
  const MOST_LABELS = 5;

  const words = wording.why.stage;
  const shown = $derived(viewpoint.showsTruth ? doubts : []);
</script>

<svg aria-hidden="true">
  {#each shown as { believed, actual }}
    {#if believed && actual}
      <line x1={believed[0]} y1={believed[1]} x2={actual[0]} y2={actual[1]} />
    {/if}
  {/each}
</svg>
{#each shown as { about, truth, believed, actual }}
  {const [x, y] = $derived(actual ?? believed ?? [0, 0])}
  <div class="doubt" data-doubt={about} style:left="{x}px" style:top="{y}px">
    <span class="ring"><Portrait name={about} size={22} /></span>
    {#if shown.length <= MOST_LABELS}
      <bdi>{words.really(about, truth)}</bdi>
    {/if}
  </div>
{/each}
<p class="believed"><Eye size={14} />{words.as(agentNamed(party) ? party : undefined)}</p>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke: var(--trouble);
    stroke-dasharray: 5 4;
    stroke-width: 1.5;
    pointer-events: none;
  }

  .doubt {
    position: absolute;
    display: grid;
    place-items: center;
    translate: -50% -50%;
    pointer-events: none;
  }

  .ring {
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 1.5px dashed var(--trouble);
    border-radius: 50%;
  }

  .ring > :global(*) {
    opacity: 0.7;
  }

  bdi {
    position: absolute;
    bottom: 100%;
    width: max-content;
    max-width: 7.5rem;
    padding: 1px 6px;
    border-radius: 7px;
    background: light-dark(var(--panel), var(--night));
    color: var(--trouble);
    font-size: var(--text-tiny);
    font-variant-numeric: normal;
    line-height: 1.2;
    text-align: center;
  }

  p {
    position: absolute;
    top: 14px;
    left: 50%;
    display: flex;
    gap: 6px;
    align-items: center;
    padding: 4px 11px;
    border-radius: 99px;
    background: var(--ink);
    color: light-dark(white, var(--night));
    font-size: var(--text-small);
    font-weight: 620;
    white-space: nowrap;
    translate: -50%;
    pointer-events: none;
  }

  @container stage (width < 560px) {
    p {
      top: 34px;
      padding-block: 1px;
      font-size: var(--text-tiny);
    }

    bdi {
      display: none;
    }
  }
</style>
