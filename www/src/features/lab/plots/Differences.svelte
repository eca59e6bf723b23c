<!-- @component Each variant less its baseline, seed by seed. -->
<script lang="ts">
  import type { Design, Measure } from '@/engine/types';
  import { amount, differenceUnit, interval, words as lab } from '@/wording/lab';
  import type { Series } from '../parts/series';
  import Intervals from './Intervals.svelte';

  const { shown, design, measure }: { shown: Series[]; design: Design; measure: Measure } = $props();

  const words = lab.differences;

  const unit = $derived(differenceUnit(measure.unit));
  const compared = $derived(
    shown.flatMap(({ series, label, report: { difference } }) =>
      difference
        ? [{ ...difference, series, label, baseline: design.arms[difference.baseline]?.label ?? '' }]
        : [],
    ),
  );

  function table(): string[][] {
    const rows = compared.map(({ label, baseline, pairs, mean, p, lower, same, higher }) => [
      label,
      baseline,
      amount(pairs),
      amount(mean.value, unit),
      interval(mean),
      p === null ? '' : words.p(p),
      ...[lower, same, higher].map((count) => amount(count)),
    ]);
    return [words.head, ...rows];
  }
</script>

{#if compared[0]}
  <Intervals
    title={words.title}
    meaning={words.meaning}
    aside={words.aside(measure.label, compared[0].baseline)}
    {unit}
    rows={compared.map((row) => ({
      ...row,
      estimate: row.mean,
      note: words.signs(row.lower, row.same, row.higher),
    }))}
    {table}
  />
{/if}
