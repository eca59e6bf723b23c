<!-- @component The goals that each role gives, and a way to define another role. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import type { Problem } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import { entries } from '@/features/settings/entries.svelte';
  import Entry from '@/ui/Entry.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { wording } from '@/wording';
  import RoleCard from './RoleCard.svelte';

  /** `only` names the one role to show. */
  const { only }: { only?: string } = $props();

  let problems = $state<Problem[]>([]);
</script>

<ul>
  {#each only === undefined
    ? game.roles.filter((role) => allowed.unlocks('roles', role))
    : [only] as role (role)}
    <RoleCard {role} />
  {/each}
</ul>
{#if only === undefined && allowed.unlocks('roles', '*')}
  <Entry
    label={wording.relations.newRole}
    value=""
    onenter={(name) => (problems = entries.add(['roles', name]))}
  />
{/if}
<Problems {problems} />

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
