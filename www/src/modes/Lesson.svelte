<!-- @component A lesson. Each step says which tabs and controls are shown, and which keys may be changed. -->
<script lang="ts" module>
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Outcome } from '@/engine/types';
  import type { Part } from '@/features/allowed.svelte';
  import { selection, TABS, type Tab } from '@/features/selection.svelte';
  import EndingCard from '@/features/story/EndingCard.svelte';
  import LessonHeading from '@/features/top-bar/LessonHeading.svelte';
  import Lazy from '@/ui/Lazy.svelte';
  import { theme } from '@/ui/theme.svelte';
  import { work } from '@/work/current.svelte';
  import type { Mode } from './mode';

  /** The parts that no step can hide. */
  const ALWAYS: Part[] = ['hint', 'game', 'timeline'];

  const wide = new MediaQuery('(width >= 1200px) and (height >= 500px)');
  /** Where there is no room for a column of its own, the lesson is the inspector's first tab. */
  const isTab = () => !wide.current || theme.name === 'projector';

  function shows(part: Part): boolean {
    const shown: Set<Part> = work.attempt?.shown ?? new Set();
    return ALWAYS.includes(part) || shown.has(part === 'props' ? 'faults' : part);
  }

  export const lesson: Mode = {
    isOn: () => work.attempt !== undefined,
    screen: (under) => ({
      ...under,
      layout: [...under.layout, 'taught'],
      heading,
      ending,
      column: isTab() ? undefined : panel,
      tabs: tabsOfStep(),
      tabPanels: { lesson: panel },
      allows: {
        ...under.allows,
        shows: (part) => shows(part) && under.allows.shows(part),
        unlocks: (...path) => work.attempt?.unlocks(path) ?? true,
        frees: (...path) => work.attempt?.frees(path) ?? true,
        restartsOnEdit: true,
      },
    }),
    enter() {
      $effect.pre(() => {
        void [work.attempt, work.attempt?.at, isTab()];
        // The Agent tab is empty until someone is picked.
        untrack(() => (selection.tab = tabsOfStep().find((tab) => tab !== 'agent') ?? 'agent'));
      });
    },
  };

  function tabsOfStep(): Tab[] {
    return isTab() ? ['lesson', ...TABS.filter(shows)] : TABS.filter(shows);
  }
</script>

{#snippet heading()}
  <LessonHeading title={work.attempt?.view.title ?? ''} />
{/snippet}

{#snippet panel()}
  {#if work.attempt}
    <Lazy view={import('@/features/lessons/Panel.svelte')} props={{ attempt: work.attempt }} />
  {/if}
{/snippet}

{#snippet ending(outcome: Outcome)}
  <EndingCard {outcome} />
{/snippet}
