<!-- @component The story of a finished game: what became of the plans, and the last turning points. -->
<script lang="ts">
  import type { Outcome } from '@/engine/types';
  import { wording } from '@/wording';
  import Lines from './Lines.svelte';

  const { outcome }: { outcome: Outcome } = $props();
</script>

<p>{wording.ending.recap(outcome)}</p>
{#if outcome.turning_points.length > 0}
  <div><Lines lines={outcome.turning_points} /></div>
{/if}

<style>
  p {
    font-size: var(--text-small);
  }

  @media (width < 760px), (height < 500px) {
    div :global(li:not(:first-child)) {
      display: none;
    }
  }
</style>
