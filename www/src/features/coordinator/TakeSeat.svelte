<!-- @component Offers the seat of each team that ARA coordinates. -->
<script lang="ts">
  import RadioTower from '@lucide/svelte/icons/radio-tower';
  import { game } from '@/engine/game.svelte';
  import { wording } from '@/wording';
  import { seat } from './coordinator.svelte';

  const words = wording.desk;
  const teams = $derived(
    game.coordinators
      .map(({ team }) => team)
      .filter((team) => game.scenario.teams[team]?.coordination === 'ara'),
  );
</script>

{#if teams.length > 0 && !game.over}
  <div>
    {#each teams as team (team)}
      <button type="button" class="button" onclick={() => seat.take(team)}>
        <RadioTower size={15} />{words.take(teams.length > 1 ? team : undefined)}
      </button>
    {/each}
    <span class="hint">{words.takeMeaning}</span>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
  }
</style>
