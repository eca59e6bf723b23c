<!-- @component Steps forward and back through a decision, with ARA's phase and, on request, its pseudocode. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Code from '@lucide/svelte/icons/code';
  import type { ReasoningStep } from '@/engine/types';
  import Phases from '@/features/plan/Phases.svelte';
  import Words from '@/features/story/Words.svelte';
  import { words as all } from '@/wording/why';

  let { steps, place = $bindable() }: { steps: ReasoningStep[]; place: number } = $props();

  const words = all.steps;
  let showsCode = $state(false);

  const step = $derived(steps[place]);

  // The buttons are never disabled outright, since that would drop the keyboard's focus.
  function move(by: number) {
    if (steps[place + by]) place += by;
  }

  function centre(line: HTMLElement) {
    const list = line.parentElement;
    list?.scrollTo({ top: line.offsetTop - (list.clientHeight - line.offsetHeight) / 2 });
  }
</script>

{#if step}
  <section aria-label={words.label}>
    {#if showsCode}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it. -->
      <ol aria-label={words.code} tabindex="0">
        {#each Object.entries(all.code) as [line, [depth, text]] (line)}
          <li
            style:--depth={depth}
            aria-current={line === step.line && 'step'}
            {@attach line === step.line && centre}
          >
            {text}
          </li>
        {/each}
      </ol>
    {/if}
    <p role="status">
      <span class="hint">{words.count(place + 1, steps.length)}</span>
      <Words sentence={step.sentence} />
    </p>
    <div class="controls">
      <button
        type="button"
        class="button"
        aria-label={words.backHint}
        aria-disabled={place === 0}
        onclick={() => move(-1)}
      >
        <ChevronLeft size={15} /><span>{words.back}</span>
      </button>
      <div class="phases"><Phases phase={step.phase} /></div>
      <button
        type="button"
        class="button quiet"
        aria-label={words.code}
        title={words.code}
        aria-pressed={showsCode}
        onclick={() => (showsCode = !showsCode)}
      >
        <Code size={16} />
      </button>
      <button
        type="button"
        class="button primary"
        aria-label={words.forwardHint}
        aria-disabled={place === steps.length - 1}
        onclick={() => move(1)}
      >
        <span>{words.forward}</span><ChevronRight size={15} />
      </button>
    </div>
  </section>
{/if}

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2) 22px 10px;
    border-top: 1px solid var(--line);
    font-size: var(--text-small);
    font-variant-numeric: normal;
  }

  p .hint {
    margin-inline-end: var(--space-1);
  }

  .controls {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .phases {
    flex: 1;
    min-width: 0;
    padding: 4px var(--space-2) 0;
  }

  [aria-disabled="true"] {
    opacity: 0.4;
    cursor: default;
  }

  [aria-pressed="true"] {
    background: var(--crew-wash);
    color: var(--crew);
  }

  ol {
    position: relative;
    max-height: min(9lh, 22dvh);
    padding: var(--space-1) 0;
    overflow-y: auto;
    border-radius: var(--radius-control);
    background: var(--well);
    color: var(--muted);
    font: var(--text-tiny) / 1.6 var(--font-code);
    scrollbar-width: thin;
  }

  li {
    padding-inline-start: calc(1ch + var(--depth) * 3ch);
    border-inline-start: 3px solid transparent;
  }

  li[aria-current="step"] {
    border-color: var(--crew);
    background: var(--crew-wash);
    color: var(--ink);
  }

  @container (width < 35rem) {
    section {
      gap: var(--space-1);
      padding: 6px var(--space-3);
    }

    .controls {
      --text-small: 0.6rem;
      gap: 2px;
    }

    ol {
      max-height: 5lh;
    }

    .phases {
      padding-inline: var(--space-1);
    }

    button {
      padding: 0;
    }

    button span {
      display: none;
    }
  }
</style>
