<!-- @component A run beside the original that it has branched from. -->
<script lang="ts" module>
  import { game } from '@/engine/game.svelte';
  import type { Overlay } from '@/engine/types';
  import Ghosts from '@/features/what-if/Ghosts.svelte';
  import WhatIfBar from '@/features/what-if/WhatIfBar.svelte';
  import { whatIf as comparing } from '@/features/what-if/what-if.svelte';
  import type { Mode } from './mode';

  export { bar };

  export const whatIf: Mode = {
    isOn: () => game.original !== undefined,
    screen: (under) => ({
      ...under,
      marks: ghosts,
      // A player's second try must not move the map under their hands.
      ...(game.challenge ? { cards: [...under.cards, bar] } : { bars: [...under.bars, bar] }),
    }),
    frame: () => comparing.update(),
  };
</script>

{#snippet ghosts(overlay: Overlay)}
  <Ghosts {overlay} />
{/snippet}

{#snippet bar()}
  {#if comparing.comparison}
    <WhatIfBar comparison={comparing.comparison} />
  {/if}
{/snippet}
