<!-- @component Zooms and pans with single presses, and brings out the thumb controls. -->
<script lang="ts">
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import Minimize from '@lucide/svelte/icons/minimize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { wording } from '@/wording';
  import { camera } from '../camera.svelte';
  import { controls } from '../controls.svelte';
  import { ARROWS, panToward, STEP } from '../gestures';

  const words = wording.stage.view;
  const buttons = $derived([
    { name: 'all', Icon: Minimize, off: !camera.isZoomed, press: () => camera.showAll() },
    { name: 'out', Icon: ZoomOut, off: !camera.isZoomed, press: () => camera.zoomBy(1 / STEP.zoom) },
    { name: 'in', Icon: ZoomIn, off: camera.isClosest, press: () => camera.zoomBy(STEP.zoom) },
  ] as const);
  const arrows = Object.keys(ARROWS) as (keyof typeof ARROWS)[];

  /** A press leaves the keys with the game. */
  const keepFocus = (event: MouseEvent) => event.preventDefault();
</script>

<div class={{ raised: controls.showsThumbs }}>
  {#each buttons as { name, Icon, off, press } (name)}
    <button
      type="button"
      class={name}
      aria-label={words[name]}
      aria-disabled={off}
      title="{words[name]} ({words.keys[name]})"
      onmousedown={keepFocus}
      onclick={press}
    >
      <Icon size={17} />
    </button>
  {/each}
  {#if controls.offersThumbs}
    <button
      type="button"
      aria-label={wording.stage.thumbs.label}
      aria-pressed={controls.wantsThumbs}
      onclick={() => {
        controls.wantsThumbs = !controls.wantsThumbs;
      }}
    >
      <Gamepad size={19} />
    </button>
  {/if}
</div>

{#if camera.isZoomed && !controls.showsThumbs}
  {#each arrows as arrow (arrow)}
    <button
      type="button"
      class={['pan', arrow]}
      aria-label={words.pan[arrow]}
      aria-disabled={!camera.canPan(ARROWS[arrow])}
      onmousedown={keepFocus}
      onclick={() => panToward(ARROWS[arrow])}
    >
      <ChevronUp size={17} />
    </button>
  {/each}
{/if}

<style>
  div {
    --beside-clock: calc(var(--stage-margin) - 3px) calc(var(--stage-margin) + var(--clock-width, 76px)) auto
      auto;
    position: absolute;
    right: var(--space-3);
    bottom: 13px;
    display: flex;
  }

  button {
    display: grid;
    place-items: center;
    width: 30px;
    height: 30px;
    border-radius: var(--radius-control);
    color: var(--muted);
    touch-action: manipulation;
  }

  button:hover,
  [aria-pressed="true"] {
    background: var(--hover);
    color: var(--ink);
  }

  [aria-disabled="true"] {
    opacity: 0.35;
    cursor: default;
  }

  :is(.all, .out)[aria-disabled="true"]:not(:focus) {
    visibility: hidden;
  }

  .pan {
    position: absolute;
    border-radius: 50%;
    background: color-mix(in srgb, var(--panel) 75%, transparent);
    color: var(--ink);
  }

  .ArrowUp {
    inset: 46px auto auto calc(50% - 15px);
  }

  .ArrowDown {
    inset: auto auto 54px calc(50% - 15px);
    rotate: 180deg;
  }

  .ArrowLeft {
    inset: calc(50% - 15px) auto auto 6px;
    rotate: -90deg;
  }

  .ArrowRight {
    inset: calc(50% - 15px) 6px auto auto;
    rotate: 90deg;
  }

  /* The right thumb has their corner. */
  .raised {
    inset: var(--beside-clock);
  }

  /* The narration needs the whole width, so they move up beside the clock. */
  @container stage (width < 560px) {
    div {
      inset: var(--beside-clock);
    }
  }
</style>
