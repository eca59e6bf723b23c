<!-- @component One panel of the results. Its title explains itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Help from '@/features/settings/Help.svelte';

  interface Props {
    title: string;
    meaning?: string;
    aside?: string;
    actions?: Snippet;
    children: Snippet;
  }

  const { title, meaning, aside, actions, children }: Props = $props();
</script>

<figure aria-label={title}>
  <header>
    <div class="title">
      {#if meaning}
        <b><Help {title} {meaning} /></b>
      {:else}
        <b>{title}</b>
      {/if}
      <span class="hint">{aside}</span>
    </div>
    {@render actions?.()}
  </header>
  {@render children()}
</figure>

<style>
  figure {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
    margin: 0;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
  }

  header {
    --control-height: 1.875rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) 2px;
    align-items: center;
    min-height: var(--control-height);
  }

  .title {
    display: flex;
    flex: 1 1 12rem;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: baseline;
    min-width: 0;
  }
</style>
