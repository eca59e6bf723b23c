<!-- @component How each team coordinates. -->
<script lang="ts">
  import Choice from '../../controls/Choice.svelte';
  import Problems from '../../controls/Problems.svelte';
  import Section from '../../controls/Section.svelte';
  import { change } from '../../core/changes';
  import type { Problem } from '../../core/types';
  import TeamBadge from '../../stage/TeamBadge.svelte';
  import { tryEdit } from '../../state/editing';
  import { game } from '../../state/game.svelte';
  import { titled, wording } from '../../wording';

  let problems = $state<Problem[]>([]);
</script>

{#snippet setting(team: string, key: keyof typeof wording.settings, value: string)}
  {const { label, meaning, options } = $derived(wording.settings[key])}
  {const names: Record<string, string> = $derived(options)}
  <div title={meaning}>
    <Choice
      {label}
      {value}
      options={Object.keys(names)}
      show={(option) => names[option] ?? option}
      onpick={(option) => (problems = tryEdit(change(['teams', team, key], option)))}
    />
  </div>
{/snippet}

<Section title={wording.setup.teams} aside={wording.setup.teamsAside}>
  <ul>
    {#each Object.entries(game.scenario.teams) as [name, team] (name)}
      <li aria-label={titled(name)}>
        <b><TeamBadge team={name} size={20} />{titled(name)}</b>
        {@render setting(name, 'coordination', team.coordination)}
        {#if team.coordination !== 'solo'}
          <div class="more">
            {@render setting(name, 'search', team.search)}
            {@render setting(name, 't_norm', team.t_norm)}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  <Problems {problems} />
</Section>

<style>
  li,
  .more {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px var(--space-2);
    align-items: center;
  }

  li {
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  b {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  /* The section's title says what the first choice is. */
  li > div:not(.more) :global(label) {
    position: absolute;
    clip-path: inset(50%);
  }

  .more {
    grid-column: 1 / -1;
  }
</style>
