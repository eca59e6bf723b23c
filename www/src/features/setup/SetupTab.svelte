<!-- @component The way to every editor, and to other scenarios. -->
<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import { change } from '@/engine/changes';
  import { game } from '@/engine/game.svelte';
  import { attempt } from '@/engine/problems';
  import type { Problem } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import Face from '@/features/cast/Face.svelte';
  import TeamBadge from '@/features/cast/TeamBadge.svelte';
  import { openEditor } from '@/features/selection.svelte';
  import EditorLink from '@/features/settings/EditorLink.svelte';
  import OpenLink from '@/features/share/OpenLink.svelte';
  import Entry from '@/ui/Entry.svelte';
  import Problems from '@/ui/Problems.svelte';
  import Section from '@/ui/Section.svelte';
  import { titled, wording } from '@/wording';
  import { work } from '@/work/current.svelte';
  import { restart, tryEdit } from '@/work/editing';
  import Licences from './parts/Licences.svelte';

  const words = wording.setup;
  const NO_TEAM = '#8E94A2';
  let problems = $state<Problem[]>([]);

  /** It is written into the scenario, unless that is locked. */
  function setSeed(seed: number) {
    const isEdit = allowed.unlocks('seed') && seed !== game.scenario.seed;
    problems = attempt(() => restart(seed, isEdit ? [change(['seed'], seed)] : []));
  }
</script>

<div class="start">
  <Entry
    label={words.title}
    readonly={!allowed.unlocks('title')}
    value={game.scenario.title}
    onenter={(title) => (problems = tryEdit(change(['title'], title)))}
  />
  <Entry
    label={words.seed}
    value={game.seed}
    min="0"
    max={2 ** 32 - 1}
    onenter={(text) => setSeed(Number(text))}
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
{#if game.traits.hasMapEditor && allowed.shows('tools')}
  <button type="button" class="button" onclick={() => (work.isDrawing = true)}>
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
