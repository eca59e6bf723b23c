<!-- @component Starts the search against the team whose plan is shown. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { plans } from '@/features/plans.svelte';
  import { wording } from '@/wording';
  import { notice } from '@/work/notice.svelte';

  const words = wording.breaking;
  const team = $derived(
    [plans.shown, ...game.coordinators].find((own) =>
      game.status.scores.some(({ team }) => team === own?.team),
    )?.team,
  );
</script>

{#if team !== undefined}
  <button type="button" class="button" title={words.meaning} onclick={() => (notice.breaking = { team })}>
    {words.title(game.coordinators.length > 1 ? team : undefined)}
  </button>
{/if}

<style>
  button {
    padding-inline: var(--space-2);
    font-size: var(--text-small);
  }
</style>
