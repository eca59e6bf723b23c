<!-- @component What is shown in place of the page when it cannot go on. -->
<script lang="ts">
  import LinkText from '@/ui/LinkText.svelte';
  import { wording } from '@/wording';

  const { message, link }: { message: string; link?: string } = $props();
</script>

<main>
  <h1 class="unseen">{wording.name}</h1>
  <p role="alert">{message}</p>
  {#if link}
    <p class="hint">{wording.failure.link}</p>
    <LinkText {link} />
  {/if}
  <button type="button" class="button primary" onclick={() => location.reload()}>
    {wording.failure.reload}
  </button>
</main>

<style>
  main {
    display: grid;
    gap: var(--space-3);
    justify-items: start;
    max-width: 36rem;
    margin: 20dvh auto 0;
    padding: var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
  }
</style>
