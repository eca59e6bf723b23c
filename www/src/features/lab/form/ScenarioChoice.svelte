<!-- @component The scenario as it stands, or any preset in its place. -->
<script lang="ts">
  import { presets } from '@/engine/presets';
  import { wording } from '@/wording';
  import { words } from '@/wording/lab';

  interface Props {
    /** A preset's id, or else the text of another scenario. */
    source: string;
    title: string;
    isEdited?: boolean;
    onpick: (preset: string) => void;
  }

  const { source, title, isEdited = false, onpick }: Props = $props();

  const id = $derived(source.replace(/@\d+$/, ''));
  const isPreset = $derived(presets().has(id) && !isEdited);
</script>

<select
  aria-label={words.form.scenario}
  value={isPreset ? id : ''}
  onchange={({ currentTarget }) => onpick(currentTarget.value)}
>
  {#if !isPreset}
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
