<!-- @component A red rim around the stage while the person's agent is seen or caught, for the corner of the eye. -->
<script lang="ts">
  import type { Pin } from '../core/types';
  import { game } from '../state/game.svelte';

  const { pins }: { pins: Pin[] } = $props();

  const own = $derived(pins.find(({ agent }) => game.cast.agents[agent]?.name === game.status.player));
</script>

<div class={{ on: !game.over && (own?.alarmed || own?.caught) }}></div>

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
