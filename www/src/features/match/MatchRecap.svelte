<!-- @component After a match: what the person did, and the shapes that they have yet to win as. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import Figure from '@/features/cast/Figure.svelte';
  import { matchPlayer } from '@/features/cast/lookup.svelte';
  import { keep, recall } from '@/platform/storage';
  import { titled } from '@/wording';
  import { wording } from '@/wording/match';
  import { work } from '@/work/current.svelte';
  import { restart } from '@/work/editing';
  import { placesIn, playAs } from './parts/places';

  const { onchosen }: { onchosen: () => void } = $props();

  const words = wording.ending;
  const { scored, kills, deaths, won } = $derived(
    game.outcome?.deeds ?? { scored: 0, kills: 0, deaths: 0, won: false },
  );
  const figures = $derived([
    [scored, words.flags(scored)],
    [kills, words.kills],
    [deaths, words.deaths(deaths)],
  ]);
  const places = $derived(placesIn(matchPlayer()?.teamName ?? ''));
  /** A win that was only watched, as in a link or a replay, earns nothing. */
  const hasEarned = $derived(won && work.isOwnPlay && core.hasCommands());
  const isNew = (kind: string) => hasEarned && kind === matchPlayer()?.kind;
  const hasWonAs = (kind: string) => isNew(kind) || recall('localStorage', `won-as.${kind}`) !== null;

  $effect(() => {
    if (hasEarned) keep('localStorage', `won-as.${matchPlayer()?.kind}`, 'yes');
  });

  function pickAnew() {
    restart(core.freshSeed());
    clock.pause();
  }

  function again(agent: string) {
    onchosen();
    playAs(agent, core.freshSeed());
  }
</script>

<ul>
  {#each figures as [count, meaning] (meaning)}
    <li><b>{count}</b> <span class="hint">{meaning}</span></li>
  {/each}
</ul>
<p class="hint">{words.collect(places.filter(({ kind }) => hasWonAs(kind)).length, places.length)}</p>
<div>
  {#each places as { name, kind, figure } (kind)}
    <button type="button" class="button" onclick={() => again(name)}>
      <Figure name={figure} colour={matchPlayer()?.colour} size={22} />{titled(kind)}
      {#if hasWonAs(kind)}
        <Trophy size={15} role="img" aria-label={words.wonAs} color="var(--gold)" />
      {/if}
    </button>
  {/each}
  <button type="button" class="button" onclick={pickAnew}>{words.otherSide}</button>
</div>

<style>
  ul,
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  ul {
    gap: var(--space-5);
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
  }

  b {
    font-size: var(--text-title);
    line-height: 1.1;
  }

  button {
    flex: 1 0 auto;
    height: 42px;
    padding-inline: var(--space-2);
  }
</style>
