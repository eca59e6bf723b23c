<!-- @component How to play.  -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { allowed } from '@/features/allowed.svelte';
  import { wording } from '@/wording';
  import { controls } from '../controls.svelte';

  const { focused }: { focused: boolean } = $props();

  const { hint } = wording.stage;
  const { touch } = controls;
  const player = $derived(game.cast.agents.find(({ name }) => name === game.status.player));
</script>

{#if !player}
  <p class={game.scenario.game}>{touch.current ? hint.watchingByTouch : hint.watching}</p>
{:else if allowed.pointer === 'aim' && !touch.current}
  <p class="flags keys">
    {#each controls.isArmed ? hint.match : hint.unarmed as [key, meaning] (key)}
      <span>{meaning} <kbd>{key}</kbd></span>
    {/each}
  </p>
{:else if !touch.current}
  <p class={game.scenario.game}>
    {#if !focused}
      {hint.start(player.figure === 'guard' ? hint.theGuard : player.name)}
    {:else}
      {hint.move}
      {player.figure === 'guard' ? hint.guard : hint.act}
      <kbd>{hint.actKey}</kbd>
      {#if game.traits.isAimed}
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

  .keys {
    display: grid;
    gap: 3px;
    width: auto;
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

  @container stage (width < 720px) {
    p {
      display: none;
    }
  }

  @container stage (width < 560px) {
    .keys {
      display: none;
    }
  }
</style>
