<!-- @component In a plot, a variant's letter and name. `y` is their middle. -->
<script lang="ts">
  import { colourOf, letterOf } from '../parts/series';
  import { clipped } from './scale';

  interface Props {
    series: number;
    label?: string;
    x?: number;
    y: number;
    room?: number;
  }

  const { series, label, x = 0, y, room = Number.POSITIVE_INFINITY }: Props = $props();
</script>

<rect {x} y={y - 9} width="18" height="18" rx="5" fill={colourOf(series)} />
<text class="strong" x={x + 9} y={y + 4} text-anchor="middle" fill="var(--panel)">{letterOf(series)}</text>
{#if label}
  <text class="strong" x={x + 24} y={y + 4}>{clipped(label, room - 24)}</text>
{/if}
