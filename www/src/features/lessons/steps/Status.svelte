<!-- @component Where a step answers. News is read out, comes into view, and takes up a focus that was lost. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';

  /** `news` is anything that turns truthy, or changes, when there is some. */
  const { news, children }: { news: unknown; children: Snippet } = $props();

  let status: HTMLElement;
  let seen = untrack(() => news);

  $effect(() => {
    if (news && news !== seen) {
      status.scrollIntoView({ block: 'nearest' });
      if (document.hasFocus() && document.activeElement === document.body) status.focus();
    }
    seen = news;
  });
</script>

<div role="status" tabindex="-1" bind:this={status}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    outline: none;
    scroll-margin: var(--space-3);
  }

  /* Hidden, it would not be listened to. */
  div:not(:has(:global(*))) {
    position: absolute;
  }
</style>
