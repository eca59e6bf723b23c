<!-- @component One key of a rule or a task, as the words that stand for it in a sentence. -->
<script lang="ts">
  import type { Setting } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import Amount from '@/features/settings/Amount.svelte';
  import { entries } from '@/features/settings/entries.svelte';
  import Pick from '@/features/settings/Pick.svelte';
  import { offerOf, offersFor, valueAt } from '@/features/settings/schema';
  import { wording } from '@/wording';
  import Conditions from './Conditions.svelte';

  interface Props {
    path: string[];
    setting: Setting;
    /** Null takes the key out. */
    onchange: (value: unknown) => void;
  }

  const { path, setting, onchange }: Props = $props();

  const { shape, title: label, required } = $derived(setting);
  const value = $derived(valueAt(path, entries.scenarioAt(path)));
  const list = $derived([value ?? []].flat() as string[]);
  const offers = $derived(offersFor(shape, path, entries));
  const others = $derived(offers.filter(({ name }) => !list.includes(name)));
  const holdsConditions = $derived(
    shape.kind === 'list' &&
      shape.of.shape.kind === 'text' &&
      (shape.of.shape.names === 'condition' || shape.of.shape.names === 'task-condition'),
  );
  /** The same in plain words, where a lesson locks it. */
  const fixed = $derived.by(() => {
    if (shape.kind === 'switch') return wording.rules.ways[Number(value === true)];
    if (shape.kind === 'number') return `${value ?? '–'} ${shape.unit}`.trim();
    const isChoice = shape.kind === 'list' && !holdsConditions;
    return list
      .map((name) => offerOf(name, offers).title)
      .join(` ${wording.editors[isChoice ? 'or' : 'and']} `);
  });
</script>

{#if !allowed.unlocks(...path)}
  <b>{fixed}</b>
{:else if shape.kind === 'number'}
  <Amount inline {label} {shape} value={value as number | undefined} onenter={onchange} />
{:else if shape.kind === 'switch'}
  {const ways = wording.rules.ways.map((name) => offerOf(name, []))}
  <Pick
    {label}
    chosen={ways[Number(value === true)]}
    offers={ways}
    onpick={(name) => onchange(name === ways[1]?.name || null)}
  />
{:else if holdsConditions}
  <Conditions {label} conditions={list} {offers} {onchange} />
{:else if shape.kind === 'list' || shape.kind === 'one_or_list'}
  {#each list as name, index (index)}
    {index > 0 ? ` ${wording.editors[shape.kind === 'list' ? 'or' : 'and']} ` : ''}
    <Pick
      {label}
      chosen={offerOf(name, offers)}
      offers={offers.filter((offer) => offer.name === name || others.includes(offer))}
      onpick={(other) => onchange(list.with(index, other))}
      onremove={required && list.length === 1 ? undefined : () => onchange(list.toSpliced(index, 1))}
    />
  {/each}
  {#if others.length > 0}
    <Pick {label} offers={others} onpick={(name) => onchange([...list, name])} />
  {/if}
{:else}
  <Pick
    {label}
    chosen={list[0] === undefined ? undefined : offerOf(list[0], offers)}
    {offers}
    onpick={onchange}
    onremove={required || value === undefined ? undefined : () => onchange(null)}
  />
{/if}
