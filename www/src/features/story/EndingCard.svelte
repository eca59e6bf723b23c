<!-- @component How the game ended. The mode gives its story, and the ways to go on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { game } from '@/engine/game.svelte';
  import { timeOf } from '@/engine/time';
  import type { Outcome } from '@/engine/types';
  import { wording } from '@/wording';
  import Words from './Words.svelte';

  interface Props {
    outcome: Outcome;
    /** Whether the person has won a match. */
    hasWon?: boolean;
    children?: Snippet;
    choices?: Snippet;
  }

  const { outcome, hasWon = false, children, choices }: Props = $props();

  const { level } = $derived(outcome);
  const ending = $derived(game.status.ending ?? []);
</script>

<section aria-label={wording.ending.label}>
  <div role="status">
    <h2 class={{ won: level?.won || hasWon }}>
      <Words sentence={level?.verdict ?? (hasWon ? wording.ending.youWin : ending)} coloured />
    </h2>
    <p class="hint">
      {#if level}
        <Words sentence={ending} />
      {/if}
      {wording.ending.detail(timeOf(game.tick), game.seed)}
    </p>
  </div>
  {@render children?.()}
  {#if choices}
    <footer>{@render choices()}</footer>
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
  @media (width < 760px), (height < 500px) {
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
