<!-- @component Where the agents of each variant spent their time, over its map. One scale serves all. -->
<script lang="ts">
  import type { HeatMap } from '@/engine/types';
  import { initial } from '@/features/cast/initial';
  import { amount, words as lab } from '@/wording/lab';
  import type { Results } from '../parts/results.svelte';
  import { colourOf, type Series } from '../parts/series';
  import Key from './Key.svelte';
  import Plot from './Plot.svelte';

  const { shown, results }: { shown: Series[]; results: Results } = $props();

  const words = lab.heat;
  const SHADES = [0.06, 0.16, 0.3, 0.46, 0.63, 0.81, 1];
  const [HEAD, GAP, TALLEST, LISTED] = [34, 14, 250, 100];

  let width = $state(0);

  const maps = $derived(shown.map((series) => ({ ...series, map: results.lab.heatMap(series.arm) })));
  const columns = $derived(Math.min(maps.length, maps.length > 4 && width > 420 ? 3 : 2));
  const room = $derived((width - GAP * (columns - 1)) / columns);
  const frames = $derived(maps.map(({ map }) => frameOf(map)));
  const row = $derived(HEAD + GAP + Math.max(...frames.map(({ tall }) => tall)));
  const legend = $derived(Math.ceil(maps.length / columns) * row);
  /** The share that gets the full colour. The few places where agents wait would make all the rest pale. */
  const full = $derived.by(() => {
    const shares = maps.flatMap(({ map }) => map.cells.map(([, , share]) => share)).sort((a, b) => a - b);
    return shares[Math.floor(shares.length * 0.97)] ?? 1;
  });

  /** From metres to a map's room on the plot. */
  function frameOf({ walls }: HeatMap) {
    const [xs, ys] = [walls.flat().map(([x]) => x), walls.flat().map(([, y]) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [wide, tall] = [Math.max(...xs) - left, Math.max(...ys) - top];
    const zoom = Math.min((room - 4) / wide, TALLEST / tall);
    const x = (x: number) => (x - left - wide / 2) * zoom + room / 2;
    return { zoom, tall: tall * zoom, x, y: (y: number) => (y - top) * zoom + HEAD };
  }

  /** One path for each shade. */
  function shapesOf({ tiling, pitch, cells }: HeatMap, { zoom, x, y }: ReturnType<typeof frameOf>) {
    const [half, rise] = [(pitch * zoom) / 2, (pitch * zoom) / Math.sqrt(12)];
    const outline =
      tiling === 'square'
        ? `m${-half} ${-half}h${2 * half}v${2 * half}h${-2 * half}z`
        : `m${-half} ${-rise}l${half} ${-rise} ${half} ${rise}v${2 * rise}l${-half} ${rise} ${-half} ${-rise}z`;
    const shadeOf = (share: number) => SHADES[Math.floor((share / full) ** 0.7 * (SHADES.length - 1))] ?? 1;
    const byShade = [...Map.groupBy(cells, ([, , share]) => shadeOf(share))];
    return byShade.map(([shade, cells]) => ({
      shade,
      d: cells.map(([across, down]) => `M${x(across)} ${y(down)}${outline}`).join(''),
    }));
  }

  const table = () => [
    words.head,
    ...maps.flatMap(({ label, map }) => {
      const busiest = map.cells.toSorted((a, b) => b[2] - a[2]).slice(0, LISTED);
      return busiest.map(([x, y, share]) => [label, amount(x), amount(y), amount(share * 100, '%')]);
    }),
  ];
</script>

<Plot title={words.title} meaning={words.meaning} bind:width height={legend + 16} {table}>
  {#each maps as { arm, series, label, map }, place (arm)}
    {const frame = $derived(frameOf(map))}
    {const { x, y } = $derived(frame)}
    <g transform="translate({(place % columns) * (room + GAP)} {Math.floor(place / columns) * row})">
      <Key {series} {label} y={11} {room} />
      {#each shapesOf(map, frame) as { shade, d } (shade)}
        <path {d} fill={colourOf(series)} fill-opacity={shade} />
      {/each}
      <path
        class="axis"
        d={map.walls
          .map((ends) => `M${ends.map(([across, down]) => `${x(across)} ${y(down)}`).join('L')}`)
          .join('')}
        stroke-width="1.3"
        stroke-linecap="round"
      />
      {#each map.bases as [team, across, down]}
        <circle
          cx={x(across)}
          cy={y(down)}
          r="8.5"
          fill="var(--panel)"
          stroke={results.design.teams.find(({ name }) => name === team)?.colour ?? 'var(--ink)'}
          stroke-width="2"
        />
        <text class="strong" x={x(across)} y={y(down) + 4} text-anchor="middle">{initial(team)}</text>
      {/each}
    </g>
  {/each}
  <g transform="translate({width / 2 - SHADES.length * 7} {legend})">
    <text class="quiet" x="-6" y="10" text-anchor="end">{words.less}</text>
    {#each SHADES as shade, place (shade)}
      <rect x={place * 14} y="2" width="13" height="8" rx="2" fill="var(--muted)" fill-opacity={shade} />
    {/each}
    <text class="quiet" x={SHADES.length * 14 + 5} y="10">{words.more}</text>
  </g>
</Plot>
