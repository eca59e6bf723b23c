<!-- @component In Capture the Flag, the words for a shot that was stopped, and for the person's wait to respawn. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import type { Overlay } from '@/engine/types';
  import { wording } from '@/wording';

  const { overlay }: { overlay: Overlay } = $props();
</script>

{#each game.over ? [] : overlay.absorbed.slice(-1) as [x, y]}
  <span style:left="{x}px" style:top="{y}px">{wording.stage.absorbed}</span>
{/each}

{#if !game.over && overlay.back_in !== null}
  <div><p role="timer">{wording.stage.backIn(Math.ceil(overlay.back_in))}</p></div>
{/if}

<style>
  span,
  div {
    position: absolute;
    pointer-events: none;
  }

  span {
    color: var(--ink);
    font-size: var(--text-tiny);
    font-weight: 650;
    text-shadow: 0 0 3px var(--panel);
    translate: -50% -46px;
  }

  div {
    inset: 0;
    z-index: 2;
    display: grid;
    place-items: end center;
    padding-bottom: 92px;
    background: color-mix(in srgb, var(--table) 25%, transparent);
  }

  p {
    padding: var(--space-2) var(--space-4);
    border-radius: 99px;
    background: var(--ink);
    color: var(--panel);
    font-size: var(--text-large);
    font-weight: 650;
  }
</style>
