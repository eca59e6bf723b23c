<!-- @component A labelled field for a line of text or a whole number. It reports on Enter, or when left. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string | number;
    onenter: (text: string) => void;
  }

  const { label, value, onenter, ...attributes }: Props = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.reportValidity()) onenter(input.value);
  }
</script>

<label class="field">
  <span class="hint">{label}</span>
  <input
    type={typeof value === 'number' ? 'number' : 'text'}
    required={typeof value === 'number'}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    {value}
    {onchange}
    {...attributes}
  >
</label>
