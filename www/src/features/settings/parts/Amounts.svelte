<!-- @component A number for each of some words. Where a word can have none, a box takes it in or out. -->
<script lang="ts">
  import { ownerOf } from '@/engine/playbook';
  import type { Offer, Setting } from '@/engine/types';
  import { capitalised } from '@/wording';
  import Amount from '../Amount.svelte';
  import Help from '../Help.svelte';
  import { inheritedAt, valueAt } from '../schema';

  interface Props {
    path: string[];
    /** What the schema says of each number. */
    entry: Setting;
    offers: Offer[];
    onchange: (name: string, value: number | null) => void;
  }

  const { path, entry, offers, onchange }: Props = $props();

  /** A team's own numbers may be left empty, for the shared ones to count. */
  const inherits = $derived(ownerOf(path) !== undefined);
  const amountOf = (name: string) =>
    (valueAt([...path, name]) ?? entry.default ?? undefined) as number | undefined;

  function toggle(box: HTMLInputElement, name: string) {
    onchange(name, box.checked ? 1 : null);
    box.checked = amountOf(name) !== undefined;
  }
</script>

<ul>
  {#each offers as { name, title, meaning } (name)}
    {const label = $derived(capitalised(title))}
    {const value = $derived(amountOf(name))}
    <li class={{ absent: value === undefined && !inherits }}>
      {#if entry.default === null && !inherits}
        <input
          type="checkbox"
          aria-label={label}
          checked={value !== undefined}
          onchange={(event) => toggle(event.currentTarget, name)}
        >
      {/if}
      <div><Help title={label} {meaning} path={[...path, name]} /></div>
      {#if (value !== undefined || inherits) && entry.shape.kind === 'number'}
        <Amount
          {label}
          shape={entry.shape}
          {value}
          inherited={inherits ? (inheritedAt([...path, name]) ?? 0) : undefined}
          onenter={(value) => onchange(name, value)}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: calc(var(--control-height) + 4px);
  }

  div {
    flex: 1;
  }

  .absent {
    color: var(--muted);
  }

  input {
    width: 18px;
    margin: 0;
    accent-color: var(--crew);
  }
</style>
