<!-- @component A game of Capture the Flag that starts with a player, where the pointer aims and fires. -->
<script lang="ts" module>
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import type { Outcome } from '@/engine/types';
  import { focusStage } from '@/features/stage/focus';
  import EndingCard from '@/features/story/EndingCard.svelte';
  import PlayAgain from '@/features/story/PlayAgain.svelte';
  import Lazy from '@/ui/Lazy.svelte';
  import type { Mode } from './mode';

  export const match: Mode = {
    isOn: () => game.challenge === 'match',
    screen: (under) => ({
      ...under,
      layout: [...under.layout, 'match'],
      overlays: [...under.overlays, lineup],
      ending,
      allows: { ...under.allows, pointer: 'aim' },
    }),
  };
</script>

{#snippet lineup()}
  {#if clock.awaitsFirstMove}
    <Lazy view={import('@/features/match/Lineup.svelte')} props={{ onstart: focusStage }} />
  {/if}
{/snippet}

{#snippet ending(outcome: Outcome)}
  <EndingCard {outcome} hasWon={outcome.deeds?.won}>
    <Lazy view={import('@/features/match/MatchRecap.svelte')} props={{ onchosen: focusStage }} />
    {#snippet choices()}
      <PlayAgain onchosen={focusStage} />
    {/snippet}
  </EndingCard>
{/snippet}
