<!-- @component A row's mark. It is kept as it is typed, and an empty field returns to the proposal. -->
<script lang="ts">
  import type { SheetRow } from '@/engine/types';
  import { words } from '@/wording/marking';
  import type { EditedMarks } from './edited-marks.svelte';

  interface Props {
    row: SheetRow;
    place: number;
    name: string;
    points: number;
    edited: EditedMarks;
  }

  const { row, place, name, points, edited }: Props = $props();

  /** Until the field is left: its text, and the mark before. "15" out of 3 must not leave the "1" behind. */
  let typing = $state.raw<{ text: string; before: number | null }>();
  let isRefused = $state(false);

  const id = $props.id();
  const proposed = $derived(row.problem === null ? row.mark : null);
  const mark = $derived(edited.all[place] ?? null);

  function oninput({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) {
    typing = { text: value, before: typing ? typing.before : mark };
    const text = value.trim().replace(',', '.');
    const typed = text === '' || text === '.' ? null : Number(text);
    isRefused = typed !== null && !(/^[\d.]+$/.test(text) && edited.isMark(typed));
    edited.set(place, isRefused ? typing.before : typed === proposed ? null : typed);
  }
</script>

<input
  type="text"
  inputmode="decimal"
  autocomplete="off"
  aria-label={words.markOf(name)}
  aria-invalid={isRefused && typing !== undefined}
  aria-describedby={isRefused ? id : undefined}
  value={typing?.text ?? String(mark ?? proposed ?? '')}
  {oninput}
  onblur={() => (typing = undefined)}
  onchange={() => (typing = undefined)}
>
<span class="hint">{words.outOf(points)}</span>
{#if isRefused}
  <p {id} role="alert">{words.range(points)}</p>
{:else if mark !== null && proposed !== null}
  <p class="hint">{words.proposed(proposed)}</p>
{/if}

<style>
  input {
    --control-height: 30px;
    width: 3.25rem;
    padding-inline: 2px;
    font-weight: 650;
    text-align: center;
  }

  [aria-invalid="true"] {
    border-color: var(--trouble);
  }

  [role="alert"] {
    max-width: 6rem;
    color: var(--trouble);
    font-size: var(--text-small);
    line-height: 1.25;
    white-space: normal;
  }
</style>
