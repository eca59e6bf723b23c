<!-- @component The two ways to play a finished game again. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import { wording } from '@/wording';
  import { restart } from '@/work/editing';

  const { onchosen, primary = true }: { onchosen: () => void; primary?: boolean } = $props();

  function again(seed: number) {
    onchosen();
    restart(seed);
  }
</script>

<button type="button" class={['button', { primary }]} onclick={() => again(game.seed)}>
  <RotateCcw size={15} />{wording.transport.replay}
</button>
<button type="button" class="button" onclick={() => again(core.freshSeed())}>
  <Dices size={15} />{wording.transport.newSeed}
</button>
