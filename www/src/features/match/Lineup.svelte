<!-- @component Before a match: the choice of a side and a shape. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import Figure from '@/features/cast/Figure.svelte';
  import { matchPlayer } from '@/features/cast/lookup.svelte';
  import TeamBadge from '@/features/cast/TeamBadge.svelte';
  import { titled } from '@/wording';
  import { wording } from '@/wording/match';
  import { send } from '@/work/editing';
  import { placesIn, playAs } from './parts/places';

  const { onstart }: { onstart: () => void } = $props();

  const words = wording.lineup;
  const sides = $derived(game.scenario.flags.bases.filter((team) => placesIn(team).length > 0));
  const side = $derived(matchPlayer()?.teamName ?? '');

  function pick(team: string, kind?: string) {
    const places = placesIn(team);
    const place = places.find((own) => own.kind === kind) ?? places[0];
    if (place) playAs(place.name, game.seed);
    clock.pause();
  }

  function knackOf(kind: string) {
    const actions = game.scenario.types[kind]?.actions ?? {};
    return Object.entries(words.knacks).find(([action]) => action in actions)?.[1];
  }

  function start(playing: boolean) {
    if (!playing) send({ take_over: null });
    clock.play();
    onstart();
  }
</script>

<section class="lineup" aria-label={words.label} style:--team={matchPlayer()?.colour}>
  <header>
    <h2>{words.label}</h2>
    <p class="hint">{words.aim(game.scenario.flags.flags_to_win)}</p>
  </header>
  <fieldset aria-label={words.side}>
    {#each sides as team (team)}
      <label class="side">
        <input
          type="radio"
          name="side"
          checked={team === side}
          onchange={() => pick(team, matchPlayer()?.kind)}
        >
        <span aria-hidden="true"><TeamBadge {team} size={20} /></span>
        <b>{titled(team)}</b>
      </label>
    {/each}
  </fieldset>
  <fieldset aria-label={words.shape}>
    {#each placesIn(side) as { kind, figure } (kind)}
      <label class="shape">
        <input
          type="radio"
          name="shape"
          checked={kind === matchPlayer()?.kind}
          onchange={() => pick(side, kind)}
        >
        <Figure name={figure} colour={matchPlayer()?.colour} size={38} />
        <b>{titled(kind)}</b>
        <span class="hint">{knackOf(kind)}</span>
      </label>
    {/each}
  </fieldset>
  <footer>
    <button type="button" class="button primary" onclick={() => start(true)}>
      <Play size={13} fill="currentColor" />{words.start}
    </button>
    <button type="button" class="button" onclick={() => start(false)}>{words.watch}</button>
  </footer>
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    gap: var(--space-2);
    width: min(23rem, 100% - 2 * var(--space-3));
    height: fit-content;
    max-height: calc(100% - 2 * var(--space-2));
    margin: auto;
    padding: var(--space-4);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
    box-shadow: var(--shadow);
  }

  h2 {
    font-size: var(--text-large);
  }

  fieldset,
  footer {
    display: flex;
    gap: var(--space-2);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  label {
    position: relative;
    display: flex;
    flex: 1;
    gap: 6px;
    align-items: center;
    min-width: 0;
    padding: var(--space-2) 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    overflow-wrap: anywhere;
  }

  label:has(:checked) {
    border-color: var(--team);
    background: color-mix(in srgb, var(--team) 9%, var(--panel));
    box-shadow: 0 0 0 1.5px var(--team);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  .side {
    justify-content: center;
  }

  .shape {
    flex-direction: column;
    gap: 2px;
    text-align: center;

    .hint {
      font-size: var(--text-tiny);
      line-height: 1.25;
    }
  }

  footer {
    margin-top: var(--space-1);
  }

  .primary {
    flex: 1;
  }
</style>
