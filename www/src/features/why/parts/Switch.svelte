<!-- @component Picks one of a few. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    value: Value;
    options: readonly Value[];
    show?: (option: Value) => string;
    onpick: (option: Value) => void;
  }

  const { label, value, options, show = (option) => option, onpick }: Props = $props();
</script>

<fieldset aria-label={label}>
  {#each options as option (option)}
    <button type="button" aria-pressed={option === value} onclick={() => onpick(option)}>
      {show(option)}
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex: none;
    min-width: 0;
    margin: 0;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
  }

  button {
    flex: 1;
    padding: 3px 9px;
    border-radius: 6px;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 570;
    text-align: center;
    white-space: nowrap;
  }

  button:hover {
    color: var(--ink);
  }

  button[aria-pressed="true"] {
    background: var(--ink);
    color: var(--panel);
  }
</style>
