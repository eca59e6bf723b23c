<!-- @component The one screen, filled by the present mode. On a phone the stage stays pinned above the inspector. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import Inspector from '@/features/inspector/Inspector.svelte';
  import Notices from '@/features/notices/Notices.svelte';
  import { controls } from '@/features/stage/controls.svelte';
  import Stage from '@/features/stage/Stage.svelte';
  import Thumbs from '@/features/stage/Thumbs.svelte';
  import Announcer from '@/features/story/Announcer.svelte';
  import SeekProgress from '@/features/timeline/SeekProgress.svelte';
  import Transport from '@/features/timeline/Transport.svelte';
  import TopBar from '@/features/top-bar/TopBar.svelte';
  import type { Screen } from '@/modes/mode';
  import { wording } from '@/wording';
  import { route } from '@/work/route.svelte';

  const { screen }: { screen: Screen } = $props();

  const phone = new MediaQuery('width < 760px');

  function onkeydown(event: KeyboardEvent) {
    const key = `${event.shiftKey ? 'shift ' : ''}${event.key?.toLowerCase()}`;
    const act = { z: screen.keys.undo, 'shift z': screen.keys.redo, y: screen.keys.redo }[key];
    // A text field has its own undo.
    const [target] = event.composedPath();
    const isTyping = target instanceof Element && target.matches('textarea, :read-write');
    if (!act || !(event.ctrlKey || event.metaKey) || isTyping) return;
    event.preventDefault();
    act();
  }
</script>

<svelte:window {onkeydown} />
<svelte:head
  ><title>
    {wording.windowTitle(route.page ? wording.pages[route.page] : game.scenario.title)}
  </title></svelte:head
>

{#snippet ending()}
  {#if game.outcome}
    {@render screen.ending?.(game.outcome)}
  {/if}
{/snippet}

<div
  class={['screen', screen.layout, { thumbed: controls.showsThumbs, beside: screen.column, over: game.over }]}
>
  <TopBar>{@render screen.heading()}</TopBar>
  {#if screen.column}
    <section class="lesson" aria-label={wording.tabs.lesson}>{@render screen.column()}</section>
  {/if}
  <main>
    <div class="stage">
      <Stage marks={screen.marks} sheet={screen.sheet}>
        {#each screen.overlays as overlay (overlay)}
          {@render overlay()}
        {/each}
        {#if clock.seekingTo !== undefined}
          <SeekProgress tick={clock.seekingTo} />
        {:else if !phone.current}
          {@render ending()}
        {/if}
      </Stage>
    </div>
    {#if phone.current}
      {@render ending()}
    {/if}
    {#each screen.bars as bar (bar)}
      {@render bar()}
    {/each}
    {#if screen.allows.shows('timeline')}
      <Transport />
      <Announcer />
    {/if}
  </main>
  <aside>
    <Notices />
    {#if screen.side}
      {@render screen.side()}
    {:else if screen.tabs.length > 0}
      <Inspector tabs={screen.tabs} panels={screen.tabPanels} />
    {/if}
  </aside>
  {#if controls.showsThumbs}
    <div class="thumbs"><Thumbs /></div>
  {/if}
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(var(--least-inspector), 31vw, 28.75rem);
    column-gap: var(--space-4);
    height: 100dvh;
    padding: 0 var(--space-4) var(--space-4);
  }

  main,
  aside {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
  }

  .stage {
    flex: 1;
    min-height: 0;
    border-radius: var(--radius-panel);
  }

  .lesson {
    display: flex;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
    container: inspector / inline-size;
  }

  .screen.beside {
    grid-template-columns: clamp(22rem, 26vw, 27rem) minmax(0, 1fr) clamp(21.25rem, 26vw, 28.75rem);
    column-gap: var(--space-3);

    &:not(:has(> aside > :global(*))) {
      grid-template-columns: clamp(22rem, 26vw, 27rem) minmax(0, 1fr);

      aside {
        display: none;
      }
    }
  }

  /* On a wide screen the sticks lie over its lower corners, above the bar that moves time. */
  @media (width >= 760px) {
    .thumbs {
      position: fixed;
      inset: auto 0 22dvh;
      z-index: 3;
      opacity: 0.85;
      pointer-events: none;
    }
    .screen:not(.beside):has(:global(.scenario-text, .why)) {
      grid-template-columns: minmax(0, 1fr) min(48vw, 53.75rem);
    }

    .beside:has(:global(.scenario-text, .why)) {
      grid-template-columns: 22rem minmax(0, 1fr) 38vw;
    }
  }

  /* A phone on its side has room for the game between the thumbs, and no more. */
  @media (width >= 760px) and (height < 500px) {
    .thumbed {
      grid-template-columns: minmax(0, 1fr);
      column-gap: 0;
      padding-inline: 148px;

      aside {
        display: none;
      }
    }
  }

  @media (width < 760px) {
    .screen {
      grid-template: auto max-content minmax(16rem, 1fr) / minmax(0, 1fr);
      padding: 0;
    }

    main,
    aside {
      gap: 0;
    }

    .thumbed {
      grid-template-rows: auto max-content minmax(0, 1fr) auto;

      aside {
        overflow: clip;
      }
    }

    .stage {
      flex: none;
      height: min(100vw, 44dvh);
      border-radius: 0;
    }

    /* The ending's card takes the place of the level's bar. */
    .level.over main > :global(.level-bar) {
      display: none;
    }

    .taught .stage {
      height: min(100vw, 35dvh);
    }

    /* A match takes the screen, until the thumb controls are put away. */
    .thumbed.match {
      grid-template-rows: auto minmax(0, 1fr) auto auto;

      .stage {
        flex: 1;
        height: auto;
      }

      aside > :global(:last-child) {
        display: none;
      }
    }

    /* An answer needs the room, unless it is on the stage itself. */
    .screen:has(:global(.why)):not(:has(:global(.believed))) .stage {
      height: 27dvh;
    }

    /* Under the game and above a keyboard, no line of the text would be left. */
    .screen:has(:global(.scenario-text)) main {
      height: 0;
      overflow: hidden;

      > :global(*) {
        visibility: hidden;
      }
    }
  }

  /* A window that is zoomed far in scrolls, and gives the stage and the inspector a screen each. */
  @media (width < 760px) and (height < 600px) {
    .screen:not(.thumbed) {
      grid-template-rows: auto max-content max(16rem, 100dvh - 52px);

      .stage {
        min-height: min(20rem, 80vw);
      }
    }
  }
</style>
