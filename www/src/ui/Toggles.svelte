<!-- @component A labelled set of words, any number of which can be on. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    label: string;
    options: string[];
    chosen: string[];
    onchange: (chosen: string[]) => void;
  }

  const { label, options, chosen, onchange }: Props = $props();
</script>

<fieldset>
  <legend class="hint">{label}</legend>
  {#each options as option (option)}
    {const on = $derived(chosen.includes(option))}
    <button
      type="button"
      class={['button', { primary: on }]}
      aria-pressed={on}
      onclick={() => onchange(on ? chosen.filter((other) => other !== option) : [...chosen, option])}
    >
      {#if on}
        <Check size={13} />
      {/if}
      {option}
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    --control-height: 1.75rem;
    --label-width: 6.8rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    position: relative;
    min-width: 0;
    margin: 0;
    padding: 0 0 0 var(--label-width);
    border: 0;
  }

  legend {
    position: absolute;
    left: 0;
    padding: 0;
    line-height: var(--control-height);
  }

  button {
    gap: var(--space-1);
    padding: 0 var(--space-2);
    border-radius: 14px;
    font-size: var(--text-small);
  }
</style>
