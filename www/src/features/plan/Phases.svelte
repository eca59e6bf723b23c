<!-- @component ARA's five phases, and the one that a plan is in. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Phase } from '@/engine/types';
  import { wording } from '@/wording';

  const { phase }: { phase: Phase } = $props();

  const reached = $derived(Object.keys(wording.phases).indexOf(phase));
</script>

<ol aria-label={wording.plan.phases}>
  {#each Object.values(wording.phases) as { name, meaning }, index (name)}
    <li class={{ passed: index < reached }} aria-current={index === reached && 'step'} title={meaning}>
      {name}
      {#if index < reached}
        <Check size={11} strokeWidth={3} />
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: var(--space-1);
  }

  li {
    --bar: var(--line);
    color: var(--muted);
    font-size: var(--text-small);
    white-space: nowrap;
  }

  li::before {
    content: "";
    display: block;
    height: 4px;
    margin-bottom: 5px;
    border-radius: 2px;
    background: var(--bar);
    transition: background 0.3s;
  }

  .passed {
    --bar: var(--stroke);
  }

  [aria-current="step"] {
    --bar: var(--crew);
    color: var(--crew);
    font-weight: 650;
  }
</style>
