<!-- @component Looks like a quiet button, and opens the list of the settings that can be varied. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Scenario } from '@/engine/types';
  import { type Knob, knobsOf } from './settings';

  interface Props {
    label: string;
    scenario: Scenario;
    /** The paths to leave out. */
    taken: string[][];
    onpick: (knob: Knob) => void;
    /** One more choice, at the top. */
    extra?: { label: string; onpick: () => void };
  }

  const { label, scenario, taken, onpick, extra }: Props = $props();

  const keyOf = (path: string[]) => path.join('.');
  const knobs = $derived(knobsOf(scenario).filter(({ path }) => !taken.map(keyOf).includes(keyOf(path))));

  function onchange({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    const knob = knobs.find(({ path }) => keyOf(path) === select.value);
    select.value = '';
    if (knob) onpick(knob);
    else extra?.onpick();
  }
  /** On a closed list an arrow or a letter would pick at once, so they open it. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLSelectElement }) {
    if (event.ctrlKey || event.metaKey || !/^(Arrow.*|Page.*|Home|End|\S)$/.test(event.key)) return;
    try {
      event.currentTarget.showPicker();
      event.preventDefault();
    } catch {
      // Not in a frame from another origin, nor in every browser. Space opens it there.
    }
  }
</script>

<div>
  <Plus size={14} />
  <select aria-label={label} {onchange} {onkeydown}>
    <option value="" hidden>{label}</option>
    {#if extra}
      <option>{extra.label}</option>
    {/if}
    {#each Map.groupBy(knobs, ({ group }) => group) as [group, members] (group)}
      <optgroup label={group}>
        {#each members as { path, title, meaning } (keyOf(path))}
          <option value={keyOf(path)} title={meaning}>{title}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
</div>

<style>
  div {
    --control-height: 1.75rem;
    display: flex;
    position: relative;
    align-items: center;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 570;
  }

  div > :global(svg) {
    position: absolute;
    left: 4px;
    pointer-events: none;
  }

  select {
    width: 100%;
    padding: 0 0 0 24px;
    border: 0;
    background: var(--panel);
  }

  select:hover {
    background-image: linear-gradient(var(--hover) 0 0);
  }

  option,
  optgroup {
    color: var(--ink);
  }
</style>
