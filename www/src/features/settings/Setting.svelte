<!-- @component The control for any one key of the scenario. Its label, range, unit and help are the schema's. -->
<script lang="ts">
  import { change } from '@/engine/changes';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import { attempt } from '@/engine/problems';
  import type { Change, Problem } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import { entering } from '@/ui/entering';
  import Problems from '@/ui/Problems.svelte';
  import { capitalised, wording } from '@/wording';
  import { restart, tryEdit } from '@/work/editing';
  import Amount from './Amount.svelte';
  import { factsOf } from './facts';
  import Help from './Help.svelte';
  import Amounts from './parts/Amounts.svelte';
  import Ranking from './parts/Ranking.svelte';
  import TypeRankings from './parts/TypeRankings.svelte';
  import { inheritedAt, offersAt, settingAt, valueAt } from './schema';

  interface Props {
    path: string[];
    /** In place of the schema's. */
    title?: string;
    /** Narrows the words on offer. */
    only?: string[];
  }

  const { path, title, only }: Props = $props();

  let problems = $state<Problem[]>([]);
  /** A change that has been held back, since it would end the game. */
  let fatal = $state.raw<Change>();

  const setting = $derived(settingAt(path));
  const label = $derived(title ?? (setting?.title || capitalised(path.at(-1) ?? '')));
  const value = $derived(valueAt(path) ?? setting?.default ?? undefined);
  const offers = $derived(offersAt(path).filter(({ name }) => only?.includes(name) ?? true));

  function set(value: unknown, ...keys: string[]) {
    const wanted = change([...path, ...keys], value);
    if (value === null && valueAt(wanted.path) === undefined) return;
    fatal = !allowed.restartsOnEdit && core.wouldEnd([wanted]) ? wanted : undefined;
    if (fatal) problems = [{ message: wording.editors.wouldEnd(value ?? undefined), key: null, at: null }];
    else if (setting?.needs_restart) restartWith(wanted);
    else problems = tryEdit(wanted);
  }

  function restartWith(wanted: Change) {
    fatal = undefined;
    problems = attempt(() => restart(game.seed, [wanted]));
  }

  /** A choice that is refused snaps back. */
  function onchange({ currentTarget: field }: { currentTarget: HTMLSelectElement }) {
    set(field.value);
    field.value = String(value ?? '');
  }

  function toggle({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
    set(box.checked);
    box.checked = value === true;
  }
</script>

{#if setting && allowed.unlocks(...path)}
  {const { shape, meaning } = $derived(setting)}
  <fieldset aria-label={label}>
    <div class="row">
      <span class={{ heading: shape.kind === 'list' || shape.kind === 'named' }}>
        <Help
          title={label}
          {meaning}
          offers={shape.kind === 'choice' ? offers : []}
          facts={factsOf(setting)}
          {path}
        />
        {#if setting.needs_restart && !allowed.restartsOnEdit}
          <span class="hint">{wording.editors.restartMark}</span>
        {/if}
      </span>
      {#if shape.kind === 'number'}
        <Amount
          {label}
          {shape}
          value={value as number | undefined}
          inherited={inheritedAt(path)}
          onenter={set}
        />
      {:else if shape.kind === 'switch'}
        <input type="checkbox" aria-label={label} checked={value === true} onchange={toggle}>
      {:else if shape.kind === 'choice' || (shape.kind === 'text' && shape.names)}
        <select aria-label={label} {value} {onchange}>
          {#each offers as { name, title } (name)}
            <option value={name}>{capitalised(title)}</option>
          {/each}
        </select>
      {:else if shape.kind === 'text'}
        <input
          type={/^#[\da-f]{6}$/i.test(String(value)) ? 'color' : 'text'}
          aria-label={label}
          {value}
          {...entering(
            () => String(value ?? ''),
            (field) => set(field.value),
          )}
        >
      {/if}
    </div>
    {#if shape.kind === 'list'}
      <Ranking {label} ranked={(value ?? []) as string[]} {offers} onchange={set} />
    {:else if shape.kind === 'named' && shape.of.shape.kind === 'list'}
      <TypeRankings {path} types={offers} onchange={(type, ranked) => set(ranked, type)} />
    {:else if shape.kind === 'named'}
      <Amounts {path} entry={shape.of} {offers} onchange={(name, amount) => set(amount, name)} />
    {/if}
    <Problems {problems} />
    {#if fatal}
      <button type="button" class="button" onclick={() => fatal && restartWith(fatal)}>
        {wording.text.restart}
      </button>
    {/if}
  </fieldset>
{/if}

<style>
  fieldset {
    --control-height: 1.875rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .row {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    min-height: calc(var(--control-height) + 4px);
  }

  .heading {
    font-weight: 650;
  }

  /* In line with the numbers, whose units stand to their right. */
  select,
  input {
    flex: none;
    margin-inline-end: calc(1.5rem + 6px);
  }

  select,
  [type="text"] {
    width: calc(10.5rem + 6px);
  }

  [type="color"] {
    width: 4.25rem;
    padding: 2px 4px;
  }
</style>
