<!-- @component A measure that is all or nothing in each game, of which a histogram would say little. -->
<script lang="ts">
  import type { Measure } from '@/engine/types';
  import { amount, interval, words } from '@/wording/lab';
  import type { Series } from '../parts/series';
  import Intervals from './Intervals.svelte';

  const { shown, measure }: { shown: Series[]; measure: Measure } = $props();

  const rows = $derived(
    shown.flatMap(({ series, label, report: { distribution } }) => {
      if (!distribution) return [];
      const { mean: estimate, count } = distribution;
      return [
        {
          series,
          label,
          estimate,
          count,
          note: words.plot.outOf(Math.round((estimate.value * count) / 100), count),
        },
      ];
    }),
  );

  const table = () => [
    [words.plot.variant, words.plot.games, measure.label, words.plot.interval],
    ...rows.map(({ label, count, estimate }) => [
      label,
      amount(count),
      amount(estimate.value, '%'),
      interval(estimate),
    ]),
  ];
</script>

<Intervals
  title={measure.label}
  meaning="{measure.definition} {words.plot.intervals}"
  unit="%"
  {rows}
  {table}
/>
