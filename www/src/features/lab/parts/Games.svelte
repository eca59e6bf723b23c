<!-- @component The games themselves: a few notable ones or all, each with its replay, and the whole as CSV. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Play from '@lucide/svelte/icons/play';
  import { core } from '@/engine/module';
  import type { Measure, Report, Row } from '@/engine/types';
  import CsvButton from '@/ui/CsvButton.svelte';
  import { capitalised, titled } from '@/wording';
  import { amount, words as lab } from '@/wording/lab';
  import { bench } from '../lab.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import type { Results } from './results.svelte';
  import type { Series } from './series';
  import Table from './Table.svelte';

  interface Props {
    results: Results;
    measure: Measure;
    shown: Series[];
    all: Series[];
    report: Report;
  }

  const { results, measure, shown, all, report }: Props = $props();

  const words = lab.games;
  const PAGE = 12;

  const played = $derived(report.played);
  const listing = $derived(results.listing);
  const column = $derived(
    measure.key === 'seconds' || report.is_rate ? -1 : results.design.measures.indexOf(measure),
  );
  const games: { row: Row; remark: string }[] = $derived(
    listing.all
      ? results.lab
          .rows(listing.first, PAGE)
          .map((row) => ({ row, remark: words.endings[row.ending] ?? row.ending }))
      : shown.flatMap(notableOf),
  );
  const head = $derived([
    lab.plot.variant,
    words.seed,
    words.length,
    lab.wins.winner,
    ...(column < 0 ? [] : [measure.label]),
    listing.all ? words.ending : words.why,
    words.replay,
  ]);
  /** One game can be notable for several reasons. */
  function notableOf({ report: { notable } }: Series) {
    return [...Map.groupBy(notable, ({ row }) => row.index).values()].flatMap((same) => {
      const remark = capitalised(same.map(({ why }) => words.whys[why]).join(', '));
      return same.slice(0, 1).map(({ row }) => ({ row, remark }));
    });
  }
</script>

<Card title={words.title} aside={words.aside}>
  {#snippet actions()}
    <div class="actions">
      {#each [false, true] as isAll}
        <button
          type="button"
          class={['button', listing.all === isAll ? 'primary' : 'quiet']}
          aria-pressed={listing.all === isAll}
          onclick={() => (listing.all = isAll)}
        >
          {isAll ? words.all(played) : words.notable}
        </button>
      {/each}
      <CsvButton name={words.fileName} csv={(semicolons) => results.lab.csv(semicolons)} />
    </div>
  {/snippet}
  <Table label={words.title} {head}>
    {#each games as { row: { index, arm, seed, ticks, winner, values }, remark }}
      {const series = $derived(all.find((own) => own.arm === arm)?.series ?? 0)}
      {const label = $derived(results.design.arms[arm]?.label ?? '')}
      {const [name, value] = $derived([words.game(label, seed), values[column]] as const)}
      <tr>
        <th scope="row">
          <span class="variant"><Badge {series} /><span>{label}</span></span>
        </th>
        <td>{seed}</td>
        <td>{amount(ticks / core.ticksPerSecond(), 's')}</td>
        <td>{winner === null ? lab.wins.draw : titled(winner)}</td>
        {#if value !== undefined}
          <td>{value === null ? words.noValue : amount(value, measure.unit)}</td>
        {/if}
        <td class="hint">{remark}</td>
        <td class="replay">
          <button
            type="button"
            class="button quiet"
            aria-label="{words.replay}: {name}"
            onclick={() => bench.replay(results, index, name)}
          >
            <Play size={11} fill="currentColor" /><span>{words.replay}</span>
          </button>
        </td>
      </tr>
    {/each}
  </Table>
  {#if listing.all && played > PAGE}
    <div class="actions pages">
      <span class="hint">{words.page(listing.first + 1, listing.first + games.length)}</span>
      <button
        type="button"
        class="button"
        aria-label={words.earlier}
        disabled={listing.first === 0}
        onclick={() => (listing.first -= PAGE)}
      >
        <ChevronLeft size={15} />
      </button>
      <button
        type="button"
        class="button"
        aria-label={words.later}
        disabled={listing.first + PAGE >= played}
        onclick={() => (listing.first += PAGE)}
      >
        <ChevronRight size={15} />
      </button>
    </div>
  {/if}
</Card>

<style>
  .actions,
  .variant {
    --control-height: 1.875rem;
    display: flex;
    gap: 6px;
    align-items: center;
    font-size: var(--text-small);
  }

  .variant span {
    max-width: min(22rem, 30vw);
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .pages {
    justify-content: end;
  }

  /* Always within reach, when the rest scrolls sideways. */
  td.replay {
    --control-height: 1.75rem;
    position: sticky;
    right: 0;
    width: 1px;
    padding: 0;
    background: var(--panel);
  }
  @media (width < 760px) {
    .variant span {
      max-width: 24vw;
    }

    td.replay span {
      display: none;
    }
  }
</style>
