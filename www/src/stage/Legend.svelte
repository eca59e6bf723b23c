<!-- @component What each solid of Capture the Flag does, in the corners that the hexagon leaves free. -->
<script lang="ts">
  import Figure from '../figures/Figure.svelte';
  import { wording } from '../wording';

  const CORNERS = {
    left: ['cone', 'cube', 'sphere'],
    right: ['tetrahedron', 'resource'],
  } as const;
</script>

{#each Object.entries(CORNERS) as [corner, names] (corner)}
  <ul class={corner}>
    {#each names as name (name)}
      <li><Figure {name} size={17} /> {wording.stage.legend[name]}</li>
    {/each}
  </ul>
{/each}

<style>
  ul {
    position: absolute;
    bottom: 64px;
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    color: var(--muted);
    font-size: var(--text-small);
    pointer-events: none;
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .left {
    left: var(--stage-margin);
  }

  .right {
    right: var(--stage-margin);
  }

  @container stage (width < 720px) {
    ul {
      display: none;
    }
  }
</style>
