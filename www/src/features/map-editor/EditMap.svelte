<!-- @component The way back to the map editor, for a map of one's own. -->
<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import { game } from '@/engine/game.svelte';
  import { wording } from '@/wording';
  import { work } from '@/work/current.svelte';

  /** The id of the work that was last in the editor. */
  let drawn = $state<string>();
  const hasOwnMap = $derived(game.origin?.[1].some(({ path }) => path.join('.') === 'hunt.map') ?? true);
  const isAtHand = $derived(game.traits.hasMapEditor && (hasOwnMap || drawn === work.id));

  $effect(() => {
    if (work.isDrawing) drawn = work.id;
  });
</script>

{#if isAtHand && !work.isDrawing}
  <button
    type="button"
    class="button"
    aria-label={wording.builder.edit}
    onclick={() => (work.isDrawing = true)}
  >
    <PencilRuler size={15} /><span>{wording.builder.edit}</span>
  </button>
{/if}

<style>
  @media (width < 760px), (height < 500px) {
    button {
      padding: 0;
    }

    span {
      display: none;
    }
  }
</style>
