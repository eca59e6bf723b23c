<!-- @component One side of a what-if: its story from the parting on, and how it ends. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { exactTimeOf } from '@/engine/time';
  import type { Branch } from '@/engine/types';
  import Words from '@/features/story/Words.svelte';
  import { wording } from '@/wording';

  interface Props {
    title: string;
    branch: Branch;
    parting: number | null;
    /** Whether it is the one that the stage and the timeline draw in dashes. */
    dashed?: boolean;
    /** Its buttons. */
    children: Snippet;
  }

  const { title, branch, parting, dashed = false, children }: Props = $props();
</script>

<section aria-label={title}>
  <header>
    <h2 class={{ dashed }}>{title}</h2>
    {@render children()}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. -->
  <ol tabindex="0" aria-label={title}>
    {#each branch.lines as { tick, sentence }}
      <li class={{ first: tick === parting }}>
        <span class="hint">{exactTimeOf(tick)}</span>
        <p><Words {sentence} /></p>
      </li>
    {:else}
      {#if !branch.ending}
        <li>
          <span></span>
          <p class="hint">{wording.whatIf.quiet}</p>
        </li>
      {/if}
    {/each}
    {#if branch.ending}
      <li class="ending">
        <span class="hint">{exactTimeOf(branch.ending.tick)}</span>
        <p><Words sentence={branch.ending.sentence} coloured /></p>
      </li>
    {/if}
  </ol>
</section>

<style>
  header {
    --control-height: 1.5rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    align-items: center;
    min-height: 28px;
    font-size: var(--text-tiny);
  }

  h2 {
    display: flex;
    flex: 1;
    gap: 6px;
    align-items: center;
    font-size: var(--text-small);
    white-space: nowrap;
  }

  h2::before {
    width: 12px;
    height: 12px;
    border: 2px solid var(--stroke);
    border-radius: 50%;
    content: "";
  }

  .dashed::before {
    border: 2px dashed var(--branch);
  }

  ol {
    height: 5.2rem;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    scrollbar-width: thin;
  }

  li {
    display: flex;
    gap: var(--space-2);
    padding: 1px 0;
  }

  span {
    flex: none;
  }

  .first span {
    color: var(--branch);
    font-weight: 650;
  }

  .ending {
    position: sticky;
    bottom: 0;
    background: var(--panel);
    font-weight: 650;
  }

  @container (width < 30rem) {
    header {
      min-height: 52px;
      align-content: start;
    }

    h2 {
      flex-basis: 100%;
    }

    header > :global(button) {
      padding-inline: 6px;
    }

    li {
      display: block;
    }

    p {
      display: inline;
    }
  }
</style>
