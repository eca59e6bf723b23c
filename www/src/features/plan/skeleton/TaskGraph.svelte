<!-- @component A skeleton's tasks, to be added, opened and joined. A refusal is shown at its task. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import type { Problem, Skeleton, SkeletonTask, TaskView } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import { entries } from '@/features/settings/entries.svelte';
  import Problems from '@/ui/Problems.svelte';
  import Section from '@/ui/Section.svelte';
  import { words } from '@/wording/skeleton-editor';
  import Graph from '../parts/Graph.svelte';
  import { inOrder, type Link } from '../parts/graph';
  import OutlineCard from './OutlineCard.svelte';
  import TaskForm from './TaskForm.svelte';

  interface Props {
    /** The skeleton's. */
    path: string[];
    tasks: Skeleton['tasks'];
    /** The tasks of the social plan that is made from this skeleton, if there is one. */
    running: TaskView[];
  }

  const { path, tasks, running }: Props = $props();

  const table = $derived([...path, 'tasks']);
  const addition = $derived(entries.additionAt(table));

  /** At first, the task that is being added. */
  let opened = $state(untrack(() => addition && (addition.path[table.length] ?? Object.keys(tasks)[0])));
  /** The task that a dependency is being dragged over. */
  let aimedAt = $state<string>();
  /** It is shown until the tasks next change. */
  let refusal = $state.raw<{ task?: string; problems: Problem[]; tasks: Skeleton['tasks'] }>();

  const rows = $derived(
    inOrder(
      entries.namesIn(table).flatMap((name) => {
        const task = tasks[name];
        return task
          ? [{ ...task, name, task, same_agent: task.same_agent === null ? [] : [task.same_agent] }]
          : [];
      }),
    ),
  );
  const problemsAt = (task?: string) =>
    refusal?.tasks === tasks && refusal.task === task ? refusal.problems : [];

  /** Returns whether the edit went through. */
  function report(task: string | undefined, problems: Problem[]): boolean {
    refusal = { task, problems, tasks };
    return problems.length === 0;
  }

  function set(name: string, field: keyof SkeletonTask, value: unknown) {
    report(name, entries.set([...table, name, field], value));
  }

  function join(name: string, other: string) {
    const after = tasks[name]?.after ?? [];
    if (!after.includes(other)) set(name, 'after', [...after, other]);
  }

  function cut({ task, tie, other }: Link) {
    const named = rows.find(({ name }) => name === task)?.[tie] ?? [];
    set(
      task,
      tie,
      named.filter((old) => old !== other),
    );
  }

  function rename(from: string, to: string) {
    if (from !== to && report(from, entries.rename([...table, from], to))) opened = to;
  }

  function add() {
    const name = entries.nextName(table, words.newTask);
    if (report(undefined, entries.begin([...table, name]))) opened = name;
  }
</script>

<Section title={words.tasks}>
  {#snippet action()}
    {#if allowed.frees(...table, '*')}
      <button type="button" class="button" onclick={add}><Plus size={14} />{words.addTask}</button>
    {/if}
  {/snippet}
  <Problems problems={problemsAt()} />
  <Graph tasks={rows} onremove={cut}>
    {#snippet card({ name, task })}
      <OutlineCard
        {name}
        {task}
        agent={running.find((live) => live.name === name && !live.vacant)?.agent}
        open={opened === name}
        aimedAt={aimedAt === name}
        ontoggle={() => (opened = opened === name ? undefined : name)}
        onaim={(other) => (aimedAt = other)}
        onjoin={(other) => join(other, name)}
      >
        <Problems problems={problemsAt(name)} />
        {#if opened === name}
          <TaskForm
            path={[...table, name]}
            {task}
            others={rows.map((row) => row.name).filter((other) => other !== name)}
            onset={(field, value) => set(name, field, value)}
            onrename={(to) => rename(name, to)}
            onremove={() => report(name, entries.remove([...table, name]))}
          />
        {/if}
      </OutlineCard>
    {/snippet}
  </Graph>
  <p class="hint">{words.howTo}</p>
</Section>

<style>
  button {
    padding-inline-start: var(--space-2);
    font-size: var(--text-small);
  }
</style>
