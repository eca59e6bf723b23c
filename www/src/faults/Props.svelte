<!-- @component A button over each door and each key that lies about. The stage takes the click, and opens its menu. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import type { Overlay, Stage } from '../core/types';
  import { game } from '../state/game.svelte';
  import { titled } from '../wording';
  import { isInForce, thingOf } from './choices';

  /** A new overlay means that the stage has been drawn again, perhaps at another size. */
  const { stage, overlay }: { stage: Stage; overlay: Overlay } = $props();

  const placed = $derived(
    game.props.map((prop) => ({ ...prop, at: stage.toPage(...prop.at), size: overlay.metre * 1.5 })),
  );
</script>

{#each placed as { fault, carrier, at, size }, index (JSON.stringify(fault))}
  {#if carrier === null}
    <button
      type="button"
      aria-label={titled(thingOf(fault))}
      aria-haspopup="menu"
      data-prop={index}
      class={{ jammed: isInForce(fault) }}
      style:left="{at[0]}px"
      style:top="{at[1]}px"
      style:--size="max(24px, {size}px)"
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

  .jammed {
    background: var(--trouble);
    color: var(--night);
  }
</style>
