<!-- @component The way back to the map editor, for a map of one's own. -->
<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import { wording } from '@/wording';
  import { building } from './drawing.svelte';
</script>

{#if building.isAtHand && !building.isOn}
  <button type="button" class="button" aria-label={wording.builder.edit} onclick={() => building.open()}>
    <PencilRuler size={15} /><span>{wording.builder.edit}</span>
  </button>
{/if}

<style>
  @media (width < 760px) {
    button {
      padding: 0;
    }

    span {
      display: none;
    }
  }
</style>
