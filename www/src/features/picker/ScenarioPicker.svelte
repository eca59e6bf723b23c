<!-- @component Names the scenario, and opens the list of presets. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { game } from '@/engine/game.svelte';
  import Popover from '@/ui/Popover.svelte';
  import { wording } from '@/wording';
  import PresetList from './parts/PresetList.svelte';
</script>

<div>
  <Popover class="button" data-opens="work" title={wording.picker.label}>
    {#snippet face()}
      <span class="unseen">{wording.picker.label}</span>
      <b>{wording.games[game.scenario.game]}</b>
      <span class="title">{game.scenario.title}</span>
      {#if game.origin && !game.preset}
        <span class="edited">{wording.picker.edited}</span>
      {/if}
      <ChevronDown size={15} />
    {/snippet}
    {#snippet panel(close)}
      <PresetList onpicked={close} />
    {/snippet}
  </Popover>
</div>

<style>
  div {
    min-width: 0;
  }

  div > :global(button) {
    max-width: 100%;
  }

  b,
  .title {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .title {
    flex-shrink: 1000;
    max-width: 24rem;
    color: var(--muted);
    font-weight: 400;
  }

  .edited {
    padding: 1px 7px;
    border-radius: 9px;
    background: var(--crew-wash);
    color: var(--crew);
    font-size: var(--text-tiny);
  }

  @media (width < 760px), (height < 500px) {
    .title,
    .edited {
      display: none;
    }
  }
</style>
