<script lang="ts">
  import Section from '../../controls/Section.svelte';
  import { game } from '../../state/game.svelte';
  import { lesson } from '../../state/lesson.svelte';
  import { openEditor } from '../../state/selection.svelte';
  import Lines from '../../story/Lines.svelte';
  import { wording } from '../../wording';
  import EditorLink from '../editors/EditorLink.svelte';
  import Allegiances from './Allegiances.svelte';
  import Matrix from './Matrix.svelte';
  import Singles from './Singles.svelte';
  import SocialGraph from './SocialGraph.svelte';

  const LATEST = 6;

  const words = wording.relations;
  const changes = $derived(game.lines.filter((line) => line.topic === 'role').slice(-LATEST));
</script>

<Section title={words.title} aside={lesson.unlocks('relations') ? words.howTo : ''}>
  <Matrix />
  <SocialGraph />
</Section>

{#if game.relations.allegiances.length > 0}
  <Allegiances allegiances={game.relations.allegiances} />
{/if}

<Singles />

<Section title={words.latest}>
  {#snippet action()}
    {#if lesson.unlocks('transitions')}
      <button type="button" class="button" onclick={() => openEditor('transitions')}>
        {words.editRules}
      </button>
    {/if}
  {/snippet}
  {#if changes.length > 0}
    <Lines lines={changes} />
  {:else}
    <p class="hint">{words.noChanges}</p>
  {/if}
</Section>

<EditorLink page="roles" />
