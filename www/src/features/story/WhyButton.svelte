<!-- @component Asks why. -->
<script lang="ts">
  import { inquiry, type Topic } from '@/features/inquiry.svelte';
  import { wording } from '@/wording';

  interface Props {
    topic: Topic;

    /** What it is about, where the page has many such buttons. */
    about?: string;
    /** For a list, in which it must not outshine the lines. */
    quiet?: boolean;
  }

  const { topic, about, quiet = false }: Props = $props();
</script>

{#if inquiry.allowed}
  <button
    type="button"
    class={['button', { quiet }]}
    aria-label={about && wording.why.about(about)}
    onclick={() => inquiry.ask(topic)}
  >
    {wording.why.button}
  </button>
{/if}

<style>
  button {
    height: 1.625rem;
    padding: 0 9px;
    border-color: transparent;
    background: var(--crew-wash);
    color: var(--crew);
    font-size: var(--text-small);
    pointer-events: auto;
  }
  .quiet {
    margin-block: -4px;
  }

  .quiet:not(:hover, :focus-visible) {
    background: none;
  }
</style>
