<!-- @component The skeletons that are not in use, each with what keeps it from use. A click edits one. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import type { PlanView, Problem } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import BreakButton from '@/features/break-plan/BreakButton.svelte';
  import { selection } from '@/features/selection.svelte';
  import { entries } from '@/features/settings/entries.svelte';
  import { download } from '@/platform/download';
  import Problems from '@/ui/Problems.svelte';
  import Section from '@/ui/Section.svelte';
  import { capitalised, titled, wording } from '@/wording';

  /** `plan` is the one that is shown above. */
  const { plan }: { plan?: PlanView } = $props();

  const words = wording.library;
  let problems = $state<Problem[]>([]);

  const alternatives = $derived(plan?.alternatives ?? []);
  const keys = $derived(
    new Set([
      ...alternatives.map((other) => other.skeleton),
      ...Object.keys(game.scenario.plans),
      ...entries.newIn('plans'),
    ]),
  );

  function standing(key: string, goal: string): string {
    if (entries.newIn('plans').includes(key)) return wording.editors.addition.pending;
    const alternative = alternatives.find((other) => other.skeleton === key);
    return alternative ? capitalised(alternative.obstacle ?? words.usable) : words.forGoal(goal);
  }

  function add() {
    const key = entries.nextName(['plans'], words.newName);
    problems = entries.begin(['plans', key]);
    if (problems.length === 0) selection.skeleton = key;
  }
</script>

<Section title={plan ? words.others : words.all} aside={words.aside}>
  {#snippet action()}
    {#if allowed.shows('tools')}
      <BreakButton />
    {/if}
    {#if allowed.frees('plans', '*')}
      <button type="button" class="button" aria-label={words.add} title={words.add} onclick={add}>
        <Plus size={14} />
      </button>
    {/if}
  {/snippet}
  <ul>
    {#each keys as key (key)}
      {const skeleton = $derived(entries.scenarioAt(['plans', key]).plans[key])}
      {#if skeleton && key !== plan?.skeleton}
        <li>
          <button
            type="button"
            disabled={!allowed.unlocks('plans', key)}
            onclick={() => (selection.skeleton = key)}
          >
            <ChevronRight size={14} />
            <span class="name">
              <b>{titled(key)}</b>
              <span class="hint">{words.size(Object.keys(skeleton.tasks).length, skeleton.team_size)}</span>
            </span>
            <span class="hint standing">{standing(key, skeleton.for)}</span>
          </button>
        </li>
      {/if}
    {/each}
  </ul>
  <Problems {problems} />
  {#if allowed.shows('tools')}
    <button
      type="button"
      class="button quiet export"
      title={words.exportHint}
      onclick={() => download(words.exportName, core.playbook())}
    >
      <Download size={14} />{words.export}
    </button>
  {/if}
</Section>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  .button {
    padding-inline: 5px;
    font-size: var(--text-small);
  }

  .export {
    justify-self: start;
    margin-inline-start: -5px;
    color: var(--muted);
  }

  li button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    padding: 5px 0;
    color: var(--muted);
  }

  /* In a lesson that locks it, it is only to be read. */
  li button:disabled {
    opacity: 1;

    > :global(svg) {
      display: none;
    }
  }

  li button:enabled:hover {
    background: var(--well);
  }

  .name {
    display: grid;
    line-height: 1.3;
  }

  b {
    color: var(--ink);
    font-weight: 570;
  }

  .standing {
    flex: 1;
    line-height: 1.3;
    text-align: end;
    text-wrap: balance;
  }
</style>
