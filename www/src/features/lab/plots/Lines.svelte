<!-- @component A line for each variant, in the band of its interval. Letters and dashes tell them apart. -->
<script lang="ts">
  import type { Estimate } from '@/engine/types';
  import { amount, interval, words } from '@/wording/lab';
  import { colourOf, dashesOf } from '../parts/series';
  import Key from './Key.svelte';
  import Plot from './Plot.svelte';
  import { clipped, scale, widthOf } from './scale';

  interface Point {
    x: number;
    label: string;
    games: number;
    y: Estimate;
  }

  interface Props {
    title: string;
    meaning: string;
    aside?: string;
    /** What runs along the bottom. */
    along: string;
    /** If x only counts places, their names. */
    places?: string[];
    unit: string;
    /** One without a series is the only line, and needs no key. */
    lines: { series?: number; label: string; points: Point[] }[];
  }

  const { along, places, unit, lines, ...plot }: Props = $props();

  const [LEFT, RIGHT, TALL, KEY] = [50, 34, 220, 22];
  /** A line of more points has no dots. */
  const FEW = 20;

  let width = $state(0);

  const keys = $derived.by(() => {
    let [x, y] = [0, KEY / 2];
    return lines.flatMap(({ series, label }) => {
      if (series === undefined) return [];
      const wide = widthOf(label) + 40;
      if (x > 0 && x + wide > width) [x, y] = [0, y + KEY];
      x += wide;
      return [{ series, label, x: x - wide, y }];
    });
  });
  const top = $derived((keys.at(-1)?.y ?? -KEY / 2) + KEY + 4);
  const all = $derived(lines.flatMap(({ points }) => points));
  const x = $derived(
    scale(places ? [-0.4, places.length - 0.6] : all.map(({ x }) => x), [LEFT + 6, width - RIGHT]),
  );
  const y = $derived(scale([0, ...all.flatMap(({ y }) => [y.low, y.high])], [top + TALL, top], 40));

  /** A letter at the end of each line, moved up where it would cover another. */
  const ends = $derived.by(() => {
    const ends = lines.flatMap(({ series, points }) => {
      const last = points.at(-1);
      return series === undefined || !last ? [] : [{ series, x: x(last.x) + 8, y: y(last.y.value) }];
    });
    ends.sort((a, b) => b.y - a.y);
    for (const [place, end] of ends.entries()) {
      for (const lower of ends.slice(0, place))
        if (Math.abs(lower.x - end.x) < 19) end.y = Math.min(end.y, lower.y - 19);
    }
    return ends;
  });

  const trace = (points: Point[], part: keyof Estimate) =>
    points.map((point) => `${x(point.x)},${y(point.y[part])}`).join(' ');

  const table = () => [
    [words.plot.variant, along, words.plot.games, words.plot.mean, words.plot.interval],
    ...lines.flatMap(({ label, points }) =>
      points.map((point) => [
        label,
        point.label,
        amount(point.games),
        amount(point.y.value, unit),
        interval(point.y),
      ]),
    ),
  ];
</script>

<Plot {...plot} bind:width height={top + TALL + 40} {table}>
  {#each keys as key (key.series)}
    <Key {...key} room={width} />
  {/each}
  {#each y.ticks as tick (tick)}
    <line class={tick === 0 ? 'axis' : 'grid'} x1={LEFT} x2={width - RIGHT} y1={y(tick)} y2={y(tick)} />
    <text class="quiet" x={LEFT - 6} y={y(tick) + 4} text-anchor="end">
      {amount(tick, tick === y.ticks.at(-1) ? unit : '')}
    </text>
  {/each}
  {#each places?.keys() ?? x.ticks as tick (tick)}
    <text class="quiet" x={x(tick)} y={top + TALL + 17} text-anchor="middle">
      {places ? clipped(places[tick] ?? '', x(1) - x(0)) : amount(tick)}
    </text>
  {/each}
  <text class="quiet" x={(LEFT + width - RIGHT) / 2} y={top + TALL + 35} text-anchor="middle">{along}</text>
  {#each lines as { series = 0, points }}
    <polygon
      points="{trace(points, 'low')} {trace(points.toReversed(), 'high')}"
      fill={colourOf(series)}
      fill-opacity="0.13"
    />
  {/each}
  {#each lines as { series = 0, points }}
    <polyline
      points={trace(points, 'value')}
      fill="none"
      stroke={colourOf(series)}
      stroke-width="2"
      stroke-dasharray={dashesOf(series)}
    />
    {#each points.length > FEW ? [] : points as point}
      <circle cx={x(point.x)} cy={y(point.y.value)} r="3.5" fill={colourOf(series)} />
    {/each}
  {/each}
  {#each ends as end (end.series)}
    <Key {...end} />
  {/each}
</Plot>
