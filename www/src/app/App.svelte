<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { wording } from '@/wording';
  import { route } from '@/work/route.svelte';
  import Failure from './Failure.svelte';
  import Playground from './Playground.svelte';
  import { failure } from './start.svelte';

  const PAGES = {
    lab: () => import('@/features/lab/Lab.svelte'),
    lessons: () => import('@/features/lessons/Lessons.svelte'),
    writing: () => import('@/features/lesson-writing/Writing.svelte'),
    marking: () => import('@/features/marking/Marking.svelte'),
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
