<!-- @component Says that a new skeleton, task or rule is not in the game yet, and adds it or gives it up. -->
<script lang="ts">
  import type { Problem } from '@/engine/types';
  import Problems from '@/ui/Problems.svelte';
  import { wording } from '@/wording';
  import { entries } from './entries.svelte';

  interface Props {
    path: string[];
    /** The bar has gone, and the focus needs another place. */
    onclose: () => void;
  }

  const { path, onclose }: Props = $props();

  const words = wording.editors.addition;
  let problems = $state<Problem[]>([]);

  function confirm() {
    problems = entries.confirm(path);
    if (problems.length === 0) onclose();
  }

  function cancel() {
    entries.cancel(path);
    onclose();
  }
</script>

<div class="bar">
  <Problems {problems} />
  <div>
    <p role="status">{words.pending}</p>
    <button type="button" class="button" onclick={cancel}>{words.cancel}</button>
    <button type="button" class="button primary" onclick={confirm}>{words.confirm}</button>
  </div>
</div>

<style>
  .bar {
    display: grid;
    position: sticky;
    bottom: 0;
    z-index: 3;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border-radius: var(--radius-control);
    background: color-mix(in srgb, var(--gold) 16%, var(--panel));
    font-size: var(--text-small);
  }

  .bar > div:last-child {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  p {
    flex: 1;
    line-height: 1.25;
  }
</style>
