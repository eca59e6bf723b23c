<!-- @component A button that opens a small panel beside itself. Escape or a click elsewhere closes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLButtonAttributes, 'children'> {
    face: Snippet;
    /** The panel's content, made only while it is open. It is given a way to close it. */
    panel: Snippet<[close: () => void]>;
  }

  const { face, panel, ...attributes }: Props = $props();

  const GAP = 6;
  const id = $props.id();
  let button: HTMLElement;
  let popover: HTMLElement;
  let open = $state(false);

  /** Below the button if there is room, and always inside the window. */
  function place() {
    const { left, top, bottom } = button.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = popover;
    const y = bottom + GAP + height < innerHeight ? bottom + GAP : top - GAP - height;
    popover.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
    popover.style.top = `${Math.max(GAP, Math.min(y, innerHeight - height - GAP))}px`;
  }

  $effect(() => {
    if (!open) return;
    const observer = new ResizeObserver(place);
    observer.observe(popover);
    return () => observer.disconnect();
  });
</script>

<svelte:window onresize={() => open && place()} />

<button type="button" popovertarget={id} bind:this={button} {...attributes}>{@render face()}</button>
<div
  {id}
  popover="auto"
  bind:this={popover}
  onbeforetoggle={(event) => {
    open = event.newState === 'open';
  }}
>
  {#if open}
    {@render panel(() => popover.hidePopover())}
  {/if}
</div>

<style>
  div {
    inset: auto;
    width: max-content;
    max-width: min(26rem, 100vw - 12px);
    max-height: calc(100dvh - 72px);
    margin: 0;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: var(--text-body);
    font-weight: 400;
    text-align: start;
  }
</style>
