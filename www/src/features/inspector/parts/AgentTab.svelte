<!-- @component Picks an agent, and shows its mind. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import AgentChip from '@/features/cast/AgentChip.svelte';
  import { selection } from '@/features/selection.svelte';
  import Choice from '@/ui/Choice.svelte';
  import { wording } from '@/wording';
  import AgentMind from './AgentMind.svelte';

  /** A larger cast is picked from a list. */
  const MOST_CHIPS = 16;

  const names = $derived(game.cast.agents.map((agent) => agent.name));
</script>

{#if names.length <= MOST_CHIPS}
  <fieldset aria-label={wording.agent.pick}>
    {#each names as name (name)}
      <AgentChip {name} />
    {/each}
  </fieldset>
{:else}
  <Choice
    label={wording.agent.pick}
    value={selection.agent ?? ''}
    options={names}
    onpick={(name) => (selection.agent = name)}
  />
{/if}

{#if selection.agent}
  <AgentMind name={selection.agent} />
{:else}
  <p class="hint">{wording.agent.none}</p>
{/if}

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
</style>
