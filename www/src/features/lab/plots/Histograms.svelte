<!-- @component A measure's distribution for each variant, on one scale, with its median, mean and landmarks. -->
<script lang="ts">
  import type { Distribution, Measure, Report } from '@/engine/types';
  import { amount, estimated, words as lab } from '@/wording/lab';
  import { colourOf, type Series } from '../parts/series';
  import Axis from './Axis.svelte';
  import Key from './Key.svelte';
  import Plot from './Plot.svelte';
  import { scale, widthOf } from './scale';
  import Whisker from './Whisker.svelte';

  const { shown, bins, measure }: { shown: Series[]; bins: Report['bins']; measure: Measure } = $props();

  const words = lab.histogram;
  const LEFT = 32;
  /** Bars that the scale has room for, so that one alone is no wall. */
  const FEWEST = 6;
  /** Of a row: its name and the median's above the bars, and the whisker under them. */
  const [ABOVE, BELOW] = [42, 18];

  let width = $state(0);

  const { unit } = $derived(measure);
  const row = $derived([250, 152, 116][shown.length - 1] ?? 104);
  const edge = (bin: number) => bins.start + bin * bins.width;
  /** Whether each bar is one whole number, and so stands over it. */
  const isWhole = $derived(unit === '' && bins.width === 1);
  const side = (bin: number) => edge(bin) - (isWhole ? 0.5 : 0);
  const x = $derived.by(() => {
    const landmarks = shown.flatMap(({ report }) => report.landmarks.map(({ value }) => value));
    const zero = -bins.start / bins.width;
    // It starts at zero, unless that would waste its room.
    const first = -zero < Math.max(FEWEST, bins.count / 3) ? zero : -1;
    const ends = [first, Math.max(bins.count, first + FEWEST)].map(side);
    return scale([...ends, ...landmarks], [LEFT, width - 18], 46, isWhole ? 1 : 0);
  });
  const heightOf = (counts: number[] = []) => scale([0, 2, ...counts], [row - BELOW, ABOVE], 28, 1);
  const bar = $derived(x(edge(1)) - x(edge(0)));
  const inside = (at: number, text: string) =>
    Math.max(widthOf(text) / 2, Math.min(at, width - widthOf(text) / 2));

  function table(): string[][] {
    const column = ({ count, mean, median, deviation, min, max, histogram }: Distribution) => [
      amount(count),
      ...[mean, median].map((estimate) => estimated(estimate, unit)),
      ...[deviation, min, max].map((value) => amount(value, unit)),
      ...histogram.map(String),
    ];
    const columns = shown.map(({ report }) => (report.distribution ? column(report.distribution) : []));
    const ranges = Array.from({ length: bins.count }, (_, bin) =>
      isWhole ? words.wholeBin(edge(bin)) : words.bin(amount(edge(bin)), amount(edge(bin + 1), unit)),
    );
    const rows = [...words.rows, ...ranges].map((name, place) => [
      name,
      ...columns.map((own) => own[place] ?? ''),
    ]);
    return [[measure.label, ...shown.map(({ label }) => label)], ...rows];
  }
</script>

<Plot
  title={measure.label}
  meaning="{measure.definition} {lab.plot.intervals}"
  aside={isWhole ? words.asideOfWhole : words.aside(amount(bins.width, unit))}
  bind:width
  height={shown.length * row + 16}
  {table}
>
  {#each shown as { arm, series, label, report: { distribution, landmarks } }, place (arm)}
    {const colour = $derived(colourOf(series))}
    {const y = $derived(heightOf(distribution?.histogram))}
    {const mean = $derived(distribution ? words.mean(estimated(distribution.mean, unit)) : '')}
    <g transform="translate(0 {place * row})">
      <Key {series} {label} y={11} room={width - widthOf(mean) * 0.9} />
      <text class="quiet" x={width} y="15" text-anchor="end">{mean}</text>
      {#each y.ticks as tick (tick)}
        <line class={tick === 0 ? 'axis' : 'grid'} x1={LEFT} x2={width - 18} y1={y(tick)} y2={y(tick)} />
        <text class="quiet" x={LEFT - 6} y={y(tick) + 4} text-anchor="end">{amount(tick)}</text>
      {/each}
      {#if distribution}
        {const median = $derived(words.median(amount(distribution.median.value, unit)))}
        {const middle = $derived(x(distribution.median.value))}
        {#each distribution.histogram as count, bin (bin)}
          <rect
            x={x(side(bin)) + 0.5}
            y={y(count)}
            width={Math.max(1, bar - 1)}
            height={y(0) - y(count)}
            rx="1.5"
            fill={colour}
          />
        {/each}

        <path d="M{middle} {ABOVE - 5}V{y(0)}" stroke={colour} stroke-width="1.5" />
        <text class="strong" x={inside(middle, median)} y={ABOVE - 9} text-anchor="middle" fill={colour}>
          {median}
        </text>
        <Whisker estimate={distribution.mean} {x} y={y(0) + 8} colour="var(--ink)" />
        {#each landmarks as { label, value, above }, order (order)}
          {const [at, top] = $derived([x(value), ABOVE + 12 + 30 * order] as const)}
          {const beside = $derived(at > width - 170 ? { x: at - 9, 'text-anchor': 'end' } : { x: at + 9 })}
          <path d="M{at} {top}V{y(0)}" stroke="var(--ink)" stroke-dasharray="3 3" />
          <path d="M{at} {top - 5}l5 5 -5 5 -5 -5z" fill="var(--ink)" />
          <text class="strong" {...beside} y={top + 4}>{label}: {amount(value, unit)}</text>
          <text class="quiet" {...beside} y={top + 18}>{words.above(above, distribution.count)}</text>
        {/each}
      {/if}
    </g>
  {/each}
  <Axis {x} y={shown.length * row + 11} {unit} />
</Plot>
