<!-- @component A labelled drop-down. It always shows `value`, so a choice that is refused snaps back. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    value: Value;
    options: readonly Value[];
    /** The words for an option. */
    show?: (option: Value) => string;
    onpick: (option: Value) => void;
  }

  const { label, value, options, show = (option) => option, onpick }: Props = $props();

  const id = $props.id();

  function onchange({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    onpick(select.value as Value);
    select.value = value;
  }
</script>

<div class="field">
  <label class="hint" for={id}>{label}</label>
  <select {id} {value} {onchange}>
    {#each options.includes(value) ? options : [value, ...options] as option (option)}
      <option value={option}>{show(option)}</option>
    {/each}
  </select>
</div>
