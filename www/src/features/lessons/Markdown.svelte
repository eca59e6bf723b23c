<!-- @component A lesson's text. `inline` is for a label, which has no paragraphs. -->
<script lang="ts">
  import { blocksOf, type Span, spansOf } from './parts/markdown';

  const { text, inline = false }: { text: string; inline?: boolean } = $props();
</script>

{#snippet words(spans: Span[])}
  {#each spans as span}
    {#if span.kind === 'bold'}
      <b>{@render words(span.spans)}</b>
    {:else if span.kind === 'italic'}
      <i>{@render words(span.spans)}</i>
    {:else if span.kind === 'code'}
      <code>{span.text}</code>
    {:else if span.kind === 'link'}
      <a href={span.address} target="_blank" rel="noreferrer">{span.text}</a>
    {:else if span.kind === 'text'}
      {span.text}
    {/if}
  {/each}
{/snippet}

{#if inline}
  {@render words(spansOf(text))}
{:else}
  <div dir="auto">
    {#each blocksOf(text) as { kind, items }}
      {#if kind === 'paragraph'}
        <p>{@render words(items[0] ?? [])}</p>
      {:else}
        <svelte:element this={kind === 'bullets' ? 'ul' : 'ol'} class={kind}>
          {#each items as item}
            <li>{@render words(item)}</li>
          {/each}
        </svelte:element>
      {/if}
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }

  .bullets,
  .numbers {
    padding-inline-start: 1.3em;
    list-style: revert;
  }

  code {
    padding: 1px 4px;
    border-radius: 5px;
    background: var(--hover);
    font: 0.9em var(--font-code);
  }

  a {
    color: var(--crew);
  }
</style>
