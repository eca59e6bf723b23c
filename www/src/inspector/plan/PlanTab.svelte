<!-- @component What each coordinator is doing, or the skeleton that is being edited. -->
<script lang="ts">
  import Section from '../../controls/Section.svelte';
  import { game } from '../../state/game.svelte';
  import { selection } from '../../state/selection.svelte';
  import Sentences from '../../story/Sentences.svelte';
  import { wording } from '../../wording';
  import SkeletonEditor from '../skeleton/SkeletonEditor.svelte';
  import Library from './Library.svelte';
  import SocialPlan from './SocialPlan.svelte';

  const words = wording.plan;
  const edited = $derived(Object.entries(game.scenario.plans).find(([key]) => key === selection.skeleton));
  const several = $derived(game.coordinators.length > 1);
</script>

{#snippet nothing(title: string, text: string)}
  <h2>{title}</h2>
  <p>{text}</p>
{/snippet}

{#if edited}
  <SkeletonEditor key={edited[0]} skeleton={edited[1]} />
{:else}
  {#each game.coordinators as { team, plans, side_tasks, postponed } (team)}
    {#each plans as plan (plan.id)}
      <SocialPlan {plan} team={several ? team : undefined} />
    {:else}
      <div>{@render nothing(words.none(team), words.noneHint)}</div>
    {/each}
    {#if side_tasks.length > 0}
      <Section title={words.sideTasks} aside={words.sideTasksAside}
        ><Sentences sentences={side_tasks} /></Section
      >
    {/if}
    {#if postponed.length > 0}
      <Section title={words.postponed} aside={words.postponedAside}
        ><Sentences sentences={postponed} /></Section
      >
    {/if}
  {:else}
    <div>
      {@render nothing(words.solo, words.soloMeaning)}
      <button type="button" class="button" onclick={() => (selection.tab = 'relations')}>
        {words.toRelations}
      </button>
    </div>
  {/each}
  {#if game.catalog.team_goals.length > 0}
    <Library plans={game.coordinators.flatMap((coordinator) => coordinator.plans)} />
  {/if}
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-2);
    justify-items: start;
  }

  h2 {
    font-size: var(--text-large);
  }

  p {
    color: var(--muted);
  }
</style>
