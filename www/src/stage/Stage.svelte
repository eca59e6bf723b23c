<script lang="ts">
  import type { Module } from '../core/module';
  import { wording } from '../wording';
  import { canvas, drawFrame, startCanvas } from './canvas';

  const { module }: { module: Module } = $props();

  let hasWebGl = $state(true);

  function hostCanvas(host: HTMLElement) {
    host.prepend(canvas);
    if (!startCanvas(module)) {
      hasWebGl = false;
      return;
    }
    const observer = new ResizeObserver(drawFrame);
    observer.observe(host);
    return () => observer.disconnect();
  }
</script>

<section class="stage" aria-label={wording.stage.label} {@attach hostCanvas}>
  {#if !hasWebGl}
    <p role="status">{wording.stage.noWebGl}</p>
  {/if}
</section>

<style>
  .stage {
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius-panel);
    background: var(--night);
    color: var(--wall);
  }

  .stage :global(canvas) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
