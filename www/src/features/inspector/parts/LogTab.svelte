<!-- @component What has happened, newest first. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { selection } from '@/features/selection.svelte';
  import Lines from '@/features/story/Lines.svelte';
  import Section from '@/ui/Section.svelte';
  import { wording } from '@/wording';

  const PAGE = 100;

  /** A horde fills a page in two seconds, and each new line is dear to lay out. */
  const FIRST_OF_HORDE = 25;

  let shown = $state(game.isHorde ? FIRST_OF_HORDE : PAGE);
  let narrowed = $state(false);

  const about = $derived(narrowed ? selection.agent : undefined);
  const lines = $derived(
    about ? game.lines.filter((line) => line.sentence.some((span) => span.text === about)) : game.lines,
  );
</script>

<Section title={wording.log.title} aside={wording.log.order}>
  {#snippet action()}
    {#if selection.agent}
      <label class="hint"
        ><input type="checkbox" bind:checked={narrowed}>{wording.log.only(selection.agent)}</label
      >
    {/if}
  {/snippet}
  <Lines lines={lines.slice(-shown)} />
  {#if lines.length === 0}
    <p class="hint">{wording.log.empty}</p>
  {:else if lines.length > shown}
    <button type="button" class="button" onclick={() => (shown += PAGE)}>{wording.log.earlier}</button>
  {/if}
</Section>

<style>
  input {
    min-height: 0;
    margin: 0 6px 0 0;
    vertical-align: -2px;
    accent-color: var(--ink);
  }
</style>
