<!-- @component One search: its progress, then what it found. It ends when this goes. -->
<script lang="ts">
  import Hammer from '@lucide/svelte/icons/hammer';
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import { asProblems } from '@/engine/problems';
  import type { Problem } from '@/engine/types';
  import Words from '@/features/story/Words.svelte';
  import Problems from '@/ui/Problems.svelte';
  import Progress from '@/ui/Progress.svelte';
  import { words } from '@/wording/break-plan';
  import { presentRun } from '@/work/history.svelte';
  import { notice } from '@/work/notice.svelte';
  import { switchRun } from '@/work/opening';
  import { route } from '@/work/route.svelte';
  import { breakPlan, type Found } from './parts/search';

  const { team }: { team: string } = $props();

  /** Seconds of the replay before its first fault. */
  const LEAD_IN = 3;

  let games = $state(0);
  let found = $state.raw<Found>();
  let problems = $state<Problem[]>([]);
  /** The scenario that was searched. */
  let text = $state(game.text);
  const isOutdated = $derived(text !== game.text);

  onMount(() => {
    const controller = new AbortController();
    search(controller.signal);
    return () => controller.abort();
  });

  async function search(signal: AbortSignal) {
    clock.pause();
    notice.received = undefined;
    const { edits, runs } = game;
    try {
      found = await breakPlan(team, signal, (played) => (games = played));
    } catch (error) {
      if (!signal.aborted) problems = asProblems(error);
      return;
    }
    // The replay would take away whatever has been changed meanwhile.
    if (edits === game.edits && runs === game.runs && !route.page) await watch(found);
  }

  async function watch({ finding, replay }: Found) {
    if (!replay) return;
    const ticks = finding.faults.map(([tick]) => tick);
    await switchRun({ ...presentRun(), bookmark: replay, tick: Math.max(0, ...ticks) });
    text = game.text;
    if (await clock.seek(Math.max(0, (ticks[0] ?? 0) - LEAD_IN * core.ticksPerSecond()))) clock.play();
  }

  function focus(button: HTMLElement) {
    if (document.activeElement === document.body) button.focus({ preventScroll: true });
  }
</script>

<div role="status">
  {#if found}
    {const { sentence, effort, verdict } = $derived(found.finding)}
    <p><Words {sentence} /></p>
    <p class="hint">{effort} {isOutdated ? words.outdated : words.advice[verdict]}</p>
  {:else if problems.length === 0}
    <p class="hint">{words.searching}</p>
  {/if}
</div>
<Problems {problems} />
<footer>
  {#if found || problems.length > 0}
    <button
      type="button"
      class={['button', { primary: isOutdated }]}
      onclick={() => (notice.breaking = { team })}
      {@attach focus}
    >
      <Hammer size={14} />{words.again}
    </button>
    {#if found?.replay && !isOutdated}
      <button type="button" class="button quiet" onclick={() => found && watch(found)}>
        <Play size={12} fill="currentColor" />{words.watch}
      </button>
    {/if}
  {:else}
    <Progress
      value={games}
      max={core.Breaker.budget()}
      label={words.progress(games, core.Breaker.budget())}
    />
    <button type="button" class="button" onclick={() => (notice.breaking = undefined)} {@attach focus}>
      {words.cancel}
    </button>
  {/if}
</footer>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }

  footer {
    --control-height: 1.875rem;
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }
</style>
