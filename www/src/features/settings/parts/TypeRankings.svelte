<!-- @component A team's own rankings of goals, one for each type. A new one starts as the type's own list. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import type { Offer } from '@/engine/types';
  import { titled } from '@/wording';
  import { words } from '@/wording/own-tactics';
  import Pick from '../Pick.svelte';
  import { offersAt, valueAt } from '../schema';
  import Ranking from './Ranking.svelte';

  interface Props {
    /** `teams.TEAM.goals` */
    path: string[];
    types: Offer[];
    /** Null goes back to the type's own list. */
    onchange: (type: string, ranked: string[] | null) => void;
  }

  const { path, types, onchange }: Props = $props();

  const rankingOf = (type: string) => valueAt([...path, type]) as string[] | undefined;
  const members = $derived(Object.values(game.scenario.agents).filter(({ team }) => team === path[1]));
  const unranked = $derived(
    types
      .filter(({ name }) => !rankingOf(name) && members.some(({ type }) => type === name))
      .map((type) => ({ ...type, title: titled(type.name) })),
  );
</script>

{#each types as { name } (name)}
  {const ranked = $derived(rankingOf(name))}
  {#if ranked}
    <section aria-label={words.rankingOf(name)}>
      <header>
        <b>{titled(name)}</b>
        <button type="button" class="button quiet" onclick={() => onchange(name, null)}>
          {words.dropRanking}
        </button>
      </header>
      <Ranking
        label={words.rankingOf(name)}
        {ranked}
        offers={offersAt([...path, name])}
        onchange={(ranked) => onchange(name, ranked)}
      />
    </section>
  {/if}
{/each}
{#if unranked.length > 0}
  <div>
    <Pick
      label={words.addRanking}
      prompt={words.addRanking}
      offers={unranked}
      onpick={(type) => onchange(type, game.scenario.types[type]?.goals ?? [])}
    />
  </div>
{/if}

<style>
  section {
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--space-1) var(--space-2) var(--space-3);
    border-radius: var(--radius-control);
    background: var(--well);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  button {
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 450;
  }
</style>
