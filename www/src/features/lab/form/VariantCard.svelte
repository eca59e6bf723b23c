<!-- @component One variant: its name, and how it differs. -->
<script lang="ts">
  import { presets } from '@/engine/presets';
  import type { Change, Scenario, Variant } from '@/engine/types';
  import { entering } from '@/ui/entering';
  import { capitalised } from '@/wording';
  import { words } from '@/wording/lab';
  import Badge from '../parts/Badge.svelte';
  import { letterOf } from '../parts/series';
  import KnobName from './KnobName.svelte';
  import Removable from './Removable.svelte';
  import ScenarioChoice from './ScenarioChoice.svelte';
  import SettingPicker from './SettingPicker.svelte';
  import { knobAt, nameOf, scenarioOf } from './settings';
  import { bare, otherValue } from './values';

  interface Props {
    variant: Variant;
    place: number;
    /** The experiment's. */
    scenario: Scenario;
    /** The paths of the experiment's sweeps. */
    swept: string[][];
    onchange: (variant: Variant) => void;
    onremove?: () => void;
  }

  const { variant, place, scenario: common, swept, onchange, onremove }: Props = $props();

  const title = $derived(words.form.variant(letterOf(place)));
  const scenario = $derived((variant.scenario !== null && scenarioOf(variant.scenario, [])) || common);

  /** A name that the user has not chosen follows the changes. */
  function update(edits: Partial<Variant>) {
    const next = { ...variant, ...edits };
    const isOwnName = variant.name !== nameOf(variant, place, scenario);
    onchange(isOwnName ? next : { ...next, name: nameOf(next, place, scenario) });
  }

  function playAnother() {
    const isOther = ([, own]: [string, Scenario]) => own.game === common.game && own.title !== common.title;
    update({ scenario: [...presets()].find(isOther)?.[0] ?? null });
  }
</script>

{#snippet changed({ path, value }: Change, index: number)}
  {const knob = $derived(knobAt(path, scenario))}
  {const set = ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLSelectElement }) =>
    update({ changes: variant.changes.with(index, { path, value: currentTarget.value }) })}
  <Removable name={knob.title} onremove={() => update({ changes: variant.changes.toSpliced(index, 1) })}>
    <KnobName {knob} />
  </Removable>
  {#if knob.offers?.some(({ name }) => name === bare(value))}
    <select aria-label={knob.title} value={bare(value)} onchange={set}>
      {#each knob.offers as { name, title } (name)}
        <option value={name}>{capitalised(title)}</option>
      {/each}
    </select>
  {:else if knob.number}
    {const { least, most, whole } = $derived(knob.number)}
    <input
      type="number"
      aria-label={knob.title}
      min={least}
      max={most}
      step={whole ? 1 : 'any'}
      {value}
      onchange={set}
    >
  {:else}
    <input type="text" aria-label={knob.title} spellcheck="false" {value} onchange={set}>
  {/if}
  {#if swept.some((own) => own.join() === path.join())}
    <p class="hint">{words.form.keepsValue}</p>
  {/if}
{/snippet}

<fieldset aria-label={title}>
  <Removable name={title} {onremove}>
    <Badge series={place} />
    <input
      class="name"
      type="text"
      aria-label={words.form.name(letterOf(place))}
      value={variant.name}
      {...entering(
        () => variant.name,
        ({ value }) => onchange({ ...variant, name: value.trim() || nameOf(variant, place, scenario) }),
      )}
    >
  </Removable>
  {#if variant.scenario !== null}
    <Removable name={words.form.scenario} onremove={() => update({ scenario: null })}>
      <ScenarioChoice
        source={variant.scenario}
        title={scenario.title}
        onpick={(scenario) => update({ scenario })}
      />
    </Removable>
  {/if}
  {#each variant.changes as change, index (index)}
    {@render changed(change, index)}
  {/each}
  <SettingPicker
    label={words.form.addChange}
    {scenario}
    taken={variant.changes.map(({ path }) => path)}
    onpick={(knob) => update({ changes: [...variant.changes, { path: knob.path, value: otherValue(knob) }] })}
    extra={variant.scenario === null ? { label: words.form.otherScenario, onpick: playAnother } : undefined}
  />
</fieldset>

<style>
  fieldset {
    --control-height: 1.875rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    min-width: 0;
    margin: 0;
    padding: 6px var(--space-2) var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
  }

  .name {
    flex: 1;
    padding: 0 var(--space-1);
    border-color: transparent;
    font-weight: 600;
    font-variant-numeric: normal;
    text-overflow: ellipsis;
  }

  .name:hover {
    border-color: var(--line);
  }
</style>
