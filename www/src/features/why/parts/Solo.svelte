<!-- @component Why there is no plan where nobody coordinates: what each agent has chosen for itself. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import AgentChip from '@/features/cast/AgentChip.svelte';
  import Words from '@/features/story/Words.svelte';
  import Section from '@/ui/Section.svelte';
  import { words as all } from '@/wording/why';
  import Sheet from './Sheet.svelte';

  const MOST = 16;

  const words = all.solo;
  const agents = $derived(game.cast.agents);
</script>

<Sheet title={words.title} sentence={[{ kind: 'plain', text: words.sentence }]}>
  <Section title={words.agents}>
    <ul>
      {#each agents.slice(0, MOST) as { name } (name)}
        <li>
          <span><AgentChip {name} /></span>
          <p><Words sentence={game.agent(name)?.thoughts.doing ?? []} /></p>
        </li>
      {/each}
    </ul>
    {#if agents.length > MOST}
      <p class="hint">{words.more(agents.length - MOST)}</p>
    {/if}
  </Section>
</Sheet>

<style>
  ul {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--space-3);
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    min-height: 46px;
    border-top: 1px solid var(--line);
    font-size: var(--text-small);
  }
</style>
