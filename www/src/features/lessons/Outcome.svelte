<!-- @component A tick, a cross or an empty ring, with its meaning for screen readers. -->
<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';

  /** Leave `label` out where the words beside it say the same. */
  const { good, label }: { good?: boolean | null; label?: string } = $props();

  const Icon = $derived(good ? CircleCheck : good === false ? CircleX : Circle);
</script>

<span class={['outcome', { good, bad: good === false }]}>
  <Icon size={17} />
  {#if label}
    <span class="unseen">{label}:</span>
  {/if}
</span>

<style>
  .outcome {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    height: 1lh;
    color: var(--stroke);
  }

  .good {
    color: var(--crew);
  }

  .bad {
    color: var(--trouble);
  }
</style>
