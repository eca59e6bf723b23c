<!-- @component An agent's face and name. A click selects it everywhere. -->
<script lang="ts">
  import { selection } from '@/features/selection.svelte';
  import Portrait from './Portrait.svelte';

  const { name, arriving = false }: { name: string; arriving?: boolean } = $props();

  const selected = $derived(selection.agent === name);
</script>

<button
  type="button"
  class={{ arriving }}
  aria-pressed={selected}
  onclick={() => {
    selection.agent = selected ? undefined : name;
  }}
>
  <Portrait {name} />
  <span>{name}</span>
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    gap: 6px;
    align-items: center;
    max-width: 9rem;
    padding: 2px 10px 2px 2px;
    border: 1px solid var(--line);
    border-radius: 15px;
    background: var(--panel);
    color: var(--ink);
    font-size: var(--text-small);
    font-weight: 600;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .arriving {
    border-color: var(--crew);
    background: var(--crew-wash);
    animation: arrive 0.5s ease-out;
  }

  button[aria-pressed="true"] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--panel);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 48px 0;
    }
  }
</style>
