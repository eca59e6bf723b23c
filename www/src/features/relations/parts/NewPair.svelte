<!-- @component Picks two parties, and then the roles that the first holds toward the second. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { game } from '@/engine/game.svelte';
  import { selection } from '@/features/selection.svelte';
  import { titled, wording } from '@/wording';
  import { pairOf } from './pairs.svelte';
  import RoleMenu from './RoleMenu.svelte';

  const { close }: { close: () => void } = $props();

  const words = wording.relations;
  const ends = $state(
    untrack(() => ({
      who: selection.agent ?? game.cast.agents[0]?.name ?? '',
      toward: game.cast.teams[0]?.name ?? '',
    })),
  );
</script>

<div>
  {#each ['who', 'toward'] as const as end (end)}
    <label class="field">
      <span class="hint">{words.ends[end]}</span>
      <select bind:value={ends[end]}>
        <optgroup label={words.agents}>
          {#each game.cast.agents as { name } (name)}
            <option>{name}</option>
          {/each}
        </optgroup>
        <optgroup label={words.teams}>
          {#each game.cast.teams as { name } (name)}
            <option value={name}>{titled(name)}</option>
          {/each}
        </optgroup>
      </select>
    </label>
  {/each}
</div>
<RoleMenu pair={pairOf(ends.who, ends.toward)} {close} />

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    max-width: 19rem;
    padding: 6px 10px;
  }
</style>
