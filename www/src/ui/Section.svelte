<!-- @component A titled part of a tab. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** A few words beside the title. */
    aside?: string;
    action?: Snippet;
    children: Snippet;
  }

  const { title, aside, action, children }: Props = $props();
</script>

<section aria-label={title}>
  <header>
    <h3>{title}</h3>
    <span class="hint">{aside}</span>
    {@render action?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  header {
    --control-height: 1.625rem;
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .hint {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (width < 360px) {
    .hint {
      white-space: normal;
    }
  }
</style>
