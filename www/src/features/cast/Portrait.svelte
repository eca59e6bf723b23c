<!-- @component The face of the agent with this name, as it looks now. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import Face from './Face.svelte';
  import { agentNamed } from './lookup.svelte';

  const { name, size = 24 }: { name: string; size?: number } = $props();

  const agent = $derived(agentNamed(name));
  const stunned = $derived(agent && game.stunned.includes(agent.id));
</script>

{#if agent}
  <Face figure={agent.figure} colour={agent.colour} id={agent.id} {stunned} {size} />
{/if}
