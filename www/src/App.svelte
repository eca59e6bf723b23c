<script lang="ts">
  import Failure from './notices/Failure.svelte';
  import Playground from './Playground.svelte';
  import { failure } from './start.svelte';
  import { game } from './state/game.svelte';
  import { route } from './state/route.svelte';
  import { wording } from './wording';
</script>

{#if failure.message}
  <Failure message={failure.message} link={failure.link} />
{:else if game.runs > 0}
  <div inert={route.isLab}><Playground /></div>
  {#if route.isLab}
    {#await import('./lab/Lab.svelte') then { default: Lab }}
      <Lab />
    {:catch}
      <Failure message={wording.failure.notLoaded} />
    {/await}
  {/if}
{/if}

<style>
  /* It keeps its size, and the stage its context, behind the Lab. */
  [inert] {
    position: fixed;
    inset: 0;
    visibility: hidden;
  }
</style>
