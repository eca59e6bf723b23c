<!-- @component Every field of a skeleton's task, for the keyboard and touch as much as for the mouse. -->
<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { game } from '@/engine/game.svelte';
  import type { SkeletonTask } from '@/engine/types';
  import { targetsFor } from '@/features/settings/skeleton-edits';
  import Choice from '@/ui/Choice.svelte';
  import Entry from '@/ui/Entry.svelte';
  import Toggles from '@/ui/Toggles.svelte';
  import { wording } from '@/wording';

  interface Props {
    name: string;
    task: SkeletonTask;
    /** The names of the skeleton's other tasks. */
    others: string[];
    onset: (fields: Partial<SkeletonTask>) => void;
    onrename: (name: string) => void;
    onremove: () => void;
  }

  const { name, task, others, onset, onrename, onremove }: Props = $props();

  const words = wording.skeleton;
  const verbNamed = (name: string) => game.catalog.verbs.find((verb) => verb.name === name);

  function setVerb(verb: string) {
    const targets = targetsFor(verbNamed(verb), others);
    onset({ do: verb, target: targets.includes(task.target) ? task.target : (targets[0] ?? task.target) });
  }
</script>

<div class="pair">
  <Choice
    label={words.verb}
    value={task.do}
    options={game.catalog.verbs.map((verb) => verb.name)}
    onpick={setVerb}
  />
  <Choice
    label={words.target}
    value={task.target}
    options={targetsFor(verbNamed(task.do), others)}
    onpick={(target) => onset({ target })}
  />
</div>
<p class="hint">{verbNamed(task.do)?.meaning}</p>

{#if others.length > 0}
  {#each ['after', 'until', 'other_agent'] as const as tie (tie)}
    <Toggles
      label={wording.ties[tie].field}
      options={others}
      chosen={task[tie]}
      onchange={(chosen) => onset({ [tie]: chosen })}
    />
  {/each}
  <Toggles
    label={wording.ties.same_agent.field}
    options={others}
    chosen={task.same_agent === null ? [] : [task.same_agent]}
    onchange={(chosen) => onset({ same_agent: chosen.at(-1) ?? null })}
  />
{/if}

<div class="pair">
  <Entry label={words.taskName} value={name} onenter={(name) => onrename(name.trim())} />
  <button type="button" class="button" onclick={onremove}><Trash2 size={14} />{words.removeTask}</button>
</div>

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
