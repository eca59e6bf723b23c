<!-- @component The frame of every answer: the question, a sentence, and then the evidence. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import type { Snippet } from 'svelte';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { exactTimeOf } from '@/engine/time';
  import type { Sentence } from '@/engine/types';
  import { inquiry } from '@/features/inquiry.svelte';
  import Words from '@/features/story/Words.svelte';
  import { wording } from '@/wording';
  import { words } from '@/wording/why';

  interface Props {
    title: string;
    /** What the question lies within, the widest first. */
    trail?: (string | null)[];
    /** When it happened. */
    tick?: number;
    sentence?: Sentence;
    beside?: Snippet;
    children?: Snippet;
    footer?: Snippet;
  }

  const { title, trail = [], tick, sentence, beside, children, footer }: Props = $props();
</script>

<div class="page">
  <header>
    <button type="button" class="button quiet" aria-label={wording.why.back} onclick={() => inquiry.close()}>
      <ChevronLeft size={18} />
    </button>
    <div>
      <p class="hint">
        {trail.filter((part) => part !== null).join(' › ')}
        {#if tick !== undefined}
          <button
            type="button"
            class={{ elsewhere: tick !== game.tick }}
            title={words.goTo(exactTimeOf(tick))}
            onclick={() => clock.seek(tick)}
          >
            {words.at(exactTimeOf(tick))}
          </button>
        {/if}
      </p>
      <h2>{title}</h2>
    </div>
    {@render beside?.()}
  </header>
  {#if sentence}
    <p class="answer"><Words {sentence} coloured /></p>
  {/if}
  {@render children?.()}
</div>
{@render footer?.()}

<style>
  .page {
    position: relative;
    display: grid;
    flex: 1;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3) 22px var(--space-4);
    overflow-y: auto;
    font-variant-numeric: normal;
    scrollbar-width: thin;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-1);
    align-items: center;
  }

  header > button {
    margin-inline-start: -12px;
  }

  header > div {
    flex: 1 1 12rem;
  }

  .elsewhere {
    text-decoration: underline;
    text-underline-offset: 2px;
  }

  h2 {
    font-size: var(--text-title);
    font-weight: 700;
    line-height: 1.15;
    letter-spacing: -0.02em;
  }

  .answer {
    font-size: 0.9375rem;
    line-height: 1.45;
  }

  @container (width < 30rem) {
    .page {
      padding-inline: var(--space-4);
    }

    h2 {
      font-size: var(--text-large);
    }

    .answer {
      font-size: var(--text-body);
    }
  }
</style>
