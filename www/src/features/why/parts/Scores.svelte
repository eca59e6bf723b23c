<!-- @component Agents by tasks. A click on a score tells why that agent got the task, or why not. -->
<script lang="ts">
  import type { ScoreCell, ScoreRow, ScoreTable, Trial } from '@/engine/types';
  import { agentNamed } from '@/features/cast/lookup.svelte';
  import Portrait from '@/features/cast/Portrait.svelte';
  import Words from '@/features/story/Words.svelte';
  import Section from '@/ui/Section.svelte';
  import { titled } from '@/wording';
  import { words as all } from '@/wording/why';

  interface Props {
    table: ScoreTable;
    /** The team that is being tried. */
    trial?: Trial;
    /** The task that was asked about. */
    task: string | null;
    /** The cells' sentences are about the search that was made, and about no other. */
    explains: boolean;
  }

  const { table, trial, task: asked, explains }: Props = $props();

  /** Of a larger pool, the team and the best of the rest are shown at first. */
  const MOST_ROWS = 6;
  const MOST_LEFT_OUT = 3;

  const words = all.scores;
  let picked = $state.raw<ScoreCell>();
  let showsAll = $state(false);

  const formula = $derived(words.formula[table.t_norm]);
  const merit = ({ agent, cells }: ScoreRow) =>
    Number(trial?.agents.includes(agent) ?? 0) + Math.max(...cells.map(({ score }) => score));
  const rows = $derived.by(() => {
    const best = table.rows.toSorted((a, b) => merit(b) - merit(a)).slice(0, MOST_ROWS);
    return table.rows.filter((row) => showsAll || best.includes(row));
  });
  const leftOut = $derived(showsAll ? table.left_out : table.left_out.slice(0, MOST_LEFT_OUT));
  const hidden = $derived(table.rows.length + table.left_out.length - rows.length - leftOut.length);
</script>

