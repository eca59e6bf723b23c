<!-- @component In a plot, an estimate and its interval, lying down. -->
<script lang="ts">
  import type { Estimate } from '@/engine/types';
  import type { Scale } from './scale';

  const { estimate, x, y, colour }: { estimate: Estimate; x: Scale; y: number; colour: string } = $props();

  const [low, high] = $derived([x(estimate.low), x(estimate.high)] as const);
</script>

<path d="M{low} {y - 4}v8m0 -4H{high}m0 -4v8" fill="none" stroke={colour} stroke-width="1.5" />
<circle cx={x(estimate.value)} cy={y} r="3" fill={colour} />
