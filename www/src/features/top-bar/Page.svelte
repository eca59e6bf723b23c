<!-- @component The frame of My work and of the pages about lessons. It covers the game. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { type Snippet, tick } from 'svelte';
  import { wording } from '@/wording';
  import { words } from '@/wording/course';
  import { enterPage, returnToGame } from '@/work/address';
  import { route, type Shareable } from '@/work/route.svelte';
  import TopBar from './TopBar.svelte';

  const { shared, children }: { shared: Shareable; children: Snippet } = $props();

  const isList = $derived(route.page === 'lessons' || route.page === 'work');

  $effect(() => {
    route.shared = shared;
  });

  function takeFocus(main: HTMLElement) {
    tick().then(
      () => document.hasFocus() && !main.matches(':focus-within') && main.focus({ preventScroll: true }),
    );
  }
</script>

<div class="page">
  <TopBar>
    <button type="button" class="button" onclick={() => (isList ? returnToGame() : enterPage('lessons'))}>
      <ArrowLeft size={15} />{isList ? words.list.game : wording.pages.lessons}
    </button>
  </TopBar>
  <main aria-label={route.page && wording.pages[route.page]} tabindex="-1" {@attach takeFocus}>
    {@render children()}
  </main>
</div>

<style>
  .page {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding-inline: var(--space-4);
    background: var(--page);
    font-variant-numeric: normal;
  }

  main {
    position: relative;
    margin-inline: calc(-1 * var(--space-4));
    padding: 0 var(--space-4) var(--space-4);
    overflow-y: auto;
    outline: none;
  }

  main :global(.card) {
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
  }

  main :global(.headline) {
    font-size: var(--text-title);
    font-weight: 700;
    line-height: 1.25;
    letter-spacing: -0.02em;
  }

  @media (width < 760px), (height < 500px) {
    .page {
      padding: 0;
    }

    main {
      margin: 0;
      padding-inline: var(--space-3);
    }
  }
</style>
