<!-- @component A button over each door and each key that lies about. The stage takes the click, and opens its menu. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import { game } from '@/engine/game.svelte';
  import type { Point } from '@/engine/types';
  import { titled } from '@/wording';
  import { camera } from '../camera.svelte';
  import { isInForce, thingOf } from './choices';

  const { size }: { size: Point } = $props();

  /** Below this many pixels a metre, the buttons would lie on one another. */
  const LEAST_METRE = 5;

  const isInView = ([x, y]: Point) => x > 0 && y > 0 && x < size[0] && y < size[1];
</script>

{#each game.props as { fault, carrier, at: place }, index (JSON.stringify(fault))}
  {const at = $derived(camera.toPage(place))}
  {#if carrier === null && isInView(at) && camera.metre >= LEAST_METRE}
    <button
      type="button"
      aria-label={titled(thingOf(fault))}
      aria-haspopup="menu"
      data-prop={index}
      class={{ jammed: isInForce(fault) }}
      style:left="{at[0]}px"
      style:top="{at[1]}px"
      style:--size="max(24px, {camera.metre * 1.5}px)"
    >
      {#if isInForce(fault)}
        <Ban size="72%" strokeWidth={3} />
      {/if}
    </button>
  {/if}
{/each}

<style>
  button {
    position: absolute;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    translate: -50% -50%;
  }

  button:hover {
    box-shadow: 0 0 0 2px var(--ink);
  }

  /* Above the names. */
  button:focus-visible {
    z-index: 2;
  }

  .jammed {
    background: var(--trouble);
    color: var(--night);
  }
</style>
