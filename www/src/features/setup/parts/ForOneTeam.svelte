<!-- @component The way from something that all teams share to what one team has in its place. -->
<script lang="ts">
  import { allowed } from '@/features/allowed.svelte';
  import { openEditor } from '@/features/selection.svelte';
  import EditorLink from '@/features/settings/EditorLink.svelte';
  import { hasOwn } from '@/features/settings/own-tactics';
  import Pick from '@/features/settings/Pick.svelte';
  import { titled } from '@/wording';
  import { words } from '@/wording/own-tactics';

  const { teams, tables }: { teams: string[]; tables: string[] } = $props();

  const free = $derived(
    teams.filter((team) => tables.some((table) => allowed.unlocks('teams', team, table))),
  );
  const owners = $derived(free.filter((team) => hasOwn(team, tables)));
  const others = $derived(free.filter((team) => !owners.includes(team)));
</script>

{#each owners as team (team)}
  <EditorLink page="own" name={team} />
{/each}
{#if others.length > 0}
  <div>
    <Pick
      label={words.forOneTeam}
      prompt={words.forOneTeam}
      offers={others.map((name) => ({ name, title: titled(name), meaning: '' }))}
      onpick={(team) => openEditor('own', team)}
    />
  </div>
{/if}
