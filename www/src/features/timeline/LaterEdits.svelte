<!-- @component After a rewind: that there are edits still to come, and the way to them. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { timeOf } from '@/engine/time';
  import { wording } from '@/wording';

  const words = wording.transport.later;
  const last = $derived(game.laterEdits.at(-1));
</script>

{#if last !== undefined}
  <section aria-label={words.label}>
    <History size={15} />
    <p>{words.edits(game.laterEdits.length, timeOf(last))}</p>
    <button type="button" class="button" onclick={() => clock.seek(last)}>{words.goTo}</button>
  </section>
{/if}

<style>
  section {
    --control-height: 1.75rem;
    display: flex;
    flex: none;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
    font-size: var(--text-small);
  }

  p {
    flex: 1;
  }

  @media (width < 760px), (height < 500px) {
    section {
      border-width: 0 0 1px;
      border-radius: 0;
    }
  }
</style>
