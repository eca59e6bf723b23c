<!-- @component What is kept on this computer, and the ways to change that. -->
<script lang="ts">
  import Confirm from '@/ui/Confirm.svelte';
  import { words } from '@/wording/my-work';
  import { clearData, declareComputer } from '@/work/computer';
  import { store } from '@/work/store.svelte';

  const isOwn = $derived(store.computer === 'own');
  const other = $derived(isOwn ? 'shared' : 'own');
</script>

<p class="hint">{words.computer.said[isOwn ? 'own' : 'other']} {words.computer.nowhere}</p>
<div>
  <button type="button" class="button quiet" onclick={() => declareComputer(other)}>
    {words.computer.switch[other]}
  </button>
  <Confirm {...words.clear} onconfirm={clearData} />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
  }

  button {
    margin-inline: calc(-1 * var(--space-2));
    color: var(--muted);
    font-size: var(--text-small);
    text-decoration: underline;
    text-underline-offset: 3px;
  }
</style>
