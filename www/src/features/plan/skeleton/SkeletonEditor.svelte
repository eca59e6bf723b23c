<!-- @component Edits one skeleton while the game runs. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { change } from '@/engine/changes';
  import { game } from '@/engine/game.svelte';
  import type { Problem, Skeleton } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import Conditions from '@/features/rules/Conditions.svelte';
  import { selection } from '@/features/selection.svelte';
  import { renameSkeleton, setFields } from '@/features/settings/skeleton-edits';
  import Choice from '@/ui/Choice.svelte';
  import Entry from '@/ui/Entry.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { titled, wording } from '@/wording';
  import { tryEdit } from '@/work/editing';
  import { nameProblems } from './names';
  import TaskGraph from './TaskGraph.svelte';

  const { key, skeleton }: { key: string; skeleton: Skeleton } = $props();

  const words = wording.skeleton;
  let problems = $state<Problem[]>([]);

  const plans = $derived(game.coordinators.flatMap((coordinator) => coordinator.plans));
  const inUse = $derived(plans.find((plan) => plan.skeleton === key && !plan.ended));
  const obstacle = $derived(
    plans.flatMap((plan) => plan.alternatives).find((other) => other.skeleton === key)?.obstacle,
  );

  /** A lesson may lock some of its keys. Only one that locks none lets it be renamed or removed. */
  const isFree = (field: keyof Skeleton) => allowed.unlocks('plans', key, field);
  const isWhole = $derived(isFree('for') && isFree('tasks'));

  function set(fields: Partial<Skeleton>) {
    problems = tryEdit(...setFields(['plans', key], fields));
  }

  function rename(name: string) {
    if (name === key) return;
    problems = nameProblems(name, game.scenario.plans) ?? tryEdit(...renameSkeleton(key, skeleton, name));
    if (problems.length === 0) selection.skeleton = name;
  }

  function remove() {
    problems = tryEdit(change(['plans', key], null));
    if (problems.length === 0) selection.skeleton = undefined;
  }
</script>

<header>
  <button
    type="button"
    class="button"
    onclick={() => (selection.skeleton = undefined)}
    {@attach (done) => done.focus({ preventScroll: true })}
  >
    <ChevronLeft size={15} />{words.back}
  </button>
  <div>
    <h2>{titled(key)}</h2>
    <p class="hint">{inUse ? words.inUse(inUse.goal) : obstacle ? words.blocked(obstacle) : words.idle}</p>
  </div>
  {#if isWhole}
    <button
      type="button"
      class="button quiet"
      aria-label={words.remove}
      title={words.remove}
      onclick={remove}
    >
      <Trash2 size={15} />
    </button>
  {/if}
</header>

<TaskGraph {key} tasks={skeleton.tasks} running={inUse?.tasks ?? []} />

<div class="settings">
  {#if isFree('team_size')}
    <Entry
      label={words.teamSize}
      title={words.teamSizeMeaning}
      value={skeleton.team_size}
      onenter={(size) => set({ team_size: Number(size) })}
    />
  {/if}
  {#if isFree('preference')}
    <Entry
      label={words.preference}
      title={words.preferenceMeaning}
      value={skeleton.preference}
      onenter={(preference) => set({ preference: Number(preference) })}
    />
  {/if}
  {#if isFree('for')}
    <Choice
      label={words.goal}
      value={skeleton.for}
      options={game.catalog.team_goals.map((goal) => goal.name)}
      onpick={(goal) => set({ for: goal })}
    />
  {/if}
  <div class="row"><Problems {problems} /></div>
  {#if isFree('when')}
    <div class="row conditions">
      <span class="hint">{words.conditions}</span>
      <Conditions
        label={words.conditions}
        conditions={skeleton.when}
        offers={game.offers('condition', [])}
        onchange={(when) => set({ when })}
      />
    </div>
  {/if}
  {#if isWhole}
    <div class="row"><Entry label={words.name} value={key} onenter={(name) => rename(name.trim())} /></div>
  {/if}
</div>

<style>
  header {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }

  header > button:first-child {
    gap: 2px;
    padding-inline-start: 6px;
  }

  header div {
    flex: 1;
  }

  h2 {
    font-size: var(--text-large);
    line-height: 1.2;
  }

  .settings {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3) var(--space-2);
  }

  .row {
    grid-column: 1 / -1;
  }

  .conditions {
    line-height: 31px;
  }

  .row:empty {
    display: none;
  }
</style>
