<!-- @component An agent type, and the skills of each agent of that type. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { selection } from '@/features/selection.svelte';
  import Setting from '@/features/settings/Setting.svelte';
  import Settings from '@/features/settings/Settings.svelte';
  import { wording } from '@/wording';
  import ForOneTeam from './ForOneTeam.svelte';

  const name = $derived(selection.editor?.name ?? '');

  const words = wording.editors;
  const type = $derived(game.scenario.types[name]);
  const agents = $derived(Object.entries(game.scenario.agents).filter(([, agent]) => agent.type === name));
</script>

{#if type}
  <Settings path={['types', name]} />
  <ForOneTeam teams={[...new Set(agents.map(([, { team }]) => team))]} tables={['goals']} />
  {#each agents as [agent] (agent)}
    <div>
      <Setting
        path={['agents', agent, 'skills']}
        title={words.skills(agent)}
        only={Object.keys(type.actions)}
      />
    </div>
  {/each}
{:else}
  <p class="hint">{words.gone}</p>
{/if}

<style>
  div {
    margin-top: calc(-1 * var(--space-2));
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
