<!-- @component One rule, as a sentence with choices in it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import type { Problem, Setting } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import AdditionBar from '@/features/settings/AdditionBar.svelte';
  import { entries } from '@/features/settings/entries.svelte';
  import { factsOf } from '@/features/settings/facts';
  import Help from '@/features/settings/Help.svelte';
  import { offersFor, settingsIn, valueAt } from '@/features/settings/schema';
  import Problems from '@/ui/Problems.svelte';
  import { titled, wording } from '@/wording';
  import Blank from './Blank.svelte';
  import { clausesOf, type Fields } from './kinds';

  interface Props {
    table: string[];
    name: string;
    /** The control that had the focus has gone: the rule has been added, given up or deleted. */
    onclose: () => void;
  }

  const { table, name, onclose }: Props = $props();

  const words = wording.rules;
  let problems = $state<Problem[]>([]);
  /** The key whose clause has been asked for, and is still to be filled in. */
  let wanted = $state<string>();
  let sentence: HTMLElement;

  const path = $derived([...table, name]);
  const rule = $derived((valueAt(path, entries.scenarioAt(path)) ?? {}) as Fields);
  const settings = $derived(settingsIn(path));
  const clauses = $derived(
    clausesOf(table.at(-1) ?? '', rule).map((text) => {
      const parts = text
        .split(/[{}]/)
        .map((part, index) => settings.find(({ key }) => index % 2 && key === part) ?? part);
      const blanks = parts.filter((part) => typeof part !== 'string');
      const isSaid = blanks.some(
        ({ key, required }) => required || key === wanted || [rule[key] ?? []].flat().length > 0,
      );
      return { text, parts, blanks, unsaid: isSaid ? undefined : blanks[0] };
    }),
  );

  function set(key: string, value: unknown) {
    problems = entries.set([...path, key], value);
    wanted = undefined;
  }

  function remove() {
    problems = entries.remove(path);
    if (problems.length === 0) onclose();
  }

  function canSay({ key, shape }: Setting): boolean {
    const hasChoice = shape.kind !== 'text' || offersFor(shape, [...path, key], entries).length > 0;
    return hasChoice && allowed.unlocks(...path, key);
  }

  async function say(key: string) {
    wanted = key;
    await tick();
    const control = sentence.querySelector<HTMLElement>(`[data-key="${key}"] :is(button, input)`);
    control?.focus();
    control?.click();
  }
</script>

<li aria-label={titled(name)}>
  <header>
    <div class="hint">
      <Help
        title={titled(name)}
        meaning={words.parts}
        offers={settings.map((it) => ({
          name: it.key,
          title: it.title,
          meaning: `${it.meaning} ${it.shape.kind === 'number' ? factsOf(it) : ''}`,
        }))}
        {path}
      />
    </div>
    {#each clauses as { text, unsaid } (text)}
      {#if unsaid && canSay(unsaid)}
        <button
          type="button"
          class="button quiet"
          aria-label={wording.editors.addTo(unsaid.title)}
          title={unsaid.meaning}
          onclick={() => say(unsaid.key)}
        >
          <Plus size={12} />{unsaid.title}
        </button>
      {/if}
    {/each}
    {#if allowed.frees(...path) && !entries.additionAt(path)}
      <button
        type="button"
        class="button quiet"
        aria-label={words.remove}
        title={words.remove}
        onclick={remove}
      >
        <Trash2 size={14} />
      </button>
    {/if}
  </header>
  <div class="sentence" bind:this={sentence}>
    {#each clauses.filter(({ unsaid }) => !unsaid) as { text, parts } (text)}
      {#each parts as part}
        {#if typeof part === 'string'}
          {part}
        {:else}
          <span data-key={part.key}
            ><Blank
              path={[...path, part.key]}
              setting={part}
              onchange={(value) => set(part.key, value)}
            /></span
          >
        {/if}
      {/each}
    {/each}
  </div>
  <Problems {problems} />
  {#if entries.additionAt(path)}
    <AdditionBar {path} {onclose} />
  {/if}
</li>

<style>
  li {
    padding: var(--space-1) var(--space-1) var(--space-2) var(--space-3);
    border-radius: var(--radius-control);
    background: var(--well);
  }

  header {
    --control-height: 1.625rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  header div {
    flex: 1 1 auto;
  }

  header > button {
    gap: 2px;
    padding: 0 6px;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 450;
  }

  .sentence {
    padding-inline-end: var(--space-2);
    line-height: 31px;
  }
</style>
