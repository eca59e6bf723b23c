<script lang="ts">
  import Section from '../../controls/Section.svelte';
  import { game } from '../../state/game.svelte';
  import Lines from '../../story/Lines.svelte';
  import { wording } from '../../wording';
  import Allegiances from './Allegiances.svelte';
  import Matrix from './Matrix.svelte';
  import TeamGraph from './TeamGraph.svelte';

  const LATEST = 6;

  const words = wording.relations;
  const changes = $derived(game.lines.filter((line) => line.topic === 'role').slice(-LATEST));
</script>

<Section title={words.title} aside={words.howTo}>
  <Matrix />
  <TeamGraph />
</Section>

{#if game.relations.allegiances.length > 0}
  <Allegiances allegiances={game.relations.allegiances} />
{/if}

<Section title={words.latest}>
  {#if changes.length > 0}
    <Lines lines={changes} />
  {:else}
    <p class="hint">{words.noChanges}</p>
  {/if}
</Section>
