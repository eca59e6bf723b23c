<!-- @component The level's idea, or else why this run can no longer win it. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import Words from '@/features/story/Words.svelte';
  import { wording } from '@/wording';

  const { onstart }: { onstart: () => void } = $props();

  function start() {
    clock.play();
    onstart();
  }
</script>

<section class="level-bar" aria-label={wording.level.label}>
  <p role="status">
    <b>{wording.level.title(game.scenario.level ?? 0, game.scenario.title)}</b>
    {#if game.status.foul}
      <span class="foul"><Words sentence={game.status.foul} /></span>
    {:else}
      <span>{game.scenario.about}</span>
    {/if}
  </p>
  {#if clock.awaitsFirstMove}
    <button type="button" class="button primary" onclick={start}>
      <Play size={13} fill="currentColor" />{wording.level.start}
    </button>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    gap: var(--space-3);
    align-items: center;
    min-height: 58px;
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
  }

  p {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  span {
    color: var(--muted);
    font-size: var(--text-small);
  }

  .foul {
    color: var(--trouble);
  }

  @media (width < 760px), (height < 500px) {
    section {
      border-width: 0 0 1px;
      border-radius: 0;
    }
  }
</style>
