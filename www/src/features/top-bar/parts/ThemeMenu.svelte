<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Contrast from '@lucide/svelte/icons/contrast';
  import { textView } from '@/features/stage/text-view.svelte';
  import Popover from '@/ui/Popover.svelte';
  import { THEMES, theme } from '@/ui/theme.svelte';
  import { wording } from '@/wording';

  const words = wording.theme;
</script>

<Popover class="button quiet" aria-label={words.label} title={words.label}>
  {#snippet face()}
    <Contrast size={17} />
  {/snippet}
  {#snippet panel(close)}
    {#each THEMES as name (name)}
      <button
        type="button"
        class="item"
        aria-current={theme.name === name}
        onclick={() => {
          theme.choose(name);
          close();
        }}
      >
        <span>
          <b>{words[name]}</b>
          {#if name === 'projector'}
            <span class="hint">{words.aboutProjector}</span>
          {/if}
        </span>
        {#if theme.name === name}
          <Check size={16} />
        {/if}
      </button>
    {/each}
    <hr>
    <button
      type="button"
      class="item"
      aria-pressed={textView.chosen}
      onclick={() => {
        textView.toggle();
        close();
      }}
    >
      <span><b>{words.text}</b> <span class="hint">{words.aboutText}</span></span>
      {#if textView.chosen}
        <Check size={16} />
      {/if}
    </button>
  {/snippet}
</Popover>

<style>
  hr {
    margin: 6px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  .item > span {
    display: grid;
    flex: 1;
    max-width: 17rem;
  }
</style>
