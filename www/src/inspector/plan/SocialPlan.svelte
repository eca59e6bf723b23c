<!-- @component One social plan: its goal, its phase and its tasks. -->
<script lang="ts">
  import Section from '../../controls/Section.svelte';
  import type { PlanView } from '../../core/types';
  import { game } from '../../state/game.svelte';
  import { selection } from '../../state/selection.svelte';
  import Words from '../../story/Words.svelte';
  import { titled, wording } from '../../wording';
  import Graph from './Graph.svelte';
  import Phases from './Phases.svelte';
  import TaskCard from './TaskCard.svelte';

  /** `team` is given only when there are several to tell apart. */
  const { plan, team }: { plan: PlanView; team?: string } = $props();

  const words = wording.plan;
</script>

<header>
  <div>
    <p class="hint kind">{plan.ended ? words.lastGoal(team) : words.goal(team)}</p>
    <h2>{plan.goal}</h2>
  </div>
  <Phases phase={plan.phase} />
  <p class="hint note"><Words sentence={plan.note} /></p>
</header>

<Section title={titled(plan.skeleton)} aside={words.version(plan.version)}>
  {#snippet action()}
    {#if Object.hasOwn(game.scenario.plans, plan.skeleton)}
      <button type="button" class="button" onclick={() => (selection.skeleton = plan.skeleton)}>
        {words.edit}
      </button>
    {/if}
  {/snippet}
  <Graph tasks={plan.tasks}>
    {#snippet card(task)}
      <TaskCard {task} />
    {/snippet}
  </Graph>
</Section>

<style>
  header {
    display: grid;
    gap: var(--space-2);
    margin-bottom: calc(-1 * var(--space-2));
  }

  h2 {
    font-size: var(--text-title);
    font-weight: 700;
    line-height: 1.2;
    letter-spacing: -0.02em;
  }

  button {
    font-size: var(--text-small);
  }

  @media (width < 760px) {
    .kind {
      display: none;
    }

    h2 {
      font-size: var(--text-large);
    }
  }
</style>
