<!-- @component Goes to the previous or the next reconfiguration or role change. The next may be still to play. -->
<script lang="ts">
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import type { Line } from '@/engine/types';
  import { beside } from '@/ui/floating';
  import { wording } from '@/wording';
  import { remotePress } from '../remote';

  const words = wording.transport;

  /** The moment from which a search has found nothing. */
  let inVain = $state<string>();
  let nextButton = $state<HTMLElement>();
  const moment = $derived(`${game.runs} ${game.commands} ${game.tick}`);
  const previous = $derived(game.lines.findLast((line) => line.regroups && line.tick < game.tick));

  function goTo(line: Pick<Line, 'tick'> | undefined) {
    clock.pause();
    if (line) clock.seek(line.tick);
  }

  async function next() {
    const from = game.tick;
    const find = () => game.story.find((line) => line.regroups && line.tick > from);
    const known = find();
    goTo(known);
    if (known) return;

    const isFound = () => game.story.at(-1)?.tick === game.tick && find() !== undefined;
    if (!(await clock.seek(game.status.last_tick, isFound)) || find()) return;
    if (await clock.seek(from)) inVain = moment;
  }

  /** It captures, since the timeline and the speed have uses of their own for the page keys. */
  function onkeydowncapture(event: KeyboardEvent) {
    const press = remotePress(event);
    if (!press) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (press === 'forward') next();
    else if (press === 'back') goTo(previous ?? { tick: 0 });
    else if (clock.playing) clock.pause();
    else clock.play();
  }
</script>

<svelte:window {onkeydowncapture} />

<button
  type="button"
  class="button quiet"
  aria-label={words.previousChange}
  title={words.previousChange}
  disabled={!previous}
  onclick={() => goTo(previous)}
>
  <ChevronsLeft size={17} />
</button>
<button
  type="button"
  class="button quiet"
  aria-label={words.nextChange}
  title={words.nextChange}
  disabled={game.over}
  bind:this={nextButton}
  onclick={next}
>
  <ChevronsRight size={17} />
</button>
{#if nextButton && inVain === moment}
  <p role="status" popover="manual" {@attach beside(nextButton, 'top')}>{words.noChange}</p>
{/if}

<style>
  p {
    inset: auto;
    width: max-content;
    max-width: 17rem;
    padding: 6px 10px;
    border: 0;
    border-radius: var(--radius-control);
    background: var(--slate);
    color: var(--on-slate);
    font-size: var(--text-small);
    pointer-events: none;
  }
</style>
