<!-- @component A team's way to coordinate, and the goals that it pursues. -->
<script lang="ts">
  import TeamBadge from '@/features/cast/TeamBadge.svelte';
  import { inquiry } from '@/features/inquiry.svelte';
  import { plans, questionAbout } from '@/features/plans.svelte';
  import { titled, wording } from '@/wording';
  import Coordination from './Coordination.svelte';
  import PlanRow from './PlanRow.svelte';

  /** `messages` is given while the team has a coordinator. */
  const { team, messages }: { team: string; messages?: number } = $props();

  const words = wording.plan;
  const own = $derived(plans.all.filter((plan) => plan.team === team));
  /** The only plan that there can be is the tab's headline. */
  const only = $derived(plans.teams.length === 1 && !own[0]?.number ? own[0] : undefined);
</script>

<section class={{ only }} aria-label={titled(team)}>
  {#if only}
    <p class="hint kind">{only.ended ? words.lastGoal : words.goal}</p>
  {:else}
    <h3><TeamBadge {team} size={20} />{titled(team)}</h3>
  {/if}
  <Coordination {team} {messages} calm={plans.teams.length === 1} />
  {#if only}
    <h2>
      <button type="button" title={wording.why.goal} onclick={() => inquiry.ask(questionAbout(only), 'goal')}>
        {only.goal}
      </button>
    </h2>
  {:else}
    {#each own as plan (plan.key)}
      <PlanRow {plan} />
    {:else}
      {#if messages !== undefined}
        <p class="hint none">{words.none}</p>
      {/if}
    {/each}
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1);
    align-items: center;
  }

  section > :global(:nth-child(n + 3)) {
    grid-column: 1 / -1;
  }

  .only {
    row-gap: 0;
    margin-top: -6px;
  }

  h3 {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .none {
    line-height: 32px;
  }

  h2 {
    font-size: var(--text-title);
    font-weight: 700;
    line-height: 1.2;
    letter-spacing: -0.02em;
  }

  h2 button {
    letter-spacing: inherit;
  }

  h2 button:hover {
    text-decoration: underline 2px var(--crew);
    text-underline-offset: 4px;
  }

  @media (width < 760px), (height < 500px) {
    .kind {
      display: none;
    }

    .only > h2 {
      grid-area: 1 / 1 / auto / 2;
      font-size: var(--text-large);
    }
  }
</style>
