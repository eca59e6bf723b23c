<!-- @component A scenario that is played to be won, where the stage offers nothing but the player's own moves. -->
<script lang="ts" module>
  import { game } from '@/engine/game.svelte';
  import type { Outcome } from '@/engine/types';
  import { without } from '@/features/allowed.svelte';
  import LevelBar from '@/features/level/LevelBar.svelte';
  import LevelEnding from '@/features/level/LevelEnding.svelte';
  import { focusStage } from '@/features/stage/focus';
  import type { Mode } from './mode';

  export const level: Mode = {
    isOn: () => game.challenge === 'level',
    screen: (under) => ({
      ...under,
      layout: [...under.layout, 'level'],
      ending,
      bars: [bar, ...under.bars],
      allows: { ...without(under.allows, 'props'), pointer: 'chase' },
    }),
  };
</script>

{#snippet bar()}
  <LevelBar onstart={focusStage} />
{/snippet}

{#snippet ending(outcome: Outcome)}
  <LevelEnding {outcome} onchosen={focusStage} />
{/snippet}
