<!-- @component How a task reacts, as sentences. Only those that it has are shown, and one button adds another. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Setting, SkeletonTask } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import Blank from '@/features/rules/Blank.svelte';
  import { entries } from '@/features/settings/entries.svelte';
  import Pick from '@/features/settings/Pick.svelte';
  import { offersFor, settingAt } from '@/features/settings/schema';
  import { words } from '@/wording/skeleton-editor';

  interface Props {
    path: string[];
    task: SkeletonTask;
    onset: (field: keyof SkeletonTask, value: unknown) => void;
  }

  const { path, task, onset }: Props = $props();

  const KEYS = ['after_any', 'when', 'while', 'meanwhile', 'optional'] as const;
  type Key = (typeof KEYS)[number];

  /** The key whose sentence has been asked for, and is still to be filled in. */
  let wanted = $state<Key>();
  let list: HTMLElement;

  const clauses = $derived(
    KEYS.flatMap((key) => {
      const setting = settingAt([...path, key]);
      const isSaid = key === wanted || [task[key] || []].flat().length > 0;
      return setting ? [{ key, setting, isSaid, ...words.clauses[key] }] : [];
    }),
  );
  const unsaid = $derived(
    clauses
      .filter(({ key, isSaid }) => !isSaid && allowed.unlocks(...path, key))
      .filter(
        ({ key, setting }) =>
          key === 'optional' || offersFor(setting.shape, [...path, key], entries).length > 0,
      )
      .map(({ key, title, setting }) => ({ name: key, title, meaning: setting.meaning })),
  );

  const lastControl = (key: Key) =>
    [...list.querySelectorAll<HTMLElement>(`[data-key="${key}"] [popovertarget]`)].at(-1);

  /** The schema's titles are made for labels. */
  function inSentence({ shape, ...setting }: Setting, title: string): Setting {
    if (shape.kind !== 'choice') return { ...setting, title, shape };
    const offers = shape.offers.map((offer) => ({ ...offer, title: offer.title.toLowerCase() }));
    return { ...setting, title, shape: { ...shape, offers } };
  }

  async function say(key: Key) {
    if (key === 'optional') return set(key, true);
    wanted = key;
    await tick();
    lastControl(key)?.focus();
    lastControl(key)?.click();
  }

  async function set(key: Key, value: unknown) {
    onset(key, value);
    wanted = undefined;
    // The word that had the focus may have gone, or its whole sentence.
    await tick();
    if (document.activeElement === document.body)
      (lastControl(key) ?? list.querySelector<HTMLElement>('.more [popovertarget]'))?.focus();
  }
</script>

<div class="clauses" bind:this={list}>
  {#each clauses.filter(({ isSaid }) => isSaid) as { key, setting, title, start } (key)}
    <div class="sentence" data-key={key}>
      <span class="hint">{start}</span>
      {#if key !== 'optional'}
        <Blank
          path={[...path, key]}
          setting={inSentence(setting, title)}
          onchange={(value) => set(key, value)}
        />
      {:else if allowed.unlocks(...path, key)}
        <Pick
          label={title}
          chosen={words.optional}
          offers={[words.optional, words.needed]}
          onpick={(name) => name === words.needed.name && set(key, null)}
        />
      {:else}
        <b>{words.optional.title}</b>
      {/if}
    </div>
  {/each}
  {#if unsaid.length > 0}
    <div class="more">
      <Pick label={words.more} prompt={words.more} offers={unsaid} onpick={(key) => say(key as Key)} />
    </div>
  {/if}
</div>

<style>
  .sentence {
    line-height: 31px;
  }

  .sentence + .more {
    margin-top: var(--space-1);
  }

  .clauses:not(:has(div)) {
    display: none;
  }
</style>
