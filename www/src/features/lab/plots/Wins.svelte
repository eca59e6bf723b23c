<!-- @component How often each team wins in each variant, and how often nobody does. -->
<script lang="ts">
  import type { ArmReport, Design } from '@/engine/types';
  import { titled } from '@/wording';
  import { amount, interval, words as lab } from '@/wording/lab';
  import { colourOf, type Series } from '../parts/series';
  import Key from './Key.svelte';
  import Plot from './Plot.svelte';
  import { clipped, scale, widthOf } from './scale';
  import Whisker from './Whisker.svelte';

  const { shown, design }: { shown: Series[]; design: Design } = $props();

  const words = lab.wins;
  const [LEFT, HEAD, LINE] = [84, 32, 18];

  let width = $state(0);

  const names = $derived([...design.teams.map(({ name }) => titled(name)), words.draw, words.outOfTime]);
  const rates = ({ wins, draws, time_outs }: ArmReport) => [...wins, draws, time_outs];
  const lines = $derived(design.teams.length + Number(shown.some(({ report }) => report.draws.count > 0)));
  const row = $derived(HEAD + lines * LINE);
  const x = $derived(scale([0, 100], [LEFT, width - 46]));

  const table = () => [
    [lab.plot.variant, words.winner, lab.plot.games, words.share, lab.plot.interval],
    ...shown.flatMap(({ label, report }) =>
      rates(report).map(({ count, percent }, place) => [
        label,
        names[place] ?? '',
        amount(count),
        amount(percent.value, '%'),
        interval(percent),
      ]),
    ),
  ];
</script>

<Plot
  title={words.title}
  meaning="{words.meaning} {lab.plot.intervals}"
  bind:width
  height={shown.length * row}
  {table}
>
  {#each shown as { arm, series, label, report }, place (arm)}
    {const others = $derived(words.others(report.draws.count, report.time_outs.count))}
    <g transform="translate(0 {place * row})">
      <Key {series} {label} y={11} room={width - widthOf(others) * 0.9} />
      <text class="quiet" x={width} y="15" text-anchor="end">{others}</text>
      {#each rates(report).slice(0, report.games > 0 ? lines : 0) as { percent }, line (line)}
        {const y = $derived(HEAD + line * LINE)}
        <text x="24" y={y + 4}>{clipped(names[line] ?? '', LEFT - 26)}</text>
        <rect x={LEFT} y={y - 6} width={x(100) - LEFT} height="12" rx="2" fill="var(--well)" />
        <rect
          x={LEFT}
          y={y - 6}
          width={x(percent.value) - LEFT}
          height="12"
          rx="2"
          fill={colourOf(series)}
          fill-opacity="0.5"
        />
        <Whisker estimate={percent} {x} {y} colour="var(--ink)" />
        <text x={width} y={y + 4} text-anchor="end">{amount(Math.round(percent.value), '%')}</text>
      {/each}
    </g>
  {/each}
</Plot>
