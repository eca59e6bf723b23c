<script lang="ts">
  import Entry from '../../controls/Entry.svelte';
  import Problems from '../../controls/Problems.svelte';
  import { change } from '../../core/changes';
  import type { Problem } from '../../core/types';
  import { tryEdit } from '../../state/editing';
  import { game } from '../../state/game.svelte';
  import { restart } from '../../state/opening';
  import { wording } from '../../wording';
  import OpenLink from './OpenLink.svelte';
  import ScenarioText from './ScenarioText.svelte';
  import Teams from './Teams.svelte';

  let problems = $state<Problem[]>([]);
</script>

<div>
  <Entry
    label={wording.setup.title}
    value={game.scenario.title}
    onenter={(title) => (problems = tryEdit(change(['title'], title)))}
  />
  <Entry
    label={wording.setup.seed}
    value={game.seed}
    min="0"
    max={2 ** 32 - 1}
    onenter={(seed) => restart(Number(seed))}
  />
</div>
<Problems {problems} />
{#if game.catalog.team_goals.length > 0}
  <Teams />
{/if}
<ScenarioText />
<OpenLink />

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8.5rem;
    gap: var(--space-2);
  }
</style>
