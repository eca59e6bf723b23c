<!-- @component A number with its unit. It always shows `value`, so one that is refused snaps back. -->
<script lang="ts">
  import type { Shape } from '@/engine/types';
  import { entering } from '@/ui/entering';

  interface Props {
    label: string;
    shape: Omit<Extract<Shape, { kind: 'number' }>, 'kind'>;
    value?: number;
    /** What counts while it is empty. */
    inherited?: number;
    /** Whether it stands in a sentence. */
    inline?: boolean;
    /** Null if the field was emptied. */
    onenter: (value: number | null) => void;
  }

  const { label, shape, value, inherited, inline = false, onenter }: Props = $props();

  /** It runs ahead of `value` while the slider is dragged. */
  let shown = $derived(value);

  const isShare = $derived(!shape.whole && shape.least >= 0 && shape.most <= 1);

  function enter(input: HTMLInputElement) {
    if (!input.validity.badInput) onenter(input.value === '' ? null : input.valueAsNumber);
    shown = value;
  }

  const handlers = entering(() => value, enter);
</script>

<span class={{ inline }}>
  {#if isShare && !inline}
    <input
      type="range"
      aria-label={label}
      min={shape.least}
      max={shape.most}
      step="0.01"
      {value}
      oninput={(event) => (shown = event.currentTarget.valueAsNumber)}
      onchange={handlers.onchange}
    >
  {/if}
  <input
    type="number"
    aria-label={shape.unit ? `${label} (${shape.unit})` : label}
    min={shape.least}
    max={shape.most}
    step={shape.whole ? 1 : 'any'}
    placeholder={String(inherited ?? '–')}
    value={shown}
    {...handlers}
  >
  {#if shape.unit || !inline}
    <span class="unit" aria-hidden="true">{shape.unit}</span>
  {/if}
</span>

<style>
  span {
    display: inline-flex;
    gap: 6px;
    align-items: center;
  }

  [type="number"] {
    width: 4.25rem;
    text-align: end;
    appearance: textfield;
  }

  [type="number"]::-webkit-inner-spin-button {
    display: none;
  }

  [type="range"] {
    width: 6.25rem;
    margin: 0;
    padding: 0;
    border: 0;
    accent-color: var(--crew);
  }

  span:not(.inline) > .unit {
    width: 1.5rem;
    color: var(--muted);
    font-size: var(--text-small);
  }

  .inline {
    --control-height: 1.625rem;
    gap: var(--space-1);
  }

  .inline [type="number"] {
    width: 3.25rem;
    border-radius: 7px;
    font-weight: 600;
    text-align: center;
  }
</style>
