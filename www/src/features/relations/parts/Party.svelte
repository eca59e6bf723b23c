<!-- @component A team's badge or an agent's face, and its name. -->
<script lang="ts">
  import { agentNamed } from '@/features/cast/lookup.svelte';
  import Portrait from '@/features/cast/Portrait.svelte';
  import TeamBadge from '@/features/cast/TeamBadge.svelte';
  import { titled } from '@/wording';

  const { name, size = 20, named = true }: { name: string; size?: number; named?: boolean } = $props();

  const isAgent = $derived(agentNamed(name) !== undefined);
</script>

<span>
  {#if isAgent}
    <Portrait {name} {size} />
  {:else}
    <TeamBadge team={name} {size} />
  {/if}
  {#if named}
    <bdi>{isAgent ? name : titled(name)}</bdi>
  {/if}
</span>

<style>
  span {
    display: inline-flex;
    gap: 5px;
    align-items: center;
    font-size: var(--text-small);
    font-weight: 620;
  }
</style>
