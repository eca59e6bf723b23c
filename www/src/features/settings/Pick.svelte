<!-- @component A word in a sentence. Pressing it lists what could stand there, with meanings. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Offer } from '@/engine/types';
  import Popover from '@/ui/Popover.svelte';
  import { wording } from '@/wording';

  interface Props {
    /** What is being chosen. */
    label: string;
    /** Without one it is a plus, which adds a word. */
    chosen?: Offer;
    /** Words beside the plus. */
    prompt?: string;
    offers: Offer[];
    onpick: (name: string) => void;
    /** Offers the opposite of each word as well. */
    onpickOpposite?: (name: string) => void;
    onremove?: () => void;
  }

  const { label, chosen, prompt, offers, onpick, onpickOpposite, onremove }: Props = $props();

  const words = wording.editors;

  /** A longer list has a field that narrows it. */
  const MOST_AT_A_GLANCE = 36;

  let query = $state('');
  let search = $state<HTMLElement>();

  const shown = $derived.by(() => {
    const parts = query.toLowerCase().split(/\s+/);
    // The opposite of a word is found beside that word.
    const sought = onpickOpposite ? parts.filter((part) => part !== words.not) : parts;
    return offers.filter(({ title }) => sought.every((part) => title.toLowerCase().includes(part)));
  });

  /** The field does not take the focus at first, or a phone's keyboard would cover the list. */
  function focusChosen(list: HTMLElement) {
    const first = list.querySelector<HTMLElement>('[aria-current="true"]') ?? list.querySelector('button');
    // After a real press the list is made before its popover is shown, which then gives the focus.
    first?.setAttribute('autofocus', '');
    first?.focus();
    return () => (query = '');
  }

  function enterList(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    event.currentTarget.nextElementSibling?.querySelector('button')?.focus();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) search?.focus();
    const row = event.currentTarget.parentElement;
    const next = { ArrowUp: row?.previousElementSibling, ArrowDown: row?.nextElementSibling }[event.key];
    if (next !== undefined) event.preventDefault();
    next?.querySelector('button')?.focus();
  }
</script>

<span class={['pick', { empty: !chosen }]}>
  <Popover aria-label={chosen ? `${label}: ${chosen.title}` : words.addTo(label)} title={chosen?.meaning}>
    {#snippet face()}
      {#if chosen}
        {chosen.title}
      {:else}
        <Plus size={13} />{prompt}
      {/if}
    {/snippet}
    {#snippet panel(close)}
      {const choose = (act: () => void) => () => {
        close();
        act();
      }}
      {const isLong = $derived(offers.length > MOST_AT_A_GLANCE)}
      {#if isLong}
        <input
          type="text"
          aria-label={words.find}
          placeholder={words.find}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          bind:value={query}
          bind:this={search}
          onkeydown={enterList}
        >
      {/if}
      <ul aria-label={label} class={{ long: isLong }} {@attach focusChosen}>
        {#each shown as { name, title, meaning } (name)}
          <li>
            <button
              type="button"
              class="item"
              aria-current={name === chosen?.name}
              {onkeydown}
              onclick={choose(() => onpick(name))}
            >
              <span><b>{title}</b> <span class="hint">{meaning}</span></span>
              {#if name === chosen?.name}
                <Check size={14} />
              {/if}
            </button>
            {#if onpickOpposite}
              <button
                type="button"
                class="button"
                aria-label="{words.not} {title}"
                {onkeydown}
                onclick={choose(() => onpickOpposite(name))}
              >
                {words.not}
              </button>
            {/if}
          </li>
        {:else}
          <li class="hint none">{words.noneFound}</li>
        {/each}
      </ul>
      {#if onremove}
        <footer>
          <button type="button" class="item" onclick={choose(onremove)}>
            <X size={14} />{words.remove(chosen?.title ?? label)}
          </button>
        </footer>
      {/if}
    {/snippet}
  </Popover>
</span>

<style>
  /* No space between a word and the comma after it. */
  .pick {
    display: inline-flex;
    max-width: 100%;
  }
  .pick > :global(button) {
    min-width: 26px;
    min-height: 26px;
    padding: 3px 7px;
    border-radius: 7px;
    background: var(--crew-wash);
    box-shadow: inset 0 -1.5px var(--crew);
    font-weight: 600;
    line-height: 1.3;
  }

  .empty {
    vertical-align: middle;
  }

  .empty > :global(button) {
    display: inline-flex;
    gap: var(--space-1);
    align-items: center;
    padding: 0 6px;
    border: 1px dashed var(--stroke);
    background: none;
    box-shadow: none;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
  }

  .pick > :global(button:hover) {
    background-image: linear-gradient(var(--hover) 0 0);
  }

  ul {
    min-width: 11rem;
    max-width: 21rem;
    max-height: min(20rem, 40dvh);
    overflow-y: auto;
    scrollbar-width: thin;
  }

  /* It keeps its size, and so its place, while it is narrowed. */
  .long {
    width: min(21rem, 100vw - 26px);
    height: min(20rem, 40dvh);
  }

  input {
    display: block;
    width: 100%;
    margin-bottom: var(--space-1);
  }

  .none {
    padding: var(--space-2);
  }

  li {
    --control-height: 1.75rem;
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  .item {
    outline-offset: -2px;
    line-height: 1.3;
  }

  .item > span {
    flex: 1;
  }

  .hint {
    display: block;
  }

  .button {
    margin-inline-end: var(--space-1);
    padding: 0 var(--space-2);
    font-size: var(--text-small);
  }

  footer {
    margin-top: var(--space-1);
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }
</style>
