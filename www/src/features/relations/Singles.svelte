<!-- @component The agents whose roles differ from their team's, and a way to make one differ. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { game } from '@/engine/game.svelte';
  import { allowed } from '@/features/allowed.svelte';
  import Popover from '@/ui/Popover.svelte';
  import Section from '@/ui/Section.svelte';
  import { wording } from '@/wording';
  import Cell from './parts/Cell.svelte';
  import NewPair from './parts/NewPair.svelte';
  import Party from './parts/Party.svelte';
  import { singlePairs } from './parts/pairs.svelte';

  const FIRST = 8;

  const words = wording.relations;
  const pairs = $derived(singlePairs());
  let all = $state(false);
</script>

<Section title={words.singles} aside={pairs.length === 0 ? words.noSingles : ''}>
  {#snippet action()}
    {#if game.cast.agents.some(({ name }) => allowed.unlocks('relations', name))}
      <Popover class="button" aria-label={words.addSingle}>
        {#snippet face()}
          <Plus size={14} />{words.add}
        {/snippet}
        {#snippet panel(close)}
          <NewPair {close} />
        {/snippet}
      </Popover>
    {/if}
  {/snippet}
  {#if pairs.length > 0}
    <ul>
      {#each all ? pairs : pairs.slice(0, FIRST) as pair (JSON.stringify([pair.who, pair.toward]))}
        <li>
          <div>
            <p>
              <Party name={pair.who} /><span class="hint">{words.toward}</span><Party name={pair.toward} />
            </p>
            {#if pair.change}
              <p class="hint">{words.byRule(pair.change.rule, pair.change.ticksLeft)}</p>
            {/if}
          </div>
          <Cell {pair} />
        </li>
      {/each}
    </ul>
  {/if}
  {#if !all && pairs.length > FIRST}
    <button type="button" class="button" onclick={() => (all = true)}>
      {wording.allegiance.showAll(pairs.length)}
    </button>
  {/if}
</Section>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7.5rem;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 6px;
    align-items: center;
  }
</style>
