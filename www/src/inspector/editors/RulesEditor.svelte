<!-- @component What the coordinators consider, in the order in which an option passes through, and the script. -->
<script lang="ts">
  import Section from '../../controls/Section.svelte';
  import { FILTERS, OPTIONS, SCRIPT } from '../../rules/kinds';
  import Rules from '../../rules/Rules.svelte';
  import Settings from '../../settings/Settings.svelte';
  import { settingAt } from '../../settings/schema';
  import { game } from '../../state/game.svelte';

  const selector = settingAt(['selector']);
</script>

<Rules kind={OPTIONS} />
<Rules kind={FILTERS} />
<Section title={selector?.title ?? ''}>
  <p class="hint">{selector?.meaning}</p>
  <Settings path={['selector']} />
</Section>
{#if game.catalog.script_goals.length > 0}
  <Rules kind={SCRIPT} />
{/if}
