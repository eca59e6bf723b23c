<!-- @component All the rules of one kind, and a way to add another. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { change } from '@/engine/changes';
  import type { Problem } from '@/engine/types';
  import { settingAt, valueAt } from '@/features/settings/schema';
  import { freeName } from '@/features/settings/skeleton-edits';
  import Problems from '@/ui/Problems.svelte';
  import Section from '@/ui/Section.svelte';
  import { titled, wording } from '@/wording';
  import { tryEdit } from '@/work/editing';
  import { firstRule, type RuleKind } from './kinds';
  import Rule from './Rule.svelte';

  const { kind }: { kind: RuleKind } = $props();

  const words = wording.rules;
  let problems = $state<Problem[]>([]);
  let list: HTMLElement;

  const setting = $derived(settingAt([kind.table]));
  const rules = $derived((valueAt([kind.table]) ?? {}) as object);

  async function add() {
    const name = freeName(words.newName, rules);
    const path = [kind.table, name];
    problems = tryEdit(change(path, kind.first ?? firstRule(path)));
    await tick();
    const added = list.querySelector(`li[aria-label="${titled(name)}"]`);
    added?.querySelector<HTMLElement>('[data-key] button')?.focus();
  }
</script>

<Section title={setting?.title ?? ''}>
  {#snippet action()}
    <button type="button" class="button" onclick={add}><Plus size={14} />{words.add}</button>
  {/snippet}
  <p class="hint">{setting?.meaning}</p>
  <Problems {problems} />
  <ul bind:this={list}>
    {#each Object.keys(rules) as name (name)}
      <Rule {kind} {name} />
    {/each}
  </ul>
</Section>

<style>
  button {
    font-size: var(--text-small);
  }

  p {
    margin-top: calc(-1 * var(--space-1));
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
