<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { allowed } from '@/features/allowed.svelte';
  import { openEditor } from '@/features/selection.svelte';
  import EditorLink from '@/features/settings/EditorLink.svelte';
  import Lines from '@/features/story/Lines.svelte';
  import Section from '@/ui/Section.svelte';
  import { wording } from '@/wording';
  import Matrix from './Matrix.svelte';
  import Allegiances from './parts/Allegiances.svelte';
  import SocialGraph from './parts/SocialGraph.svelte';
  import Singles from './Singles.svelte';

  const LATEST = 6;

  const words = wording.relations;
  const changes = $derived(game.lines.filter((line) => line.topic === 'role').slice(-LATEST));
</script>

<Section title={words.title} aside={allowed.unlocks('relations') ? words.howTo : ''}>
  <Matrix />
  <SocialGraph />
</Section>

{#if game.relations.allegiances.length > 0}
  <Allegiances allegiances={game.relations.allegiances} />
{/if}

<Singles />

<Section title={words.latest}>
  {#snippet action()}
    {#if allowed.unlocks('transitions')}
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
