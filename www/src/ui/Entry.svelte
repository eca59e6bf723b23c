<!-- @component A labelled field for a line of text or a whole number. One that is refused snaps back to `value`. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { entering } from './entering';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string | number;
    onenter: (text: string) => void;
  }

  const { label, value, onenter, ...attributes }: Props = $props();

  /** What the browser had against the last entry. */
  let complaint = $state('');

  function enter(field: HTMLInputElement) {
    complaint = field.validationMessage;
    if (!complaint) onenter(field.value);
  }
</script>

<div>
  <label class="field">
    <span class="hint">{label}</span>
    <input
      type={typeof value === 'number' ? 'number' : 'text'}
      required={typeof value === 'number'}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      {value}
      {...entering(() => value, enter)}
      {...attributes}
    >
  </label>
  {#if complaint}
    <p role="alert">{complaint}</p>
  {/if}
</div>

<style>
  div {
    min-width: 0;
  }

  p {
    color: var(--trouble);
    font-size: var(--text-small);
    line-height: 1.25;
  }
</style>
