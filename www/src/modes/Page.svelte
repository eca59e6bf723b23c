<!-- @component The Lab, or another page that covers the game. The game waits behind it, and gets no keys. -->
<script lang="ts" module>
  import Failure from '@/features/notices/Failure.svelte';
  import { wording } from '@/wording';
  import { route } from '@/work/route.svelte';
  import type { Mode } from './mode';

  const PAGES = {
    lab: () => import('@/features/lab/Lab.svelte'),
    lessons: () => import('@/features/lessons/Lessons.svelte'),
    writing: () => import('@/features/lesson-writing/Writing.svelte'),
    marking: () => import('@/features/marking/Marking.svelte'),
    work: () => import('@/features/my-work/MyWork.svelte'),
  };

  export const page: Mode = {
    isOn: () => route.page !== undefined,
    screen: (under) => ({ ...under, page: view, keys: {} }),
    leave() {
      route.shared = undefined;
    },
  };
</script>

{#snippet view()}
  {const load = $derived(route.page && PAGES[route.page])}
  {#if load}
    {#await load() then { default: Page }}
      <Page />
    {:catch}
      <Failure message={wording.failure.notLoaded} />
    {/await}
  {/if}
{/snippet}
