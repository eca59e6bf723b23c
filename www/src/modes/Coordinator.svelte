<!-- @component The coordinator's seat. Its panel takes the inspector's place, or is a tab beside a lesson's. -->
<script lang="ts" module>
  import { game } from '@/engine/game.svelte';
  import { type Part, without } from '@/features/allowed.svelte';
  import { seat } from '@/features/coordinator/coordinator.svelte';
  import { selection } from '@/features/selection.svelte';
  import Lazy from '@/ui/Lazy.svelte';
  import type { Mode } from './mode';
  import { bar as comparison } from './WhatIf.svelte';

  export const coordinator: Mode = {
    isOn: () => game.desk !== null,
    screen(under) {
      const isTab = under.tabs.includes('lesson');
      // These open in the inspector, and until the truth is revealed would tell more than a coordinator knows.
      const answers: Part[] = isTab && game.revealed ? [] : ['why', 'beliefs', 'agent'];
      return {
        ...under,
        ...(isTab
          ? { tabs: ['lesson', 'desk'], tabPanels: { ...under.tabPanels, desk: panel } }
          : { side: panel }),
        // The debrief is the comparison here.
        bars: under.bars.filter((bar) => bar !== comparison),
        allows: without(
          under.allows,
          'hint',
          'plan',
          ...answers,
          ...(game.revealed ? [] : ['props' as const]),
        ),
      };
    },
    enter() {
      $effect(() => {
        if (game.awaitsAnswer) selection.tab = 'desk';
      });
    },
    frame: () => seat.update(),
    leave: () => seat.vacate(),
  };
</script>

{#snippet panel()}
  {#if game.desk}
    <Lazy view={import('@/features/coordinator/Panel.svelte')} props={{ desk: game.desk }} />
  {/if}
{/snippet}
