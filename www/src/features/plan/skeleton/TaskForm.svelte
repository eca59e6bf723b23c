<!-- @component Every field of a skeleton's task, for the keyboard and touch as much as for the mouse. -->
<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Names, SkeletonTask } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import { entries } from '@/features/settings/entries.svelte';
  import Choice from '@/ui/Choice.svelte';
  import Entry from '@/ui/Entry.svelte';
  import Toggles from '@/ui/Toggles.svelte';
  import { wording } from '@/wording';
  import { words } from '@/wording/skeleton-editor';
  import TaskClauses from './TaskClauses.svelte';

  interface Props {
    path: string[];
    task: SkeletonTask;
    /** The names of the skeleton's other tasks. */
    others: string[];
    onset: (field: keyof SkeletonTask, value: unknown) => void;
    onrename: (name: string) => void;
    onremove: () => void;
  }

  const { path, task, others, onset, onrename, onremove }: Props = $props();

  const isFree = (field: keyof SkeletonTask) => allowed.unlocks(...path, field);
  const verbs = $derived(entries.offers('verb', [...path, 'do']));
</script>

{#snippet choice(field: 'do' | 'target', names: Names, label: string)}
  {#if isFree(field)}
    <Choice
      {label}
      value={task[field]}
      options={entries.offers(names, [...path, field]).map(({ name }) => name)}
      onpick={(word) => onset(field, word)}
    />
  {/if}
{/snippet}

<div class="pair">
  {@render choice('do', 'verb', words.verb)}
  {@render choice('target', 'target', words.target)}
</div>
<p class="hint">{verbs.find(({ name }) => name === task.do)?.meaning}</p>

{#if others.length > 0}
  {#each (['after', 'until', 'other_agent'] as const).filter(isFree) as tie (tie)}
    <Toggles
      label={wording.ties[tie].field}
      options={others}
      chosen={task[tie]}
      onchange={(chosen) => onset(tie, chosen)}
    />
  {/each}
  {#if isFree('same_agent')}
    <Toggles
      label={wording.ties.same_agent.field}
      options={others}
      chosen={task.same_agent === null ? [] : [task.same_agent]}
      onchange={(chosen) => onset('same_agent', chosen.at(-1) ?? null)}
    />
  {/if}
{/if}

<TaskClauses {path} {task} {onset} />

{#if allowed.frees(...path.with(-1, '*'))}
  <div class="pair">
    <Entry label={words.taskName} value={path.at(-1) ?? ''} onenter={(name) => onrename(name.trim())} />
    <button type="button" class="button" onclick={onremove}><Trash2 size={14} />{words.removeTask}</button>
  </div>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    align-items: end;
  }

  button {
    font-size: var(--text-small);
  }
</style>
