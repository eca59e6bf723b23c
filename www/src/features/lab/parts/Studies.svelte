<!-- @component The ready-made studies. One click runs one. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { bench, studies } from '../lab.svelte';

  const { onpicked }: { onpicked?: () => void } = $props();
</script>

<ul>
  {#each studies as [id, study] (id)}
    <li>
      <button
        type="button"
        class="item"
        onclick={() => {
          onpicked?.();
          bench.take(study);
        }}
      >
        <span><b>{study.title}</b><span class="hint">{study.about}</span></span>
        <ChevronRight size={16} />
      </button>
    </li>
  {/each}
</ul>

<style>
  button > span {
    display: grid;
    flex: 1;
    gap: 1px;
    padding-block: 2px;
    font-variant-numeric: normal;
  }
</style>
