<!-- @component What the coordinators consider, in the order in which an option passes through, and the script. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import Rules from '@/features/rules/Rules.svelte';
  import Settings from '@/features/settings/Settings.svelte';
  import { settingAt } from '@/features/settings/schema';
  import Section from '@/ui/Section.svelte';
  import ForOneTeam from './ForOneTeam.svelte';

  const selector = settingAt(['selector']);
</script>

<Rules table={['options']} />
<Rules table={['filters']} />
<Section title={selector?.title ?? ''}>
  <p class="hint">{selector?.meaning}</p>
  <Settings path={['selector']} />
</Section>
<ForOneTeam teams={game.coordinators.map(({ team }) => team)} tables={['options', 'filters', 'selector']} />
{#if game.lexicon.script_goals.length > 0}
  <Rules table={['script']} />
{/if}
