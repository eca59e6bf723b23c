<!-- @component An allocation on paper: the problem, and its solution on a page of its own. It shows only in print. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { exactTimeOf } from '@/engine/time';
  import type { Reasoning, Sentence, Worksheet } from '@/engine/types';
  import { words as all } from '@/wording/why';

  const { reasoning, worksheet }: { reasoning: Reasoning; worksheet: Worksheet } = $props();

  const RULED_LINES = 7;

  const words = all.worksheet;
  const plain = (sentence: Sentence) => sentence.map(({ text }) => text).join('');
  /** The product of two givens has four decimals. */
  const exact = (score: number) => String(Number(score.toFixed(4)));

  /** The playground fills the window and clips what overflows, so pages must lie outside it. */
  function besideThePlayground(sheet: HTMLElement) {
    document.body.append(sheet);
    return () => sheet.remove();
  }
</script>

{#snippet table(solved: boolean)}
  <table>
    <thead>
      <tr>
        <td></td>
        {#each worksheet.rows as { task } (task)}
          <th scope="col">{task}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each worksheet.agents as agent, column (agent)}
        <tr>
          <th scope="row">{agent}</th>
          {#each worksheet.rows.flatMap(({ cells }) => cells[column] ?? []) as cell}
            <td>
              {cell.ability.toFixed(2)}, {cell.opportunity.toFixed(2)}
              <b class={{ out: solved && !cell.eligible }}>{solved ? exact(cell.score) : ''}</b>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<div hidden>
  <article class="worksheet" {@attach besideThePlayground}>
    <section>
      <p class="source">{words.source(game.scenario.title, game.seed, exactTimeOf(reasoning.tick))}</p>
      <h1>{words.title(reasoning.goal)}</h1>
      <p class="ruled">{words.name}</p>
      {#each worksheet.question as sentence}
        <p>{plain(sentence)}</p>
      {/each}
      <p>{words.givens}</p>
      {@render table(false)}
      <h2>{words.working}</h2>
      {#each Array(RULED_LINES) as _}
        <p class="ruled"></p>
      {/each}
      <h2>{words.allocation}</h2>
      <div class="blanks">
        {#each worksheet.rows as { task } (task)}
          <p class="ruled">{task}</p>
        {/each}
      </div>
    </section>
    <section aria-label={words.solution}>
      <h1>{words.solution}</h1>
      <p><b>{plain(worksheet.conclusion)}</b></p>
      {@render table(true)}
      <p>{words.ineligible}</p>
      <ol>
        {#each worksheet.steps as sentence}
          <li>{plain(sentence)}</li>
        {/each}
      </ol>
    </section>
  </article>
</div>

<style>
  article {
    display: none;
    color: black;
    font-size: 10.5pt;
    font-variant-numeric: normal;
  }

  @page {
    margin: 18mm;
  }

  @media print {
    :global(body:has(> .worksheet)) {
      background: white;
    }

    :global(:root:has(.worksheet)[data-theme]),
    :global(:root:has(.worksheet)) {
      color-scheme: light;
    }

    :global(body:has(> .worksheet) > :not(.worksheet)) {
      display: none;
    }

    article {
      display: block;
    }
  }

  section + section {
    break-before: page;
  }

  h1 {
    margin-bottom: 3mm;
    font-size: 18pt;
  }

  h2 {
    margin-top: 5mm;
    font-size: 12pt;
  }

  p,
  li {
    margin-bottom: 1.2mm;
  }

  .source {
    color: #555555;
    font-size: 9pt;
  }

  .ruled {
    align-content: end;
    height: 7.5mm;
    border-bottom: 0.5pt solid #999999;
  }

  h1 + .ruled {
    width: 50%;
    margin-bottom: 5mm;
  }

  .blanks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(38mm, 1fr));
    column-gap: 5mm;
  }

  table {
    width: 100%;
    margin: 3mm 0;
    border-collapse: collapse;
    table-layout: fixed;
  }

  tr {
    break-inside: avoid;
  }

  th,
  td {
    padding: 1.5mm;
    border: 0.5pt solid #555555;
    text-align: center;
  }

  td b {
    display: block;
    height: 6mm;
  }

  .out {
    font-weight: 400;
    text-decoration: line-through;
  }

  ol {
    padding-inline-start: 8mm;
    list-style: decimal;
  }
</style>
