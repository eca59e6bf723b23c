<!-- @component A table of the text view. `children` are its rows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, columns, children }: { label: string; columns: string[]; children: Snippet } = $props();
</script>

<table aria-label={label}>
  <thead>
    <tr>
      {#each columns as column (column)}
        <th scope="col" class="hint">{column}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {@render children()}
  </tbody>
</table>

<style>
  /* Fixed, so that the columns stand still while their words change. */
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    overflow-wrap: anywhere;
  }

  table :global(:is(th, td)) {
    padding: 3px var(--space-2) 3px 0;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: start;
  }

  table :global(button) {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    min-height: 28px;
    border-radius: var(--radius-control);
  }

  table :global(button b) {
    text-decoration: underline 1px var(--stroke);
    text-underline-offset: 3px;
  }

  table :global(button:hover) {
    background: var(--well);
  }
</style>
