<!-- @component A ruled list of sentences from the core. -->
<script lang="ts">
  import type { Sentence } from '@/engine/types';
  import Words from './Words.svelte';

  const { sentences }: { sentences: Sentence[] } = $props();
</script>

<ul>
  {#each sentences as sentence}
    <li><Words {sentence} /></li>
  {/each}
</ul>

<style>
  li {
    padding: 7px 0;
    border-top: 1px solid var(--line);
    font-size: var(--text-small);
  }
</style>
