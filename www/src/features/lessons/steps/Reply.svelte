<!-- @component What the lesson says back: to a prediction, or to a check. -->
<script lang="ts">
  import Markdown from '../Markdown.svelte';
  import Outcome from '../Outcome.svelte';

  /** `good` is left out where there is no right answer. */
  const { good, title, text }: { good?: boolean; title: string; text: string } = $props();
</script>

<div class={['reply', { good, bad: good === false }]}>
  <p>
    {#if good !== undefined}
      <Outcome {good} />
    {/if}
    <b><Markdown text={title} inline /></b>
  </p>
  {#if text}
    <Markdown {text} />
  {/if}
</div>

<style>
  .reply {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: 10px var(--space-3);
    border-radius: var(--radius-control);
    background: var(--well);
    animation: appear 0.3s ease-out;
  }

  .good {
    background: var(--crew-wash);
  }

  .bad {
    background: var(--trouble-wash);
  }

  p {
    display: flex;
    gap: 6px;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
