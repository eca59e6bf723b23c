<!-- @component The first warning above the map, and below it what was just done and what to do next. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { words } from '@/wording/map-editor';
  import { mapEditor } from '../map-editor.svelte';
  import { hand } from './cursor.svelte';

  /** What is under the keyboard's cursor. */
  const { under }: { under: string } = $props();

  const [first, ...others] = $derived(mapEditor.blueprint.warnings);
  const { said } = $derived(mapEditor);
</script>

<p class={['verdict', { warns: first }]} role="status">
  {#if first}
    <TriangleAlert size={15} />
    <span
      >{first.text}
      <span class="more">{others.length > 0 ? words.warnings.more(others.length) : ''}</span></span
    >
  {:else}
    <Check size={15} /><span>{words.warnings.none}</span>
  {/if}
</p>

<div class="foot">
  <p role="status">
    {#if said}
      <b class={{ warns: said.isRefusal }}>{said.text}</b>
    {/if}
    {#if !said || hand.isMidStroke}
      {hand.prompt}
    {/if}
  </p>
  <p class="hint" aria-live="polite">{under}</p>
</div>

<style>
  .verdict,
  .foot {
    position: absolute;
    z-index: 3;
    text-shadow:
      0 0 6px var(--night),
      0 0 3px var(--night);
    pointer-events: none;
  }

  .verdict {
    inset: var(--stage-margin) 130px auto var(--stage-margin);
    display: flex;
    gap: var(--space-2);
    color: var(--crew);
    line-height: 1.25;
  }

  .verdict > :global(svg) {
    margin-top: 1px;
  }

  .foot {
    inset: auto var(--stage-margin) var(--space-2);
    text-align: center;
  }

  .foot .hint {
    min-height: 1.4em;
  }

  b {
    font-weight: 550;
  }

  .more {
    color: var(--muted);
  }

  .warns {
    color: var(--trouble);
  }

  @container stage (width < 560px) {
    p {
      font-size: var(--text-small);
    }

    .verdict {
      top: var(--space-2);
      right: 110px;
      font-size: var(--text-tiny);
    }

    .foot .hint {
      min-height: 0;
    }
  }
</style>
