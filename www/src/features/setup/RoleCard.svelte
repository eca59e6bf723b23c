<!-- @component One role: the goals that it gives, and the types that care for them. -->
<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { change } from '@/engine/changes';
  import { game } from '@/engine/game.svelte';
  import type { Problem } from '@/engine/types';
  import RoleIcon, { isStock } from '@/features/cast/RoleIcon.svelte';
  import { openEditor } from '@/features/selection.svelte';
  import { entries } from '@/features/settings/entries.svelte';
  import Pick from '@/features/settings/Pick.svelte';
  import { offerOf, valueAt } from '@/features/settings/schema';
  import Problems from '@/ui/Problems.svelte';
  import { titled, wording } from '@/wording';
  import { tryEdit } from '@/work/editing';

  const { role }: { role: string } = $props();

  const words = wording.relations;
  let problems = $state<Problem[]>([]);

  const path = $derived(['roles', role, 'goals']);
  const goals = $derived((valueAt(path) ?? []) as string[]);
  const offers = $derived(game.offers('goal', path));
  const others = $derived(offers.filter(({ name }) => !goals.includes(name)));
  const types = $derived(
    Object.entries(game.scenario.types).filter(([, type]) => type.goals.some((goal) => goals.includes(goal))),
  );

  function give(goals: string[]) {
    problems = tryEdit(change(path, goals));
  }
</script>

<li aria-label={titled(role)}>
  <header>
    <h3><RoleIcon {role} />{titled(role)}</h3>
    {#if !isStock(role)}
      <button
        type="button"
        class="button quiet"
        aria-label={words.removeRole}
        title={words.removeRole}
        onclick={() => (problems = entries.remove(['roles', role]))}
      >
        <Trash2 size={14} />
      </button>
    {/if}
  </header>
  <div>
    {#each goals as goal, index (index)}
      <Pick
        label={words.goal}
        chosen={offerOf(goal, offers)}
        offers={[offerOf(goal, offers), ...others]}
        onpick={(other) => give(goals.with(index, other))}
        onremove={() => give(goals.toSpliced(index, 1))}
      />
    {/each}
    <Pick label={words.goal} prompt={words.goal} offers={others} onpick={(goal) => give([...goals, goal])} />
  </div>
  {#if goals.length > 0}
    <div class="hint">
      {types.length > 0 ? words.rankedBy : words.unranked}
      {#each types.length > 0 ? types : Object.entries(game.scenario.types) as [type] (type)}
        <button type="button" class="link" onclick={() => openEditor('type', type)}>{type}</button>
      {/each}
    </div>
  {/if}
  <Problems {problems} />
</li>

<style>
  li {
    --control-height: 1.625rem;
    display: grid;
    gap: 6px;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-control);
    background: var(--well);
  }

  header,
  h3,
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
  }

  header {
    justify-content: space-between;
  }

  .link {
    min-height: 24px;
    color: var(--ink);
    text-decoration: underline;
    text-underline-offset: 2px;
  }
</style>
