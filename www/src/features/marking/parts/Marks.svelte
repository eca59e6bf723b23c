<!-- @component A marked class: its common mistakes, and a row for each hand-in. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { LessonView, MarkSheet } from '@/engine/types';
  import Markdown from '@/features/lessons/Markdown.svelte';
  import CsvButton from '@/ui/CsvButton.svelte';
  import { words as course } from '@/wording/course';
  import { linkBase } from '@/work/address';
  import Mistakes from './Mistakes.svelte';
  import { markbook } from './marks.svelte';
  import Row from './Row.svelte';

  const { sheet, view }: { sheet: MarkSheet; view: LessonView } = $props();

  const words = course.marking;

  onMount(() => {
    const button = document.getElementById(markbook.leftAt ?? '');
    markbook.leftAt = undefined;
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: 'center' });
  });
</script>

<div>
  <CsvButton name={words.fileName(view.title)} csv={(semicolons) => markbook.csv(semicolons, linkBase)} />
</div>

{#if sheet.mistakes.length > 0}
  <div class="card"><Mistakes {sheet} {view} /></div>
{/if}

<div class="card">
  {#if view.steps.some(({ kind }) => kind === 'explain')}
    <details>
      <summary>{words.models}</summary>
      {#each view.steps as step, place (step.name)}
        {#if step.kind === 'explain'}
          <div class="model">
            <b>{course.stepName(place + 1, step)}</b>
            <Markdown text={step.text} />
            <blockquote><Markdown text={step.model} /></blockquote>
          </div>
        {/if}
      {/each}
    </details>
  {/if}
  <table aria-label={words.handIns}>
    <thead>
      <tr>
        {#each words.head as name (name)}
          <th scope="col" class="hint">{name}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each sheet.rows as row, place (place)}
        <Row {row} {place} {view} />
      {/each}
    </tbody>
  </table>
</div>

<style>
  .card {
    grid-column: 1 / -1;
    padding: var(--space-3) 20px;
    container-type: inline-size;
  }

  summary {
    min-height: 24px;
    font-weight: 570;
    cursor: pointer;
  }

  .model {
    display: grid;
    gap: var(--space-1);
    margin-block: var(--space-2) var(--space-3);
  }

  blockquote {
    margin: 0;
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--crew);
  }

  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
  }

  th {
    padding: var(--space-2) 0;
    text-align: start;

    &:nth-child(1) {
      width: 19%;
    }

    &:nth-child(2) {
      width: 33%;
    }

    &:nth-child(4) {
      width: 6rem;
    }
  }

  @container (width < 620px) {
    table,
    tbody {
      display: block;
    }

    thead {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
