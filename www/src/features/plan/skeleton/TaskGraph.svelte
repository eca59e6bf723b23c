<!-- @component A skeleton's tasks, to be added, opened and joined. A refusal is shown at its task. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { change } from '@/engine/changes';
  import { game } from '@/engine/game.svelte';
  import type { Problem, Skeleton, SkeletonTask, TaskView } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import { firstTask, removeTask, renameTask, setFields } from '@/features/settings/skeleton-edits';
  import Problems from '@/ui/Problems.svelte';
  import Section from '@/ui/Section.svelte';
  import { wording } from '@/wording';
  import { tryEdit } from '@/work/editing';
  import Graph from '../parts/Graph.svelte';
  import { inOrder } from '../parts/graph';
  import { nameProblems } from './names';
  import OutlineCard from './OutlineCard.svelte';
  import TaskForm from './TaskForm.svelte';

  interface Props {
    key: string;
    tasks: Skeleton['tasks'];
    /** The tasks of the social plan that is made from this skeleton, if there is one. */
    running: TaskView[];
  }

  const { key, tasks, running }: Props = $props();

  let opened = $state<string>();
  /** The task that a dependency is being dragged over. */
  let aimedAt = $state<string>();
  /** It is shown until the scenario next changes. */
  let refusal = $state.raw<{ task?: string; problems: Problem[]; edits: number }>();

  const rows = $derived(
    inOrder(
      Object.entries(tasks).map(([name, task]) => {
        return { ...task, name, task, same_agent: task.same_agent === null ? [] : [task.same_agent] };
      }),
    ),
  );
  const problemsAt = (task?: string) =>
    refusal?.edits === game.edits && refusal.task === task ? refusal.problems : [];

  /** Returns whether the edit went through. */
  function report(task: string | undefined, problems: Problem[]): boolean {
    refusal = { task, problems, edits: game.edits };
    return problems.length === 0;
  }

  function set(name: string, fields: Partial<SkeletonTask>) {
    report(name, tryEdit(...setFields(['plans', key, 'tasks', name], fields)));
  }

  function setWaiting(name: string, other: string, waits: boolean) {
    const after = tasks[name]?.after ?? [];
    if (after.includes(other) === waits) return;
    set(name, { after: waits ? [...after, other] : after.filter((old) => old !== other) });
  }

  function rename(from: string, to: string) {
    if (from === to) return;
    if (report(from, nameProblems(to, tasks) ?? tryEdit(...renameTask(key, tasks, from, to)))) opened = to;
  }

  function add() {
    const { name, task } = firstTask(game.catalog, tasks);
    if (report(undefined, tryEdit(change(['plans', key, 'tasks', name], task)))) opened = name;
  }
</script>

<Section title={wording.skeleton.tasks}>
  {#snippet action()}
    {#if allowed.unlocks('plans', key, 'tasks', firstTask(game.catalog, tasks).name, 'do')}
      <button type="button" class="button" onclick={add}><Plus size={14} />{wording.skeleton.addTask}</button>
    {/if}
  {/snippet}
  <Problems problems={problemsAt()} />
  <Graph tasks={rows} onremove={(link) => setWaiting(link.task, link.other, false)}>
    {#snippet card({ name, task })}
      <OutlineCard
        {name}
        {task}
        agent={running.find((live) => live.name === name)?.agent}
        open={opened === name}
        aimedAt={aimedAt === name}
        ontoggle={() => (opened = opened === name ? undefined : name)}
        onaim={(other) => (aimedAt = other)}
        onjoin={(other) => setWaiting(other, name, true)}
      >
        <Problems problems={problemsAt(name)} />
        {#if opened === name}
          <TaskForm
            {name}
            {task}
            others={rows.map((row) => row.name).filter((other) => other !== name)}
            onset={(fields) => set(name, fields)}
            onrename={(to) => rename(name, to)}
            onremove={() => report(name, tryEdit(...removeTask(key, tasks, name, game.catalog)))}
          />
        {/if}
      </OutlineCard>
    {/snippet}
  </Graph>
  <p class="hint">{wording.skeleton.howTo}</p>
</Section>

<style>
  button {
    padding-inline-start: var(--space-2);
    font-size: var(--text-small);
  }
</style>
