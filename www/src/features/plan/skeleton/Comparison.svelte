<!-- @component One press plays the edited skeletons against those before, and says which do better. -->
<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import { onDestroy, untrack } from 'svelte';
  import { game } from '@/engine/game.svelte';
  import { sharedPath } from '@/engine/playbook';
  import { attempt } from '@/engine/problems';
  import type { Problem } from '@/engine/types';
  import type { Results } from '@/features/lab/paired';
  import { entries } from '@/features/settings/entries.svelte';
  import Problems from '@/ui/Problems.svelte';
  import Progress from '@/ui/Progress.svelte';
  import { words as editor } from '@/wording/skeleton-editor';

  interface Props {
    /** The skeleton's. What is being added to it is played too. */
    path: string[];
    /** Whose wins count. */
    team: string;
  }

  const { path, team }: Props = $props();

  const SEEDS = 100;
  const words = editor.comparison;
  const opened = untrack(() => game.text);

  let trial = $state.raw<{ text: string; team: string; results: Results }>();
  let section = $state<HTMLElement>();
  let problems = $state.raw<Problem[]>([]);

  const text = $derived(entries.textAt(path));
  /** The scenario as the editor found it. Until that is edited, the same with its preset's skeletons. */
  const baseline = $derived.by(() => {
    if (text !== opened) return { name: words.before, scenario: opened, changes: [] };
    const [preset = '', changes = []] = game.origin ?? [];
    const others = changes.filter((change) => sharedPath(change.path)[0] !== 'plans');
    return others.length < changes.length
      ? { name: words.preset, scenario: preset, changes: others }
      : undefined;
  });
  /** An answer is about one version of the plan. */
  const results = $derived(trial?.text === text && trial.team === team ? trial.results : undefined);

  async function compare() {
    const { playPaired } = await import('@/features/lab/paired');
    trial?.results.cancel();
    problems = attempt(() => {
      const edited = { name: words.edited, scenario: text, changes: [] };
      if (baseline) trial = { text, team, results: playPaired(baseline, edited, SEEDS) };
    });
  }

  function verdictOf(results: Results) {
    const [wins, length] = [results.report(`wins_${team}`), results.report('seconds')];
    const [before = 0, after = 0] = wins.arms.map(({ distribution }) =>
      Math.round(((distribution?.mean.value ?? 0) * SEEDS) / 100),
    );
    const { claim, gap } = wins.conclusion;
    const kind = claim !== 'differs' ? 'alike' : gap > 0 ? 'better' : 'worse';
    const sentences = [
      words.wins(team, after, before, SEEDS, results.experiment.variants[0]?.name ?? ''),
      claim === 'alike' && before !== after && words.maybeChance,
      length.conclusion.claim === 'differs' && words.length(length.conclusion.gap),
      claim === 'same' && length.conclusion.claim === 'same' && words.unused,
      game.scenario.player !== null && words.standIn(game.scenario.player),
    ];
    return { kind, detail: sentences.filter(Boolean).join(' ') } as const;
  }

  $effect(() => {
    if (!results) trial?.results.cancel();
  });
  // The answer takes the place of the button, which may have had the focus.
  $effect(() => {
    if (results?.status === 'done' && document.activeElement === document.body) section?.focus();
  });
  onDestroy(() => trial?.results.cancel());
</script>

{#if baseline}
  <section aria-label={words.title} tabindex="-1" bind:this={section}>
    {#if results?.status !== 'done'}
      {const isRunning = $derived(results?.status === 'running')}
      <div class="start">
        {#if results && isRunning}
          <Progress
            value={results.played}
            max={results.design.runs}
            label={words.progress(results.played, results.design.runs)}
          />
        {:else}
          <p class="hint">{words.question(baseline.name)}</p>
        {/if}
        <button type="button" class="button" onclick={() => (isRunning ? results?.cancel() : compare())}>
          {#if isRunning}
            {words.cancel}
          {:else}
            <Scale size={14} />{words.start(SEEDS)}
          {/if}
        </button>
      </div>
    {/if}
    <div aria-live="polite">
      {#if results?.status === 'done'}
        {const { kind, detail } = $derived(verdictOf(results))}
        <p><b class={kind}>{words.verdicts[kind]}</b> {detail}</p>
      {/if}
    </div>
    <Problems problems={[...problems, ...(results?.problems ?? [])]} />
  </section>
{/if}

<style>
  section {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border-radius: var(--radius-control);
    outline: none;
    background: var(--well);
    font-size: var(--text-small);
  }

  .start {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }

  p {
    flex: 1;
    line-height: 1.35;
  }

  .better {
    color: var(--crew);
  }

  .worse {
    color: var(--trouble);
  }
</style>
