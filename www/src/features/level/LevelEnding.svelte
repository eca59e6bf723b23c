<!-- @component The card of a finished level. -->
<script lang="ts">
  import type { Outcome } from '@/engine/types';
  import EndingCard from '@/features/story/EndingCard.svelte';
  import PlayAgain from '@/features/story/PlayAgain.svelte';
  import Recap from '@/features/story/Recap.svelte';
  import { wording } from '@/wording';
  import Challenge from './parts/Challenge.svelte';
  import LevelChoices from './parts/LevelChoices.svelte';

  const { outcome, onchosen }: { outcome: Outcome; onchosen: () => void } = $props();

  const won = $derived(outcome.level?.won ?? false);
  let challenging = $state(false);
</script>

<EndingCard {outcome}>
  {#if challenging}
    <Challenge {won} />
  {:else}
    <Recap {outcome} />
  {/if}
  {#snippet choices()}
    <LevelChoices {won} {onchosen} />
    <PlayAgain {onchosen} primary={!won} />
    <button
      type="button"
      class="button"
      aria-expanded={challenging}
      onclick={() => (challenging = !challenging)}
    >
      {wording.level.challenge}
    </button>
  {/snippet}
</EndingCard>
