<!-- @component The scenario as it stands, or any preset in its place. -->
<script lang="ts">
  import { presets } from '@/engine/presets';
  import { wording } from '@/wording';
  import { words } from '@/wording/lab';
  import { presetOf } from './settings';

  interface Props {
    /** A preset's id, or else the text of another scenario. */
    source: string;
    title: string;
    isEdited?: boolean;
    onpick: (preset: string) => void;
  }

  const { source, title, isEdited = false, onpick }: Props = $props();

  const id = $derived(isEdited ? undefined : presetOf(source));
</script>

<select
  aria-label={words.form.scenario}
  value={id ?? ''}
  onchange={({ currentTarget }) => onpick(currentTarget.value)}
>
  {#if !id}
    <option value="">{isEdited ? words.form.edited(title) : title}</option>
  {/if}
  {#each Map.groupBy(presets(), ([, { game }]) => game) as [game, entries] (game)}
    <optgroup label={wording.games[game]}>
      {#each entries as [id, { title }] (id)}
        <option value={id}>{title}</option>
      {/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    width: 100%;
  }
</style>
