<!-- @component What the class got wrong, the commonest first. -->
<script lang="ts">
  import type { LessonView, MarkSheet } from '@/engine/types';
  import Markdown from '@/features/lessons/Markdown.svelte';
  import { words as course } from '@/wording/course';
  import { words } from '@/wording/marking';

  const { sheet, view }: { sheet: MarkSheet; view: LessonView } = $props();

  const FIRST = 3;
</script>

{#snippet list(mistakes: MarkSheet['mistakes'])}
  <ul>
    {#each mistakes as { step, name, feedback, rows }}
      {const place = $derived(view.steps.findIndex((own) => own.name === step))}
      {const own = $derived(view.steps[place])}
      <li>
        <div>
          <b>{words.times(rows.length)}</b>
          <div class="share"><div style:width="{(100 * rows.length) / sheet.marked}%"></div></div>
        </div>
        <div>
          <p>
            <span class="hint">{own && course.stepName(place + 1, own)}</span>
            {#if own?.kind === 'predict'}
              <b>“<Markdown text={name} inline />”</b>
            {/if}
            <Markdown text={feedback} inline />
          </p>
          <p class="hint names">{rows.map((row) => sheet.rows[row]?.name).join(', ')}</p>
        </div>
      </li>
    {/each}
  </ul>
{/snippet}

<section aria-label={words.mistakes}>
  <h3>{words.mistakes}</h3>
  {@render list(sheet.mistakes.slice(0, FIRST))}
  {#if sheet.mistakes.length > FIRST}
    <details>
      <summary class="hint">{words.allMistakes(sheet.mistakes.length - FIRST)}</summary>
      {@render list(sheet.mistakes.slice(FIRST))}
    </details>
  {/if}
</section>

<style>
  li {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    gap: var(--space-4);
    margin-top: var(--space-2);
  }

  b {
    font-weight: 570;
  }

  .share {
    margin-top: 3px;
    border-radius: 3px;
    background: var(--line);
  }

  .share div {
    height: 5px;
    border-radius: inherit;
    background: var(--trouble);
  }

  span {
    margin-inline-end: var(--space-1);
  }

  summary {
    min-height: 24px;
    margin-top: var(--space-2);
    cursor: pointer;
  }
</style>
