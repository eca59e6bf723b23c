<!-- @component How to play. On a touch screen, the button that stands in for the action key. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { game } from '../state/game.svelte';
  import { wording } from '../wording';

  const { focused, onact }: { focused: boolean; onact: () => void } = $props();

  const { hint } = wording.stage;
  const touch = new MediaQuery('pointer: coarse');
  const player = $derived(game.cast.agents.find(({ name }) => name === game.status.player));
</script>

{#if !player}
  <p class={game.scenario.game}>{touch.current ? hint.watchingByTouch : hint.watching}</p>
{:else if touch.current}
  <button type="button" onclick={onact}>{hint.actByTouch}</button>
{:else}
  <p class={game.scenario.game}>
    {#if !focused}
      {hint.start(player.figure === 'guard' ? hint.theGuard : player.name)}
    {:else}
      {hint.move}
      {player.figure === 'guard' ? hint.guard : hint.act}
      <kbd>{hint.actKey}</kbd>
      {#if game.scenario.game === 'flags'}
        {hint.aim}
      {/if}
    {/if}
  </p>
{/if}

<style>
  p {
    position: absolute;
    margin: 0;
    color: var(--muted);
    font-size: var(--text-small);
    font-variant-numeric: normal;
    pointer-events: none;
  }

  .hunt {
    inset: calc(var(--stage-margin) + 3px) 130px auto 210px;
    text-align: center;
  }

  .flags {
    top: calc(var(--stage-margin) + 32px);
    right: var(--stage-margin);
    width: 11em;
    line-height: 1.55;
    text-align: right;
  }

  kbd {
    margin-inline: 2px;
    padding: 1px 6px;
    border: 1px solid var(--muted);
    border-radius: 5px;
    color: var(--ink);
    font: inherit;
    font-size: 0.72rem;
    font-weight: 600;
  }

  button {
    position: absolute;
    top: calc(var(--stage-margin) - 4px);
    right: calc(var(--stage-margin) + 80px);
    min-height: 32px;
    padding: 0 var(--space-4);
    border: 1px solid var(--muted);
    border-radius: 99px;
    background: var(--panel);
    color: var(--ink);
    font: inherit;
    font-weight: 600;
  }

  @container stage (width < 720px) {
    p {
      display: none;
    }
  }
</style>
