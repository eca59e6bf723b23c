<!-- @component How the game ended, and the two ways to play again. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { core } from '../core/module';
  import type { Sentence } from '../core/types';
  import { game } from '../state/game.svelte';
  import { restart } from '../state/opening';
  import { timeOf } from '../transport/time';
  import { wording } from '../wording';
  import Words from './Words.svelte';

  const { ending }: { ending: Sentence } = $props();
</script>

<section aria-label={wording.ending.label}>
  <div role="status">
    <h2><Words sentence={ending} coloured /></h2>
    <p class="hint">{wording.ending.detail(timeOf(game.tick), game.seed)}</p>
  </div>
  <button type="button" class="button primary" onclick={() => restart(game.seed)}>
    <RotateCcw size={15} />{wording.transport.replay}
  </button>
  <button type="button" class="button" onclick={() => restart(core.freshSeed())}>
    <Dices size={15} />{wording.transport.newSeed}
  </button>
</section>

<style>
  /* Low on the stage, so that the last positions stay in view. */
  section {
    position: absolute;
    inset: auto var(--space-3) var(--space-4);
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    width: fit-content;
    margin: auto;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--ink);
    pointer-events: auto;
    animation: rise 0.35s ease-out;
  }

  div {
    margin-inline-end: var(--space-4);
  }

  h2 {
    font-size: var(--text-large);
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 12px;
    }
  }

  @media (width < 760px) {
    div {
      width: 100%;
      margin: 0;
      text-align: center;
    }
  }
</style>
