<!-- @component The goals that each role gives, and a way to define another role. -->
<script lang="ts">
  import { change } from '@/engine/changes';
  import { game } from '@/engine/game.svelte';
  import type { Problem } from '@/engine/types';
  import Entry from '@/ui/Entry.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { wording } from '@/wording';
  import { tryEdit } from '@/work/editing';
  import RoleCard from './RoleCard.svelte';

  let problems = $state<Problem[]>([]);
  let added = $state(0);

  function add(text: string) {
    const name = text.trim();
    if (!name || game.roles.includes(name)) return;
    problems = tryEdit(change(['roles', name], { goals: [] }));
    if (problems.length === 0) added += 1;
  }
</script>

<ul>
  {#each game.roles as role (role)}
    <RoleCard {role} />
  {/each}
</ul>
{#key added}
  <Entry label={wording.relations.newRole} value="" onenter={add} />
{/key}
<Problems {problems} />

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
