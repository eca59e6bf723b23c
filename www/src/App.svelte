<script lang="ts">
  import Failure from './notices/Failure.svelte';
  import Playground from './Playground.svelte';
  import { failure } from './start.svelte';
  import { game } from './state/game.svelte';
  import { route } from './state/route.svelte';
  import { wording } from './wording';

  const PAGES = {
    lab: () => import('./lab/Lab.svelte'),
    lessons: () => import('./course/Lessons.svelte'),
    writing: () => import('./course/writing/Writing.svelte'),
    marking: () => import('./course/marking/Marking.svelte'),
  };
</script>

{#if failure.message}
  <Failure message={failure.message} link={failure.link} />
{:else if game.runs > 0}
  <div inert={route.page !== undefined}><Playground /></div>
  {#if route.page}
    {#await PAGES[route.page]() then { default: Page }}
      <Page />
    {:catch}
      <Failure message={wording.failure.notLoaded} />
    {/await}
  {/if}
{/if}

<style>
  /* It keeps its size, and the stage its context, behind another page. */
  [inert] {
    position: fixed;
    inset: 0;
    visibility: hidden;
  }
</style>
