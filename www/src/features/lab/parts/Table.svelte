<!-- @component Figures in rows. The first cell of each names it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    head: string[];
    rows?: string[][];
    /** In place of `rows`. */
    children?: Snippet;
  }

  const { label, head, rows = [], children }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<!-- biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. -->
<section aria-label={label} tabindex="0">
  <table>
    <thead>
      <tr>
        {#each head as name}
          <th scope="col">{name}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [name, ...cells]}
        <tr>
          <th scope="row">{name}</th>
          {#each cells as cell}
            <td>{cell}</td>
          {/each}
        </tr>
      {/each}
      {@render children?.()}
    </tbody>
  </table>
</section>

<style>
  section {
    position: relative;
    max-height: var(--table-height, none);
    overflow: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-small);
  }

  table :global(:is(th, td)) {
    height: 32px;
    padding: 0 var(--space-3) 0 0;
    border-top: 1px solid var(--line);
    font-weight: 400;
    text-align: start;
    white-space: nowrap;
  }

  thead th {
    position: sticky;
    top: 0;
    border-top: 0;
    background: var(--panel);
    color: var(--muted);
  }
</style>
