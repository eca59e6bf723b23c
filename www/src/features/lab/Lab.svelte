<!-- @component The Lab, which covers the game while it is open. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { tick, untrack } from 'svelte';
  import TopBar from '@/features/top-bar/TopBar.svelte';
  import Popover from '@/ui/Popover.svelte';
  import { words } from '@/wording/lab';
  import { markEntry, returnToGame, showLabAddress } from '@/work/address';
  import { route } from '@/work/route.svelte';
  import Form from './form/Form.svelte';
  import { bench } from './lab.svelte';
  import Findings from './parts/Findings.svelte';
  import Studies from './parts/Studies.svelte';

  let findings: HTMLElement;

  route.shared = { ...words.share, link: (base) => bench.link(base) };

  $effect.pre(() => {
    const { arrival, piece } = route;
    untrack(() => bench.arrive(piece, arrival));
  });

  // An experiment whose scenario is faulty has no link, and its piece is found by the entry alone.
  $effect(markEntry);
  $effect(showLabAddress);

  // New results come into view on a phone, and old ones are found as they were left.
  $effect(() => {
    const { results } = bench;
    if (document.activeElement?.closest('.lab') == null) findings.focus({ preventScroll: true });
    if (!results) return;
    const [scroller, left] = [scrollerOf(findings), results.scrolled];
    if (left === undefined) findings.scrollIntoView();
    // The plots take their height once they know their width.
    tick().then(() =>
      requestAnimationFrame(() =>
        setTimeout(() => {
          if (left !== undefined || scroller === findings) scroller.scrollTop = left ?? 0;
        }),
      ),
    );
  });

  function scrollerOf(findings: HTMLElement): HTMLElement {
    return getComputedStyle(findings).overflowY === 'auto' ? findings : (findings.parentElement ?? findings);
  }

  function onscrollcapture() {
    if (bench.results) bench.results.scrolled = scrollerOf(findings).scrollTop;
  }
</script>

<div class="lab">
  <TopBar>
    <button type="button" class="button" aria-label={words.back} onclick={returnToGame}>
      <ArrowLeft size={15} />{words.game}
    </button>
    <Popover class="button quiet">
      {#snippet face()}
        {words.welcome.studies}<ChevronDown size={15} />
      {/snippet}
      {#snippet panel(close)}
        <Studies onpicked={close} />
      {/snippet}
    </Popover>
  </TopBar>
  <main aria-label={words.title} {onscrollcapture}>
    <Form />
    <section aria-label={words.results.label} tabindex="-1" bind:this={findings}>
      {#if bench.results}
        <Findings results={bench.results} />
      {:else}
        <div class="welcome">
          <h2>{words.welcome.title}</h2>
          <p>{words.welcome.about}</p>
          <div class="studies"><Studies /></div>
        </div>
      {/if}
    </section>
  </main>
</div>

<style>
  .lab {
    --series-0: light-dark(#5b4bc4, #b3a6ff);
    --series-1: light-dark(#b35f0e, #f5a75a);
    --series-2: light-dark(#0b7f72, #4fd8c2);
    --series-3: light-dark(#b23a7c, #f590c6);
    --series-4: light-dark(#1f6fb2, #6db4ff);
    --series-5: light-dark(#6b7016, #cdd26a);
    display: grid;
    position: fixed;
    inset: 0;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding-inline: var(--space-4);
    background: var(--page);
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / 17.5rem minmax(0, 1fr);
    gap: var(--space-4);
    padding-bottom: var(--space-4);
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
    margin: 0 calc(-1 * var(--space-4)) calc(-1 * var(--space-4)) 0;
    padding: 0 var(--space-4) var(--space-4) 0;
    overflow-y: auto;
    outline: none;
  }

  .welcome {
    display: grid;
    gap: var(--space-2);
    max-width: 44rem;
    margin: 6dvh auto 0;
  }

  h2 {
    font-size: var(--text-title);
    line-height: 1.25;
    letter-spacing: -0.02em;
  }

  p {
    color: var(--muted);
  }

  .studies {
    margin-top: var(--space-3);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
  }

  @media (width < 760px) {
    .lab {
      padding: 0;
    }

    main {
      grid-template: max-content max-content / minmax(0, 1fr);
      padding-inline: var(--space-2);
      overflow-y: auto;
    }

    section {
      min-height: calc(100dvh - 52px - var(--space-4));
      margin: 0;
      padding: 0;
      overflow: visible;
    }

    .welcome {
      margin-top: 0;
    }
  }
</style>
