<!-- @component Dispersion over the time of a game. -->
<script lang="ts">
  import { amount, words as lab } from '@/wording/lab';
  import type { Results } from '../parts/results.svelte';
  import type { Series } from '../parts/series';
  import Lines from './Lines.svelte';

  const { shown, results }: { shown: Series[]; results: Results } = $props();

  const words = lab.dispersion;
  /** The last few games to end would stand for all. */
  const LEAST_SHARE = 0.2;

  const definition = $derived(results.design.measures.find(({ key }) => key === 'dispersion')?.definition);
  const lines = $derived(
    shown.map(({ arm, series, label, report }) => {
      const spreads = results.lab.dispersion(arm).filter(({ games }) => games >= LEAST_SHARE * report.games);
      const points = spreads.map(({ second: x, games, metres: y }) => ({ x, label: amount(x), games, y }));
      return { series, label, points };
    }),
  );
</script>

<Lines
  title={words.title}
  meaning="{definition} {lab.plot.intervals}"
  aside={words.aside}
  along={words.time}
  unit="m"
  {lines}
/>
