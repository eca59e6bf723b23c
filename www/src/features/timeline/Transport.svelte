<!-- @component The controls of time, under the stage. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { clock, SPEEDS } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import { wording } from '@/wording';
  import { restart } from '@/work/editing';
  import Jump from './parts/Jump.svelte';
  import Timeline from './parts/Timeline.svelte';

  const words = wording.transport;
  const named = (name: string) => ({ 'aria-label': name, title: name });

  function step(ticks: number) {
    clock.pause();
    clock.seek(game.tick + ticks);
  }
</script>

<section aria-label={words.label}>
  <button
    type="button"
    class="button primary play"
    {...named(clock.playing ? words.pause : words.play)}
    disabled={game.over}
    onclick={() => (clock.playing ? clock.pause() : clock.play())}
  >
    {#if clock.playing}
      <Pause size={16} fill="currentColor" strokeWidth={1} />
    {:else}
      <Play size={16} fill="currentColor" />
    {/if}
  </button>
  <button
    type="button"
    class="button quiet"
    {...named(words.back)}
    disabled={game.tick === 0}
    onclick={() => step(-1)}
  >
    <SkipBack size={14} fill="currentColor" />
  </button>
  <button
    type="button"
    class="button quiet"
    {...named(words.step)}
    disabled={game.over}
    onclick={() => step(1)}
  >
    <SkipForward size={14} fill="currentColor" />
  </button>
  <Jump />
  <select {...named(words.speed)} bind:value={clock.speed}>
    {#each SPEEDS as speed (speed)}
      <option value={speed}>{words.times(speed)}</option>
    {/each}
  </select>

  <Timeline />

  <div class="again">
    <button
      type="button"
      class="button quiet"
      aria-label={words.replay}
      title={words.replayHint}
      onclick={() => restart(game.seed)}
    >
      <RotateCcw size={15} /><span class="wide">{words.replay}</span>
    </button>
    <button
      type="button"
      class="button quiet"
      aria-label={words.newSeed}
      title={words.newSeedHint}
      onclick={() => restart(core.freshSeed())}
    >
      <Dices size={15} /><span class="wide">{words.newSeed}</span>
    </button>
    <span class="seed wide">{words.seed(game.seed)}</span>
  </div>
</section>

<style>
  section {
    display: flex;
    gap: 2px;
    align-items: center;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
    container-type: inline-size;
  }

  .play {
    --control-height: 2.5rem;
    margin-inline-end: var(--space-1);
    padding: 0;
    border-radius: 50%;
  }

  select {
    flex: none;
    margin-inline: var(--space-1);
    font-weight: 570;
    field-sizing: content;
  }

  .again {
    --control-height: 1.875rem;
    display: grid;
    grid-template-columns: auto auto;
    justify-items: center;
    font-size: var(--text-small);
  }

  .seed {
    grid-column: span 2;
    color: var(--muted);
    font-size: var(--text-tiny);
  }

  @container (width < 40rem) {
    .wide {
      display: none;
    }
  }

  @media (width < 760px), (height < 500px) {
    section {
      flex-wrap: wrap;
      gap: 0;
      padding: 4px var(--space-2) 0 var(--space-3);
      border: 0;
      background: none;
    }

    .play {
      --control-height: 2.25rem;
    }

    .again {
      --control-height: 2.125rem;
      margin-inline-start: auto;
    }
  }

  @container (width < 330px) {
    section > :global(.quiet),
    .again,
    .again .quiet {
      --control-height: 28px;
      padding: 0;
    }
  }
</style>
