<!-- @component How an agent comes to act: from its roles to goals, and from a goal to steps. -->
<script lang="ts">
  import type { AgentView } from '@/engine/types';
  import RoleIcon from '@/features/cast/RoleIcon.svelte';
  import Sentences from '@/features/story/Sentences.svelte';
  import Section from '@/ui/Section.svelte';
  import { titled, wording } from '@/wording';

  const { view }: { view: AgentView } = $props();

  const words = wording.agent;
  const { steps, passed_over } = $derived(view.thoughts);
</script>

<Section title={words.roles} aside={words.rolesAside}>
  <ul>
    {#each view.roles as { role, toward } (role)}
      <li><RoleIcon {role} /><b>{titled(role)}</b><span>{words.toward(toward)}</span></li>
    {:else}
      <li class="hint">{words.noRoles}</li>
    {/each}
  </ul>
</Section>

{#if view.motives.length > 0}
  <Section title={words.goals} aside={words.goalsAside}>
    <ol class="goals">
      {#each view.motives as { goal, roles } (goal)}
        <li class={{ ungiven: roles.length === 0 }}>
          <b>{goal}</b><span class="hint">{words.givenBy(roles)}</span>
        </li>
      {/each}
    </ol>
  </Section>
{/if}

{#if steps.length > 0}
  <Section title={words.steps} aside={words.stepsAside}>
    <ol>
      {#each steps as step, index}
        <li><span class="number">{index + 1}</span>{step}</li>
      {/each}
    </ol>
  </Section>
{/if}

{#if passed_over.length > 0}
  <Section title={words.passedOver} aside={words.passedOverAside}
    ><Sentences sentences={passed_over} /></Section
  >
{/if}

<style>
  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: 6px 0;
    border-top: 1px solid var(--line);
    font-size: var(--text-small);
  }

  li b {
    flex: none;
  }

  .goals {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .goals li {
    gap: 5px;
    padding: 2px 10px;
    border: 1px solid var(--line);
    border-radius: 13px;
  }

  .goals .ungiven {
    border-style: dashed;
    color: var(--muted);
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--well);
    font-size: var(--text-tiny);
    font-weight: 650;
  }

  li:first-child .number {
    background: var(--crew);
    color: var(--panel);
  }
</style>
