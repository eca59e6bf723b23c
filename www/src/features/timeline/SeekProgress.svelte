<!-- @component Shows how far a long seek has got, and offers to stop it. A short one ends before it appears. -->
<script lang="ts">
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { timeOf } from '@/engine/time';
  import { wording } from '@/wording';

  const { tick }: { tick: number } = $props();

  /** Milliseconds. */
  const PATIENCE = 400;

  let shown = $state(false);
  const target = $derived(Math.min(tick, game.status.last_tick));

  $effect(() => {
    const timer = setTimeout(() => (shown = true), PATIENCE);
    return () => clearTimeout(timer);
  });
</script>

{#if shown}
  <div>
    <label
      >{wording.transport.seeking(timeOf(target))}<progress value={game.tick} max={target}></progress></label
    >
    <button type="button" class="button" onclick={() => clock.cancelSeek()}>
      {wording.transport.stopSeek}
    </button>
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: 50%;
    left: 50%;
    display: flex;
    gap: var(--space-4);
    align-items: center;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
    box-shadow: var(--shadow);
    translate: -50% -50%;
  }

  label {
    display: grid;
    accent-color: var(--crew);
  }
</style>
