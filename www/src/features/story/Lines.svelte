<!-- @component Lines of the log, newest first. A click on a time goes to that moment. -->
<script lang="ts">
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { timeOf } from '@/engine/time';
  import type { Line } from '@/engine/types';
  import { wording } from '@/wording';
  import WhyButton from './WhyButton.svelte';
  import Words from './Words.svelte';

  const { lines }: { lines: Line[] } = $props();

  function goTo(tick: number) {
    clock.pause();
    clock.seek(tick);
  }
</script>

<ol class={{ fading: !game.isHorde }}>
  {#each lines.toReversed() as line (line)}
    <li class={{ detail: line.weight === 0 }}>
      <button
        type="button"
        class="hint"
        title={wording.log.goTo(timeOf(line.tick))}
        onclick={() => goTo(line.tick)}
      >
        {timeOf(line.tick)}
      </button>
      <p><Words sentence={line.sentence} /></p>
      {#if line.question}
        <WhyButton topic={line.question} about={line.sentence.map(({ text }) => text).join('')} quiet />
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    gap: var(--space-3);
    align-items: baseline;
    padding: 7px 0;
    border-top: 1px solid var(--line);
    font-size: var(--text-small);
  }

  .fading li {
    animation: appear 0.4s ease-out;
  }

  button {
    flex: none;
    font-variant-numeric: tabular-nums;
  }

  p {
    flex: 1;
  }

  button:hover {
    text-decoration: underline;
  }

  .detail {
    color: var(--muted);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
