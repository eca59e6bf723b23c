<!-- @component A rule's or a task's conditions, as part of a sentence. -->
<script lang="ts">
  import type { Offer } from '@/engine/types';
  import Amount from '@/features/settings/Amount.svelte';
  import Pick from '@/features/settings/Pick.svelte';
  import { offerOf } from '@/features/settings/schema';
  import { wording } from '@/wording';

  interface Props {
    label: string;
    conditions: string[];
    offers: Offer[];
    onchange: (conditions: string[]) => void;
  }

  const { label, conditions, offers, onchange }: Props = $props();

  const words = wording.editors;
  const SECONDS = { whole: false, least: 0, most: 3600, unit: 's' };
  /** How the scenario writes an opposite, and a time. */
  const opposite = (test: string) => `not ${test}`;
  const PARTS = /^\s*(?<not>not\s+)?(?:(?<timed>after)\s+(?<seconds>[\d.+-]\S*)|(?<test>.*?))\s*$/s;
</script>

{#each conditions as condition, index (index)}
  {const { not = '', timed, seconds, test = '' } = $derived(PARTS.exec(condition)?.groups ?? {})}
  {const offer = $derived(offerOf(timed ?? test, offers))}
  {const replace = (...written: string[]) => onchange(conditions.toSpliced(index, 1, ...written))}
  {index > 0 ? ` ${words.and} ` : ''}
  <span class={{ timed }}>
    <Pick
      {label}
      chosen={not ? { ...offer, name: condition, title: `${words.not} ${offer.title}` } : offer}
      {offers}
      onpick={(name) => replace(name)}
      onpickOpposite={(name) => replace(opposite(name))}
      onremove={() => replace()}
    />
    {#if timed}
      <Amount
        inline
        label={words.seconds}
        shape={SECONDS}
        value={Number(seconds)}
        onenter={(time) => (time === null ? replace() : replace(`${not}${timed} ${time}`))}
      />
    {/if}
  </span>
{/each}
<Pick
  {label}
  offers={offers.filter(({ name }) => !conditions.includes(name) && !conditions.includes(opposite(name)))}
  onpick={(name) => onchange([...conditions, name])}
  onpickOpposite={(name) => onchange([...conditions, opposite(name)])}
/>

<style>
  /* A time stays with its word. */
  .timed {
    display: inline-flex;
    gap: var(--space-1);
    align-items: baseline;
  }
</style>
