<!-- @component How the game ended, its story in brief, and the ways to play again. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import { timeOf } from '@/engine/time';
  import type { Outcome, Sentence } from '@/engine/types';
  import { lesson } from '@/features/allowed.svelte';
  import Challenge from '@/features/level/Challenge.svelte';
  import LevelChoices from '@/features/level/LevelChoices.svelte';
  import { match } from '@/features/match/match.svelte';
  import Lazy from '@/ui/Lazy.svelte';
  import { wording } from '@/wording';
  import { restart } from '@/work/opening';
  import Recap from './Recap.svelte';
  import Words from './Words.svelte';

  const { ending, outcome, onagain }: { ending: Sentence; outcome: Outcome; onagain: () => void } = $props();

  const { level } = $derived(outcome);
  const hasWonMatch = $derived(match.isOn && outcome.deeds?.won);
  let challenging = $state(false);

  function again(seed: number) {
    onagain();
    restart(seed);
  }
</script>

<section aria-label={wording.ending.label}>
  <div role="status">
    <h2 class={{ won: level?.won || hasWonMatch }}>
      <Words sentence={level?.verdict ?? (hasWonMatch ? wording.ending.youWin : ending)} coloured />
    </h2>
    <p class="hint">
      {#if level}
        <Words sentence={ending} />
      {/if}
      {wording.ending.detail(timeOf(game.tick), game.seed)}
    </p>
  </div>
  {#if level && challenging}
    <Challenge won={level.won} />
  {:else if match.isOn}
    <Lazy view={import('@/features/match/MatchRecap.svelte')} props={{ onchosen: onagain }} />
  {:else if level || (outcome.plans > 0 && !lesson.sitting)}
    <Recap {outcome} />
  {/if}
  {#if !lesson.sitting}
    <footer>
      {#if level}
        <LevelChoices won={level.won} onchosen={onagain} />
      {/if}
      <button type="button" class={['button', { primary: !level?.won }]} onclick={() => again(game.seed)}>
        <RotateCcw size={15} />{wording.transport.replay}
      </button>
      <button type="button" class="button" onclick={() => again(core.freshSeed())}>
        <Dices size={15} />{wording.transport.newSeed}
      </button>
      {#if level}
        <button
          type="button"
          class="button"
          aria-expanded={challenging}
          onclick={() => {
            challenging = !challenging;
          }}
        >
          {wording.level.challenge}
        </button>
      {/if}
    </footer>
  {/if}
</section>

<style>
  /* Low on the stage, so that the last positions stay in view. */
  section {
    position: absolute;
    inset: auto var(--space-3) var(--space-3);
    display: grid;
    gap: var(--space-2);
    width: fit-content;
    max-width: min(44rem, 100% - 2 * var(--space-3));
    max-height: calc(100% - 2 * var(--space-3));
    margin: auto;
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--ink);
    pointer-events: auto;
    animation: rise 0.35s ease-out;
  }

  h2 {
    font-size: var(--text-large);
  }

  .won {
    color: light-dark(var(--crew), var(--treasure));
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  footer > :global(button) {
    flex-grow: 1;
  }

  /* A phone's stage is too small to share, so the card goes under it. */
  @media (width < 760px) {
    section {
      position: static;
      width: 100%;
      max-width: none;
      max-height: none;
      border-width: 0 0 1px;
      border-radius: 0;
      box-shadow: none;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 12px;
    }
  }
</style>
