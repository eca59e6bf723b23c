<!-- @component The one screen. On a phone the stage stays pinned above the inspector. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { lesson } from '@/features/allowed.svelte';
  import Inspector from '@/features/inspector/Inspector.svelte';
  import LevelBar from '@/features/level/LevelBar.svelte';
  import { level } from '@/features/level/level.svelte';
  import { building } from '@/features/map-editor/drawing.svelte';
  import { match } from '@/features/match/match.svelte';
  import Notices from '@/features/notices/Notices.svelte';
  import { controls } from '@/features/stage/controls.svelte';
  import DutyBar from '@/features/stage/DutyBar.svelte';
  import Stage from '@/features/stage/Stage.svelte';
  import Thumbs from '@/features/stage/Thumbs.svelte';
  import Announcer from '@/features/story/Announcer.svelte';
  import EndingCard from '@/features/story/EndingCard.svelte';
  import Narration from '@/features/story/Narration.svelte';
  import SeekProgress from '@/features/timeline/SeekProgress.svelte';
  import Transport from '@/features/timeline/Transport.svelte';
  import TopBar from '@/features/top-bar/TopBar.svelte';
  import WhatIfBar from '@/features/what-if/WhatIfBar.svelte';
  import { whatIf } from '@/features/what-if/what-if.svelte';
  import Lazy from '@/ui/Lazy.svelte';
  import { wording } from '@/wording';
  import { undo } from '@/work/editing';
  import { route } from '@/work/route.svelte';

  const phone = new MediaQuery('width < 760px');
  let stage = $state<Stage>();

  function onkeydown(event: KeyboardEvent) {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === 'z';
    // A text field has its own undo.
    const [target] = event.composedPath();
    const isTyping = target instanceof Element && target.matches('textarea, :read-write');
    if (!isUndo || isTyping || route.page) return;
    event.preventDefault();
    undo();
  }
</script>

<svelte:window {onkeydown} />
<svelte:head
  ><title>
    {wording.windowTitle(route.page ? wording.pages[route.page] : game.scenario.title)}
  </title></svelte:head
>

{#snippet ending()}
  {#if game.status.ending && game.outcome}
    <EndingCard ending={game.status.ending} outcome={game.outcome} onagain={() => stage?.focus()} />
  {/if}
{/snippet}

<div
  class={[
    'screen',
    { thumbed: controls.showsThumbs, match: match.isOn, taught: lesson.sitting, beside: lesson.hasColumn },
  ]}
>
  <TopBar />
  {#if lesson.sitting && lesson.hasColumn}
    <section class="lesson" aria-label={wording.tabs.lesson}>
      <Lazy view={import('@/features/lessons/Panel.svelte')} props={{ sitting: lesson.sitting }} />
    </section>
  {/if}
  <main>
    <div class="stage">
      <Stage bind:this={stage}>
        <Narration />
        {#if match.waits}
          <Lazy view={import('@/features/match/Lineup.svelte')} props={{ onstart: () => stage?.focus() }} />
        {/if}
        {#if clock.seekingTo !== undefined}
          <SeekProgress tick={clock.seekingTo} />
        {:else if !phone.current}
          {@render ending()}
        {/if}
      </Stage>
    </div>
    {#if !building.isOn}
      {#if phone.current && game.over}
        {@render ending()}
      {:else if level.number !== undefined}
        <LevelBar number={level.number} onstart={() => stage?.focus()} />
      {/if}
      {#if game.status.duty && !game.over}
        <DutyBar duty={game.status.duty} onanswered={() => stage?.focus()} />
      {/if}
      {#if whatIf.comparison && !game.desk}
        <WhatIfBar comparison={whatIf.comparison} />
      {/if}
      <Transport />
      <Announcer />
    {/if}
  </main>
  <aside>
    <Notices />
    {#if building.isOn}
      <Lazy view={import('@/features/map-editor/Panel.svelte')} props={{ onplay: () => stage?.focus() }} />
    {:else if game.desk && !lesson.isTab}
      <Lazy view={import('@/features/coordinator/Panel.svelte')} props={{ desk: game.desk }} />
    {:else if lesson.tabs.length > 0}
      <Inspector />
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
