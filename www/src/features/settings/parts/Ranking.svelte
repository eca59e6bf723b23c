<!-- @component Words in an order. Each can be moved or taken out, and the others added. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { Offer } from '@/engine/types';
  import { capitalised, wording } from '@/wording';
  import Pick from '../Pick.svelte';
  import { offerOf } from '../schema';

  interface Props {
    label: string;
    ranked: string[];
    offers: Offer[];
    onchange: (ranked: string[]) => void;
  }

  const { label, ranked, offers, onchange }: Props = $props();

  const words = wording.editors;
  const order = $derived([...new Set(ranked)]);
  const others = $derived(offers.filter(({ name }) => !order.includes(name)));

  async function move(name: string, to: number, button: HTMLElement) {
    if (to < 0 || to >= order.length) return;
    onchange(order.filter((other) => other !== name).toSpliced(to, 0, name));
    // An element that is moved loses the focus.
    await tick();
    button.focus();
  }
</script>

<ol>
  {#each order as name, index (name)}
    {const { title, meaning } = $derived(offerOf(name, offers))}
    <li>
      <span class="place">{index + 1}</span>
      <p>{capitalised(title)} <span class="hint">{meaning}</span></p>
      <button
        type="button"
        class="button quiet"
        aria-label={words.earlier(title)}
        aria-disabled={index === 0}
        onclick={(event) => move(name, index - 1, event.currentTarget)}
      >
        <ArrowUp size={14} />
      </button>
      <button
        type="button"
        class="button quiet"
        aria-label={words.later(title)}
        aria-disabled={index === order.length - 1}
        onclick={(event) => move(name, index + 1, event.currentTarget)}
      >
        <ArrowDown size={14} />
      </button>
      <button
        type="button"
        class="button quiet"
        aria-label={words.remove(title)}
        onclick={() => onchange(order.toSpliced(index, 1))}
      >
        <X size={14} />
      </button>
    </li>
  {/each}
</ol>
{#if others.length > 0}
  <div><Pick {label} prompt={words.add} offers={others} onpick={(name) => onchange([...order, name])} /></div>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    padding: 3px 0;
  }

  p {
    flex: 1;
    margin: 0 var(--space-1) 0 var(--space-2);
    line-height: 1.25;
  }

  .hint {
    display: block;
  }

  .place {
    display: grid;
    flex: none;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--hover);
    font-size: var(--text-tiny);
    font-weight: 650;
  }

  li > button {
    padding: 0;
  }

  [aria-disabled="true"] {
    opacity: 0.25;
    cursor: default;
  }
</style>
