<!-- @component ARAG's pipeline. Each option runs along a track from its stream, through the filters, to the selector. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Pipeline } from '@/engine/types';
  import Words from '@/features/story/Words.svelte';
  import { words as all } from '@/wording/why';

  const { pipeline }: { pipeline: Pipeline } = $props();

  const words = all.pipeline;
  const utilities = $derived(pipeline.options.map(({ utility }) => utility));
  const least = $derived(Math.min(0, ...utilities));
  const range = $derived(Math.max(0, ...utilities) - least || 1);
</script>

<table aria-label={words.label}>
  <thead>
    <tr>
      {#each words.stages as [name, question] (name)}
        <th scope="col">
          <div>{name}<span class="hint">{question}</span></div>
        </th>
      {/each}
    </tr>
  </thead>
  {#each Object.entries(words.streams) as [stream, [name, source]] (stream)}
    {const options = $derived(pipeline.options.filter((option) => option.stream === stream))}
    <tbody>
      <tr>
        <th scope="rowgroup" colspan="4" class="stream">
          {name} <span class="hint">{source}{options.length === 0 ? `: ${words.empty}` : ''}</span>
        </th>
      </tr>
      {#each options as { goal, rule, passage, utility, taken, fate }}
        <tr class={['option', passage, { taken }]}>
          <th scope="row">
            <div class="track"><b>{goal}</b></div>
            <p class="hint">{rule && words.rule(rule)}</p>
          </th>
          {#each words.passages[passage] as passes, filter (filter)}
            <td class={{ last: filter === 1 }}>
              <div class="track gate">
                <span
                  class={{ passes, refused: passes === false }}
                  role="img"
                  aria-label={words.gate(passes)}
                >
                  {#if passes}
                    <Check size={12} strokeWidth={3} />
                  {:else if passes === false}
                    <X size={12} strokeWidth={3} />
                  {/if}
                </span>
              </div>
            </td>
          {/each}
          <td>
            <div class="worth">
              <b>{utility.toFixed(2)}</b>
              <div class="bar"><span style:width="{((utility - least) / range) * 100}%"></span></div>
            </div>
            <p class="hint"><Words sentence={fate} /></p>
          </td>
        </tr>
      {/each}
    </tbody>
  {/each}
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-size: var(--text-small);
    table-layout: fixed;
  }

  th,
  td {
    padding: 0;
    font-weight: 650;
    text-align: start;
    vertical-align: top;
  }

  thead th {
    width: 25%;
  }

  thead th:is(:nth-child(2), :nth-child(3)) {
    width: 20%;
    text-align: center;
  }

  thead th:last-child {
    width: 35%;
  }

  /* Arrows, each pointing into the next. */
  thead div {
    display: grid;
    align-content: center;
    height: 62px;
    margin-inline-end: -6px;
    padding: 0 12px 0 16px;
    background: var(--hover);
    line-height: 1.2;
    clip-path: polygon(0 0, calc(100% - 10px) 0, 100% 50%, calc(100% - 10px) 100%, 0 100%, 10px 50%);
  }

  thead th:last-child div {
    margin: 0;
  }

  thead .hint,
  p {
    font-size: var(--text-tiny);
  }

  .stream {
    padding: var(--space-3) 0 var(--space-1);
  }

  .option {
    --tone: var(--stroke);
  }

  .option > * {
    padding-bottom: 6px;
  }

  .taken {
    --tone: var(--crew);
  }

  .track,
  .worth {
    display: flex;
    align-items: center;
    min-height: 26px;
  }

  .track::after,
  .gate::before {
    content: "";
    flex: 1;
    border-top: 2px solid var(--tone);
  }

  .rejected .last .gate::after {
    border-color: transparent;
  }

  .track b {
    padding: 2px 9px;
    border: 1.5px solid var(--tone);
    border-radius: 13px;
    font-weight: 600;
  }

  .taken .track b {
    background: var(--crew-wash);
  }

  th p {
    padding-inline-start: 10px;
  }

  .passes,
  .refused {
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border: 1.5px solid;
    border-radius: 50%;
    color: var(--crew);
  }

  .refused {
    color: var(--trouble);
  }

  .worth {
    gap: var(--space-2);
    font-variant-numeric: tabular-nums;
  }

  td:last-child {
    padding-inline-start: var(--space-2);
  }

  .taken .worth b {
    color: var(--crew);
  }

  .bar {
    flex: 1;
    border-radius: 3px;
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 5px;
    border-radius: inherit;
    background: var(--tone);
  }

  .rejected .worth {
    color: var(--muted);
  }

  @container (width < 30rem) {
    thead div {
      height: 44px;
      padding: 0 6px 0 12px;
      font-size: 0.6rem;
    }

    thead th:nth-child(2) {
      width: 25%;
    }

    thead th:last-child {
      width: 30%;
    }

    thead .hint {
      display: none;
    }
  }
</style>
