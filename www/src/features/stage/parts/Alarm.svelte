<!-- @component A red rim around the stage while the person's agent is seen, caught or nearly out, for the corner of the eye. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import type { Overlay } from '@/engine/types';

  const { overlay }: { overlay: Overlay } = $props();

  /** A share of its health. */
  const WEAK = 0.4;

  const isWeak = $derived((overlay.hero?.health ?? 1) < WEAK);
</script>

<div class={{ on: !game.over && (overlay.hero?.exposed || isWeak) }}></div>

<style>
  div {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      inset 0 0 0 2px var(--trouble),
      inset 0 0 36px -8px var(--trouble);
    visibility: hidden;
    opacity: 0;
    pointer-events: none;
    transition:
      opacity 0.3s,
      visibility 0.3s;
  }

  .on {
    visibility: visible;
    opacity: 1;
    transition-duration: 0.08s;
  }
</style>
