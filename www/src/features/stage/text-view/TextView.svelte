<!-- @component The stage in words. Whatever a click on the picture offers, a name's button offers here. -->
<script lang="ts">
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import { timeOf } from '@/engine/time';
  import type { Command, Point, ThingInWords } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import { selection } from '@/features/selection.svelte';
  import { viewpoint } from '@/features/viewpoint.svelte';
  import { capitalised, the, wording } from '@/wording';
  import { words } from '@/wording/text-view';
  import { send } from '@/work/editing';
  import { controls } from '../controls.svelte';
  import { itemFor, thingOf } from '../faults/choices';
  import CharacterMenu from '../parts/CharacterMenu.svelte';
  import Menu from '../parts/Menu.svelte';
  import type { MenuItem } from '../parts/menu';
  import { textView } from '../text-view.svelte';
  import Agents from './Agents.svelte';
  import { bearing } from './bearing';
  import Table from './Table.svelte';

  const { size }: { size: Point } = $props();

  let menu = $state.raw<
    { button: HTMLElement; at: Point; run: number } & ({ agent: string } | { thing: ThingInWords })
  >();

  /** Words are read more slowly than a picture, so in play they change once a second. */
  const moment = $derived.by(() => {
    if (clock.seekingTo !== undefined) return -1;
    const second = core.ticksPerSecond() * clock.speed;
    return clock.playing ? Math.floor(game.tick / second) * second : game.tick;
  });
  const believer = $derived(game.veiledTo ?? viewpoint.of);
  const { agents, things } = $derived(game.description(believer, moment));

  const { player, last_tick } = $derived(game.status);
  const plays = $derived(player !== null && !game.over);
  const onlyPlays = $derived(allowed.pointer !== 'inspect');
  const from = $derived(
    agents.find(({ agent }) => game.cast.agents[agent]?.name === player)?.at ?? undefined,
  );
  // The score is the truth, which one who plays the coordinator is not told.
  const scores = $derived(game.veiledTo === undefined ? game.status.scores : []);

  function itemsFor({ name, go_to }: ThingInWords): MenuItem[] {
    const tampers = allowed.shows('props') && !game.over;
    const props = game.props.filter(
      ({ fault, carrier }) => tampers && !carrier && the(thingOf(fault)) === name,
    );
    const walk = plays ? [{ label: wording.stage.menu.walk, command: { go_to } }] : [];
    return [...walk, ...props.map(({ fault }) => itemFor(fault))];
  }

  function open(button: HTMLElement, subject: { agent: string } | { thing: ThingInWords }) {
    const [own, stage] = [button, button.closest('section') ?? button].map((box) =>
      box.getBoundingClientRect(),
    );
    if (!own || !stage) return;
    const at: Point = [own.left + own.width / 2 - stage.left, own.top + own.height / 2 - stage.top];
    menu = { ...subject, button, at, run: game.runs };
  }

  function pick(agent: string, button: HTMLElement) {
    selection.agent = agent;
    if (!game.over) open(button, { agent });
  }

  /** In a level or a match, as on the picture, there are only the player's own moves. */
  function movesAt(agent: string): MenuItem[] {
    return agent === player
      ? [{ label: words.act, command: { act: null } }]
      : [{ label: wording.stage.menu.approach[game.scenario.game], command: { approach: agent } }];
  }

  function onclose(command?: Command) {
    menu?.button.focus();
    menu = undefined;
    if (command && onlyPlays) controls.play(command);
    else if (command) send(command);
  }
</script>

<h2>{words.title}</h2>
<div class="page">
  <header>
    {#if textView.because}
      <p class="hint" role="status">{words.because[textView.because]}</p>
    {/if}
    <p>
      {#if believer !== undefined}
        <b>{wording.why.stage.as(game.cast.agents.find(({ name }) => name === believer)?.name)}.</b>
      {/if}
      {scores.map(({ team, has, needs }) => words.score(game.traits.prize, team, has, needs)).join(' ')}
      <span role="timer">{words.timeLeft(timeOf(last_tick - game.tick))}</span>
    </p>
  </header>

  <Agents {agents} {from} onpick={pick} />

  <Table label={words.things} columns={[words.what, words.state, ...(from ? [words.away] : [])]}>
    <!-- Not keyed, since a team's flags share a name. -->
    {#each things as thing}
      <tr>
        <th scope="row">
          {#if itemsFor(thing).length > 0}
            <button
              type="button"
              aria-haspopup="menu"
              onclick={({ currentTarget }) => open(currentTarget, { thing })}
            >
              <b>{capitalised(thing.name)}</b>
            </button>
          {:else}
            <b class="plain">{capitalised(thing.name)}</b>
          {/if}
        </th>
        <td>{thing.state}</td>
        {#if from}
          <td>{bearing(from, thing.at)}</td>
        {/if}
      </tr>
    {/each}
  </Table>

  {#if plays}
    <button type="button" class="button act" onclick={() => controls.act(false)}>{words.act}</button>
  {/if}
</div>

{#if menu?.run === game.runs}
  {#key menu}
    {const placing = $derived({ at: menu.at, stageSize: size, onclose, ondismiss: () => (menu = undefined) })}
    {#if 'thing' in menu}
      <Menu title={capitalised(menu.thing.name)} items={itemsFor(menu.thing)} {...placing} />
    {:else if onlyPlays}
      <Menu title={menu.agent} items={movesAt(menu.agent)} {...placing} />
    {:else}
      <CharacterMenu agent={menu.agent} {...placing} />
    {/if}
  {/key}
{/if}

<style>
  .page {
    display: grid;
    gap: var(--space-3);
    padding: 0 var(--stage-margin) var(--space-3);
    font-variant-numeric: normal;
  }

  header {
    display: grid;
    gap: var(--space-1);
  }

  /* It keeps a row for the button that leads back to the picture. */
  h2 {
    position: sticky;
    top: 0;
    z-index: 1;
    align-content: center;
    height: var(--heading);
    padding-inline: var(--stage-margin);
    background: var(--panel);
    font-size: var(--text-large);
  }

  .plain {
    display: block;
    align-content: center;
    min-height: 28px;
  }

  .act {
    justify-self: start;
  }
</style>
