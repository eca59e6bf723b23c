<!-- @component In a plot, the figures along the bottom. The last has the unit. -->
<script lang="ts">
  import { amount } from '@/wording/lab';
  import type { Scale } from './scale';

  const { x, y, unit }: { x: Scale; y: number; unit: string } = $props();
</script>

{#each x.ticks as tick (tick)}
  <text class="quiet" x={x(tick)} {y} text-anchor="middle">
    {amount(tick, tick === x.ticks.at(-1) ? unit : '')}
  </text>
{/each}