{#snippet who(agent: string)}
  <th scope="row">
    <div class="who">
      <Portrait name={agent} size={26} />
      <p><b>{agent}</b><span class="hint">{titled(agentNamed(agent)?.kind ?? '')}</span></p>
    </div>
  </th>
{/snippet}

<Section title={table.from_bids ? words.bids : words.title} aside={formula(...words.terms)}>
  {#snippet action()}
    <span class="hint minimum">{words.minimum} <b>{table.min_score.toFixed(2)}</b></span>
  {/snippet}
  <div class="scroller">
    <table style:--minimum="{table.min_score * 100}%" style:--tasks={table.tasks.length}>
      <thead>
        <tr>
          <th scope="col" class="hint">{words.agent}</th>
          {#each table.tasks as [task, action] (task)}
            <th scope="col" class={{ asked: task === asked }}>
              {task} <span class="hint">{action.startsWith(task) ? action.slice(task.length) : action}</span>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { agent, cells } (agent)}
          <tr>
            {@render who(agent)}
            {#each cells as cell, column}
              {const task = $derived(table.tasks[column]?.[0] ?? '')}
              {const chosen = $derived(trial?.picks[column] === agent)}
              {const verdict = $derived(chosen ? words.chosen : words.fitness[cell.fitness])}
              <td>
                <button
                  type="button"
                  class={[cell.fitness, { chosen, asked: chosen && task === asked }]}
                  aria-label={words.cell(agent, task, cell.score.toFixed(2), verdict)}
                  aria-pressed={explains && picked === cell}
                  disabled={!explains}
                  onclick={() => (picked = picked === cell ? undefined : cell)}
                >
                  <span class="sum">
                    {cell.fitness === 'unable'
                      ? ''
                      : formula(cell.ability.toFixed(2), cell.opportunity.toFixed(2))}
                  </span>
                  <b>{cell.score.toFixed(2)}</b>
                  <span class="bar"><span style:width="{cell.score * 100}%"></span></span>
                  <span class="verdict">{verdict}</span>
                </button>
              </td>
            {/each}
          </tr>
        {/each}
        {#each leftOut as [agent, sentence] (agent)}
          <tr>
            {@render who(agent)}
            <td colspan={table.tasks.length} class="hint absent">{words.unscored} <Words {sentence} /></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if hidden > 0}
    <button type="button" class="hint more" onclick={() => (showsAll = true)}>{words.more(hidden)}</button>
  {/if}
  {#if explains && rows.length > 0}
    <p class={['reason', { hint: !picked }]} role="status">
      {#if picked}
        <Words sentence={picked.sentence} coloured />
      {:else}
        {words.prompt}
      {/if}
    </p>
  {/if}
</Section>

<style>
  .minimum {
    padding-inline-start: 6px;
    border-inline-start: 1.5px solid var(--ink);
    line-height: 1;
    white-space: nowrap;
  }

  .scroller {
    margin-top: -6px;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  table {
    --names: 6.6rem;
    --cell: 7.2rem;
    width: 100%;
    min-width: calc(var(--names) + var(--tasks) * var(--cell));
    max-width: calc(var(--names) + var(--tasks) * 24rem);
    border-collapse: collapse;
    font-size: var(--text-small);
    table-layout: fixed;
  }

  th,
  td {
    padding: 2px;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }

  thead th {
    padding: 3px 9px;
    line-height: 1.2;
    vertical-align: top;
    overflow-wrap: anywhere;
  }

  thead span {
    display: block;
    font-size: var(--text-tiny);
  }

  thead th:not(.hint) {
    font-weight: 650;
  }

  thead th:first-child {
    width: var(--names);
    padding-inline: 0;
  }

  thead .asked {
    color: var(--crew);
  }

  .who {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .who p {
    display: grid;
    line-height: 1.2;
  }

  .who .hint {
    font-size: var(--text-tiny);
  }

  td button {
    --tone: var(--muted);
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0 6px;
    align-items: center;
    width: 100%;
    padding: 3px 6px 2px;
    border: 1.5px solid transparent;
    border-radius: var(--radius-control);
    opacity: 1;
    line-height: 1.15;
    white-space: nowrap;
  }

  td button:hover:enabled {
    background-image: linear-gradient(var(--hover) 0 0);
  }

  td b,
  .verdict {
    color: var(--tone);
    text-align: end;
  }

  .sum,
  .verdict {
    min-height: 1lh;
    font-size: var(--text-tiny);
  }

  .verdict {
    width: 2.5rem;
  }

  td .eligible {
    --tone: var(--ink);
  }

  td :is(.too_low, .barred) {
    --tone: var(--trouble);
  }

  td .chosen {
    --tone: var(--crew);
    background-color: var(--crew-wash);
  }

  td .asked {
    border-color: var(--crew);
  }

  td [aria-pressed="true"] {
    border-color: var(--ink);
  }

  .bar {
    position: relative;
    height: 4px;
    border-radius: 2px;
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--tone);
  }

  .eligible:not(.chosen) .bar span {
    background: var(--stroke);
  }

  .bar::after {
    content: "";
    position: absolute;
    inset: -3px auto -3px var(--minimum);
    border-left: 1.5px solid var(--ink);
  }

  .absent {
    height: 38px;
    padding-inline: 9px;
  }

  .more {
    justify-self: start;
    text-decoration: underline;
  }

  .reason {
    font-size: var(--text-small);
  }

  @container (width < 35rem) {
    table {
      --names: 4.4rem;
      --cell: 4.3rem;
    }

    td button {
      grid-template-columns: 1fr;
      gap: 3px;
      padding-inline: 3px;
    }

    td b,
    .verdict {
      width: auto;
      text-align: start;
    }

    .sum {
      font-size: 0.62rem;
    }

    .who .hint {
      display: none;
    }

    thead th {
      padding-inline: 6px 2px;
    }
  }
</style>
