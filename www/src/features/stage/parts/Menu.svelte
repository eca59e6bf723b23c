<!-- @component A menu on the stage, beside what was clicked. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { beside } from '@/ui/floating';
  import type { MenuItem, Placing } from './menu';

  const { title, items, at, onclose, ondismiss }: { title: string; items: MenuItem[] } & Placing = $props();

  /** From the click, so that what was clicked stays in sight. */
  const OFFSET = 26;

  /** The label of the item whose own items are shown. */
  let opened = $state<string>();

  const shown = $derived(
    items.flatMap((item) => (item.label === opened && 'items' in item ? item.items : [])),
  );

  /** It lies over the whole page, since a phone's stage may be smaller than it. */
  function show(menu: HTMLElement) {
    const stage = menu.parentElement ?? menu;
    const getBoundingClientRect = () => {
      const { x, y } = stage.getBoundingClientRect();
      return new DOMRect(x + at[0], y + at[1]);
    };
    const stop = beside({ getBoundingClientRect, contextElement: stage }, 'right', OFFSET)(menu);
    menu.querySelector('button')?.focus({ preventScroll: true });
    return stop;
  }

  function choose(item: MenuItem, button: HTMLElement) {
    if ('command' in item) return onclose(item.command);
    if ('action' in item) {
      item.action();
      return onclose();
    }
    // The first button is the one that stays.
    button.parentElement?.querySelector('button')?.focus();
    opened = item.label;
  }

  function onKey(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key === 'Escape') onclose();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const items = [...event.currentTarget.querySelectorAll('button')];
    items.at((items.indexOf(event.target as HTMLButtonElement) + step) % items.length)?.focus();
  }
</script>

<div
  role="menu"
  tabindex="-1"
  aria-label={title}
  popover="manual"
  onkeydown={onKey}
  onfocusout={({ currentTarget, relatedTarget }) =>
    currentTarget.contains(relatedTarget as Node) || ondismiss()}
  {@attach show}
>
  <bdi aria-hidden="true">{title}</bdi>
  <!-- Not keyed, so that the focused button stays when its character goes down or gets up. -->
  {#each shown.length > 0 ? shown : items as item}
    <button
      type="button"
      role="menuitem"
      tabindex="-1"
      aria-haspopup={'items' in item ? 'menu' : undefined}
      onclick={(event) => choose(item, event.currentTarget)}
    >
      {item.label}
      {#if 'items' in item}
        <ChevronRight size={14} />
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    inset: auto;
    display: grid;
    width: max-content;
    min-width: 8.5rem;
    max-width: 16rem;
    max-height: calc(100dvh - 12px);
    margin: 0;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    background: var(--panel);
    box-shadow: 0 8px 24px rgb(0 0 0 / 25%);
  }

  bdi {
    overflow: hidden;
    padding: var(--space-1) var(--space-2);
    color: var(--muted);
    font-size: var(--text-small);
    font-variant-numeric: normal;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding: 7px var(--space-2);
    border: 0;
    border-radius: 6px;
    background: none;
    color: var(--ink);
    font: inherit;
    font-weight: 550;
    text-align: left;
    cursor: pointer;
  }

  button:hover,
  button:focus-visible {
    background: var(--line);
  }
</style>
