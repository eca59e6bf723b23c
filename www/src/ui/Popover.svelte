<!-- @component A button that opens a small panel beside itself. Escape or a click elsewhere closes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { beside } from './floating';

  interface Props extends Omit<HTMLButtonAttributes, 'children'> {
    face: Snippet;
    /** The panel's content, made only while it is open. It is given a way to close it. */
    panel: Snippet<[close: () => void]>;
  }

  const { face, panel, ...attributes }: Props = $props();

  const id = $props.id();
  let button = $state<HTMLElement>();
  let popover: HTMLElement;
  let open = $state(false);
</script>

<button type="button" popovertarget={id} bind:this={button} {...attributes}>{@render face()}</button>
<div
  {id}
  popover="auto"
  bind:this={popover}
  onbeforetoggle={(event) => {
    open = event.newState === 'open';
    // On Escape the content goes before the browser can take the focus back from it.
    if (!open && popover.contains(document.activeElement)) button?.focus({ preventScroll: true });
  }}
  {@attach open && button && beside(button)}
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
