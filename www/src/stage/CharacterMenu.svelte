<!-- @component What can be done to the character that was clicked. -->
<script lang="ts">
  import type { Command, Point } from '../core/types';
  import { game } from '../state/game.svelte';
  import { wording } from '../wording';

  interface Props {
    agent: string;
    at: Point;
    stageSize: Point;
    /** A choice was made, or the menu was cancelled. */
    onclose: (command?: Command) => void;
    /** The focus has gone elsewhere. */
    ondismiss: () => void;
  }

  const { agent, at, stageSize, onclose, ondismiss }: Props = $props();

  const MARGIN = 8;
  /** From the click, so that the character stays in sight. */
  const OFFSET = 26;

  let width = $state(0);
  let height = $state(0);

  const choices = $derived.by(() => {
    const { menu } = wording.stage;
    const { player, subordinates } = game.status;
    const kind = game.scenario.game;
    const down = game.stunned.some((id) => game.cast.agents[id]?.name === agent);
    const all: [offered: boolean, string, Command][] = [
      [!down, menu.stun[kind], { stun: agent }],
      [down, menu.revive, { revive: agent }],
      [!down && player !== null && player !== agent, menu.approach[kind], { approach: agent }],
      [
        !down && subordinates.length > 0 && !subordinates.includes(agent),
        (player === agent ? menu.callBack : menu.send)(subordinates),
        { order: agent },
      ],
      [player !== agent, menu.takeOver, { take_over: agent }],
      [player === agent, menu.letGo, { take_over: null }],
    ];
    return all.filter(([offered]) => offered);
  });

  const left = $derived(
    at[0] + OFFSET + width + MARGIN > stageSize[0] ? at[0] - OFFSET - width : at[0] + OFFSET,
  );
  const top = $derived(Math.max(MARGIN, Math.min(at[1] - height / 2, stageSize[1] - height - MARGIN)));

  function onKey(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key === 'Escape') onclose();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const items = [...event.currentTarget.querySelectorAll('button')];
    items.at((items.indexOf(event.target as HTMLButtonElement) + step) % items.length)?.focus();
  }
</script>

<div
  role="menu"
  tabindex="-1"
  aria-label={agent}
  style:left="{left}px"
  style:top="{top}px"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  onkeydown={onKey}
  onfocusout={({ currentTarget, relatedTarget }) =>
    currentTarget.contains(relatedTarget as Node) || ondismiss()}
  {@attach (menu) => menu.querySelector('button')?.focus({ preventScroll: true })}
>
  <bdi aria-hidden="true">{agent}</bdi>
  <!-- Not keyed, so that the focused button stays when its character goes down or gets up. -->
  {#each choices as [, label, command]}
    <button type="button" role="menuitem" tabindex="-1" onclick={() => onclose(command)}>{label}</button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 2;
    display: grid;
    width: 8.5rem;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    background: var(--panel);
    box-shadow: 0 8px 24px rgb(0 0 0 / 25%);
  }

  bdi {
    overflow: hidden;
    padding: var(--space-1) var(--space-2);
    color: var(--muted);
    font-size: var(--text-small);
    font-variant-numeric: normal;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button {
    display: block;
    padding: 7px var(--space-2);
    border: 0;
    border-radius: 6px;
    background: none;
    color: var(--ink);
    font: inherit;
    font-weight: 550;
    text-align: left;
    cursor: pointer;
  }

  button:hover,
  button:focus-visible {
    background: var(--line);
  }
</style>
