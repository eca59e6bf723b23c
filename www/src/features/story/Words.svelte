<!-- @component A sentence from the core. A click on an agent's name selects it. -->
<script lang="ts">
  import type { Sentence } from '@/engine/types';
  import { agentNamed, colourOf } from '@/features/cast/lookup.svelte';
  import { selection } from '@/features/selection.svelte';
  import { capitalised } from '@/wording';

  interface Props {
    sentence: Sentence;
    /** Whether names take their team's colour. */
    coloured?: boolean;
  }

  const { sentence, coloured = false }: Props = $props();

  function select(name: string) {
    if (agentNamed(name)) selection.agent = name;
  }
</script>

{#each sentence as { kind, text }, place}
  {#if kind === 'plain'}
    {text}
  {:else if kind === 'term'}
    <i>{text}</i>
  {:else}
    <!-- biome-ignore lint/a11y/noStaticElementInteractions: the keyboard selects in the Agent tab, so that a log is not hundreds of tab stops. -->
    <b
      role="presentation"
      class={[kind, { coloured, agent: agentNamed(text), selected: selection.agent === text }]}
      style:--team={colourOf(text)}
      onclick={() => select(text)}
      >{place === 0 && !agentNamed(text) ? capitalised(text) : text}</b
    >
  {/if}
{/each}

<style>
  b {
    color: var(--ink);
    unicode-bidi: isolate;
  }

  /* The team's hue, at a lightness that can be read. */
  .coloured {
    color: light-dark(oklch(from var(--team) min(l, 0.5) c h), oklch(from var(--team) max(l, 0.75) c h));
  }

  .victim {
    color: var(--trouble);
  }

  .agent {
    cursor: pointer;
    pointer-events: auto;
  }

  .selected {
    text-decoration: underline 2px;
    text-underline-offset: 3px;
  }
</style>
