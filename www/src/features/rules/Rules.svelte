<!-- @component The rules of one table, and a way to add another. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { sharedPath } from '@/engine/playbook';
  import type { Problem } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import { entries } from '@/features/settings/entries.svelte';
  import Pick from '@/features/settings/Pick.svelte';
  import { settingAt, valueAt } from '@/features/settings/schema';
  import Problems from '@/ui/Problems.svelte';
  import Section from '@/ui/Section.svelte';
  import { titled, wording } from '@/wording';
  import { words as ownWords } from '@/wording/own-tactics';
  import Rule from './Rule.svelte';

  /** `only` names the one rule to show, or to add. */
  const { table, only }: { table: string[]; only?: string } = $props();

  const words = wording.rules;
  let problems = $state<Problem[]>([]);
  let list: HTMLElement;

  const setting = $derived(settingAt(table));
  const all = $derived(new Set([...Object.keys(valueAt(table) ?? {}), ...entries.newIn(table)]));
  const names = $derived([...all].filter((name) => name === (only ?? name)));

  /** The shared rules that a team could have its own version of. */
  const copiable = $derived(
    Object.keys(valueAt(sharedPath(table)) ?? {})
      .filter((name) => !all.has(name) && name === (only ?? name) && allowed.frees(...table, name))
      .map((name) => ({ name, title: titled(name), meaning: '' })),
  );

  function copy(name: string) {
    problems = entries.copy([...sharedPath(table), name], [...table, name]);
  }

  async function add() {
    problems = entries.begin([...table, only ?? entries.nextName(table, words.newName)]);
    await tick();
    list.lastElementChild?.querySelector<HTMLElement>('[data-key] button')?.focus();
  }

  const onclose = () => list.focus({ preventScroll: true });
</script>

{#snippet rules()}
  <Problems {problems} />
  <ul tabindex="-1" aria-label={setting?.title} bind:this={list}>
    {#each names as name (name)}
      <Rule {table} {name} {onclose} />
    {/each}
  </ul>
  {#if copiable.length > 0}
    <div><Pick label={ownWords.copyRule} prompt={ownWords.copyRule} offers={copiable} onpick={copy} /></div>
  {/if}
{/snippet}

{#snippet action()}
  {#if allowed.unlocks(...table, only ?? '*') && (only === undefined || names.length === 0)}
    <button type="button" class="button" onclick={add}><Plus size={14} />{words.add}</button>
  {/if}
{/snippet}

{#if only === undefined}
  <Section title={setting?.title ?? ''} {action}>
    <p class="hint">{setting?.meaning}</p>
    {@render rules()}
  </Section>
{:else}
  {@render action()}
  {@render rules()}
{/if}

<style>
  button {
    font-size: var(--text-small);
  }

  p {
    margin-top: calc(-1 * var(--space-1));
  }

  ul {
    outline: none;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
