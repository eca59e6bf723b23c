<!-- @component The measures that a study features, for each variant. -->
<script lang="ts">
  import type { Measure } from '@/engine/types';
  import Help from '@/features/settings/Help.svelte';
  import { amount, bracketed, words } from '@/wording/lab';
  import Card from './Card.svelte';
  import type { Results } from './results.svelte';
  import { letterOf, type Series } from './series';
  import Table from './Table.svelte';

  const { shown, results, measures }: { shown: Series[]; results: Results; measures: Measure[] } = $props();

  const head = $derived([
    words.results.measure,
    ...shown.map(({ series, label }) => `${letterOf(series)}: ${label}`),
  ]);
</script>

<Card title={words.overview.title} aside={words.overview.aside}>
  <Table label={words.overview.title} {head}>
    {#each measures as { key, label, definition, unit } (key)}
      {const { arms } = $derived(results.report(key))}
      <tr>
        <th scope="row"><Help title={label} meaning={definition} /></th>
        {#each shown as { arm } (arm)}
          {const { distribution, games } = $derived(arms[arm] ?? { distribution: null, games: 0 })}
          <td>
            {#if distribution}
              {const { mean, count } = $derived(distribution)}
              <b>{amount(mean.value, unit)}</b><span class="hint">{bracketed(mean)}</span>
              {#if count < games}
                <br><span class="hint">{words.plot.outOf(count, games)}</span>
              {/if}
            {:else}
              {words.games.noValue}
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </Table>
</Card>
