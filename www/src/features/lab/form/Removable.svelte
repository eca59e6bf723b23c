<!-- @component A line of the form, with a button that takes away what it stands for. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { words } from '@/wording/lab';

  const { name, onremove, children }: { name: string; onremove?: () => void; children: Snippet } = $props();

  /** The button goes, so the keyboard needs somewhere else to be. */
  function onclick({ currentTarget: button }: { currentTarget: HTMLElement }) {
    button.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    onremove?.();
  }
</script>

<div>
  {@render children()}
  {#if onremove}
    <button type="button" class="button quiet" aria-label={words.form.remove(name)} {onclick}>
      <X size={14} />
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  button {
    --control-height: 1.5rem;
    margin-inline-start: auto;
    padding: 0;
    color: var(--muted);
  }
</style>
