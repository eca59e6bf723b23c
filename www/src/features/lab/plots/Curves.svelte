<!-- @component A measure's mean along the setting that is swept. -->
<script lang="ts">
  import type { Measure, Report } from '@/engine/types';
  import { words } from '@/wording/lab';
  import Lines from './Lines.svelte';

  const { report, measure, swept }: { report: Report; measure: Measure; swept: string } = $props();

  const { curves, arms } = $derived(report);
  const values = $derived(curves[0]?.points ?? []);
  const isNumeric = $derived(values.every(({ x }) => x !== null));
  const lines = $derived(
    curves.map(({ label, points }, series) => ({
      series: curves.length > 1 ? series : undefined,
      label,
      points: points
        .flatMap(({ arm, label, x, y }, place) =>
          y
            ? [{ x: isNumeric ? (x ?? 0) : place, label, games: arms[arm]?.distribution?.count ?? 0, y }]
            : [],
        )
        .sort((a, b) => a.x - b.x),
    })),
  );
</script>

<Lines
  title={words.plot.curve(measure.label, swept)}
  meaning="{measure.definition} {words.plot.intervals}"
  along={swept}
  places={isNumeric ? undefined : values.map(({ label }) => label)}
  unit={measure.unit}
  {lines}
/>
