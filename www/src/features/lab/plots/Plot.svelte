<!-- @component A plot, with the table behind it and a way to save it. -->
<script lang="ts">
  import ImageDown from '@lucide/svelte/icons/image-down';
  import TableIcon from '@lucide/svelte/icons/table';
  import type { Snippet } from 'svelte';
  import { download } from '@/platform/download';
  import { words } from '@/wording/lab';
  import Card from '../parts/Card.svelte';
  import Table from '../parts/Table.svelte';
  import { pictureOf } from './picture';

  interface Props {
    title: string;
    meaning: string;
    aside?: string;
    /** The room that there is. */
    width: number;
    height: number;
    /** The heading, and then the rows. */
    table: () => string[][];
    children: Snippet;
  }

  let { title, meaning, aside = '', width = $bindable(), height, table, children }: Props = $props();

  let isTable = $state(false);
  let plot = $state<SVGSVGElement>();

  async function save() {
    const picture = plot && (await pictureOf(plot, title, aside));
    if (picture) download(`${title.toLowerCase().replace(/[^\p{L}\d]+/gu, '-')}.png`, picture);
  }
</script>

<Card {title} {meaning} {aside}>
  {#snippet actions()}
    <button
      type="button"
      class="button quiet"
      aria-label={words.plot.table}
      title={words.plot.table}
      aria-pressed={isTable}
      onclick={() => (isTable = !isTable)}
    >
      <TableIcon size={15} />
    </button>
    <button
      type="button"
      class="button quiet"
      aria-label={words.plot.save}
      title={words.plot.save}
      disabled={isTable}
      onclick={save}
    >
      <ImageDown size={15} />
    </button>
  {/snippet}
  <div bind:clientWidth={width} style:--table-height="{Math.max(height, 240)}px">
    {#if isTable}
      {const [head = [], ...rows] = $derived(table())}
      <Table label={title} {head} {rows} />
    {:else if width > 0}
      <svg bind:this={plot} {width} {height} role="img" aria-label={words.plot.described(title)}>
        {@render children()}
      </svg>
    {/if}
  </div>
</Card>

<style>
  button {
    padding: 0;
    color: var(--muted);
  }

  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--panel);
  }

  div {
    margin-block: auto;
    overflow: hidden;
  }

  div > svg {
    display: block;
    color: var(--ink);
    font-size: 12px;
    font-variant-numeric: normal;
  }

  svg :global {
    text:not([fill]) {
      fill: var(--ink);
    }

    text.quiet {
      fill: var(--muted);
      font-size: 11.5px;
    }

    text.strong {
      font-weight: 620;
    }

    .grid {
      stroke: var(--line);
    }

    .axis {
      stroke: var(--stroke);
    }
  }
</style>
