<!-- @component One of several plans at a glance. A click shows it in full. -->
<script lang="ts">
  import Portrait from '@/features/cast/Portrait.svelte';
  import TeamBadge from '@/features/cast/TeamBadge.svelte';
  import { type Plan, plans } from '@/features/plans.svelte';
  import { selection } from '@/features/selection.svelte';
  import { wording } from '@/wording';

  const { plan }: { plan: Plan } = $props();

  const MOST_FACES = 4;
  const words = wording.plan;

  const tasks = $derived(plan.tasks.filter(({ vacant }) => !vacant));
  const members = $derived([...new Set(tasks.map(({ agent }) => agent))]);
  const inTrouble = $derived(plan.tasks.some(({ stage }) => stage === 'trouble'));
  const standing = $derived.by(() => {
    if (plan.ended) return words.ended;
    if (inTrouble) return words.inTrouble;
    if (plan.phase === 'commit') return words.asking;
    return words.tasksDone(tasks.filter(({ stage }) => stage === 'done').length, tasks.length);
  });

  function show() {
    selection.plan = plan.key;
    if (plans.shown?.key !== plan.key) selection.agent = undefined;
  }
</script>

<button type="button" class="item" aria-pressed={plans.shown?.key === plan.key} onclick={show}>
  {#if plan.number}
    <TeamBadge team={plan.team} number={plan.number} lettered={plans.teams.length > 1} size={18} />
  {/if}
  <b>{plan.goal}</b>
  <span class="faces" title={members.join(', ')}>
    {#each members.slice(0, MOST_FACES) as name (name)}
      <Portrait {name} size={22} />
    {/each}
  </span>
  <span class={['hint', { inTrouble }]}>{standing}</span>
</button>

<style>
  button {
    height: 32px;
    padding-block: 0;
    border: 1.5px solid var(--line);
  }

  [aria-pressed="true"] {
    border-color: var(--ink);
  }

  b {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .faces {
    display: flex;
    gap: 1px;
  }

  .hint {
    min-width: 4.6rem;
    text-align: end;
    white-space: nowrap;
  }

  .inTrouble {
    color: var(--trouble);
    font-weight: 600;
  }
</style>
