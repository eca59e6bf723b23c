<!-- @component What one team has in place of what is shared, or beside it. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { PLAYBOOK_TABLES } from '@/engine/playbook';
  import { allowed } from '@/features/allowed.svelte';
  import SkeletonLinks from '@/features/plan/SkeletonLinks.svelte';
  import Rules from '@/features/rules/Rules.svelte';
  import { selection } from '@/features/selection.svelte';
  import { hasOwn } from '@/features/settings/own-tactics';
  import Setting from '@/features/settings/Setting.svelte';
  import Settings from '@/features/settings/Settings.svelte';
  import { settingAt } from '@/features/settings/schema';
  import Section from '@/ui/Section.svelte';
  import { wording } from '@/wording';
  import { words } from '@/wording/own-tactics';

  const name = $derived(selection.editor?.name ?? '');

  const team = $derived(game.scenario.teams[name]);
  const isSolo = $derived(team?.coordination === 'solo');
  const at = (table: string) => ['teams', name, table];
</script>

{#if team}
  {#if isSolo}
    <p class="hint">{words.solo}</p>
  {/if}
  <Setting path={at('goals')} />
  {#if !isSolo || hasOwn(name, PLAYBOOK_TABLES)}
    {#if allowed.shows('plan') && allowed.unlocks(...at('plans'))}
      <Section title={settingAt(at('plans'))?.title ?? ''}>
        <p class="hint">{settingAt(at('plans'))?.meaning}</p>
        <SkeletonLinks table={at('plans')} />
      </Section>
    {/if}
    <Rules table={at('options')} />
    <Rules table={at('filters')} />
    {#if allowed.unlocks(...at('selector'))}
      <Section title={settingAt(at('selector'))?.title ?? ''}>
        <p class="hint">{words.selectorMeaning}</p>
        <Settings path={at('selector')} />
      </Section>
    {/if}
  {/if}
{:else}
  <p class="hint">{wording.editors.gone}</p>
{/if}
