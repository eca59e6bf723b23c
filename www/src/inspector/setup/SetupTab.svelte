<!-- @component The way to every editor, and to other scenarios. -->
<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Entry from '../../controls/Entry.svelte';
  import Problems from '../../controls/Problems.svelte';
  import Section from '../../controls/Section.svelte';
  import { change } from '../../core/changes';
  import type { Problem } from '../../core/types';
  import Face from '../../figures/Face.svelte';
  import TeamBadge from '../../stage/TeamBadge.svelte';
  import { building } from '../../state/building.svelte';
  import { tryEdit } from '../../state/editing';
  import { game } from '../../state/game.svelte';
  import { lesson } from '../../state/lesson.svelte';
  import { restart } from '../../state/opening';
  import { openEditor } from '../../state/selection.svelte';
  import { titled, wording } from '../../wording';
  import EditorLink from '../editors/EditorLink.svelte';
  import Licences from './Licences.svelte';
  import OpenLink from './OpenLink.svelte';

  const words = wording.setup;
  const NO_TEAM = '#8E94A2';
  let problems = $state<Problem[]>([]);
</script>

<div class="start">
  <Entry
    label={words.title}
    readonly={!lesson.unlocks('title')}
    value={game.scenario.title}
    onenter={(title) => (problems = tryEdit(change(['title'], title)))}
  />
  <Entry
    label={words.seed}
    value={game.seed}
    min="0"
    max={2 ** 32 - 1}
    onenter={(seed) => restart(Number(seed))}
  />
</div>
<Problems {problems} />

<Section title={words.teams} aside={wording.editors.pages.team.about}>
  <div class="cast">
    {#each Object.keys(game.scenario.teams) as team (team)}
      <button type="button" class="button" aria-label={titled(team)} onclick={() => openEditor('team', team)}>
        <TeamBadge {team} size={20} />{titled(team)}
      </button>
    {/each}
  </div>
</Section>

<Section title={words.types} aside={wording.editors.pages.type.about}>
  <div class="cast">
    {#each Object.entries(game.scenario.types) as [name, { figure }] (name)}
      <button type="button" class="button" onclick={() => openEditor('type', name)}>
        <Face {figure} colour={NO_TEAM} id={0} size={20} />{titled(name)}
      </button>
    {/each}
  </div>
</Section>

<div class="links">
  <EditorLink page="rules" />
  <EditorLink page="transitions" />
  <EditorLink page="numbers" />
  <EditorLink page="text" />
</div>
{#if game.scenario.game === 'hunt' && !lesson.sitting}
  <button type="button" class="button" onclick={() => building.open()}>
    <PencilRuler size={15} />{wording.builder.title}
  </button>
{/if}
<OpenLink />
<Licences />

<style>
  .start {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8.5rem;
    gap: var(--space-2);
  }

  .cast {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .cast button {
    max-width: 100%;
    padding-inline-start: 7px;
    overflow: hidden;
  }

  .links {
    display: grid;
    gap: 6px;
  }
</style>
