<!-- @component A failure that waits for the user: they pick a skeleton, and put a name on each of its tasks. -->
<script lang="ts">
  import type { Course, DilemmaView, Problem, VacancyView } from '@/engine/types';
  import Words from '@/features/story/Words.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { titled, wording } from '@/wording';
  import { seat } from '../coordinator.svelte';

  const { dilemma }: { dilemma: DilemmaView } = $props();

  const words = wording.desk;
  const id = $props.id();
  const usable = $derived(dilemma.courses.filter(({ obstacle }) => obstacle === null));
  /** Null gives the goal up. */
  let skeleton = $derived<string | null>(usable.find(({ running }) => running)?.skeleton ?? null);
  const course = $derived(usable.find((course) => course.skeleton === skeleton));
  /** By skeleton and task. A task without a pick keeps its present agent, if it has one. */
  let picks = $state<Record<string, string>>({});
  let problems = $state<Problem[]>([]);

  const keyOf = (task: string) => JSON.stringify([skeleton, task]);
  const agentOf = (task: VacancyView) => picks[keyOf(task.name)] ?? task.current ?? '';

  /** Tasks that are tied to one agent follow each other. */
  function pick(within: Course, name: string, agent: string) {
    if (picks[keyOf(name)] === agent) return;
    picks[keyOf(name)] = agent;
    problems = [];
    for (const other of within.tasks.find((task) => task.name === name)?.same_agent ?? []) {
      pick(within, other, agent);
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const seats = course?.tasks.map((task): [string, string] => [task.name, agentOf(task)]) ?? [];
    problems = seat.answer(course ? { skeleton: course.skeleton, seats } : null);
  }
</script>

<form {onsubmit} aria-label={words.yourCall}>
  <div role="status">
    <h3>{dilemma.headline}</h3>
    <p><Words sentence={dilemma.trouble} /></p>
  </div>

  <fieldset>
    <legend>{words.pickSkeleton}</legend>
    {#each usable as option (option.skeleton)}
      <label>
        <input type="radio" name={id} value={option.skeleton} bind:group={skeleton}>
        <b>{titled(option.skeleton)}</b>
        <span class="hint"
          >{option.running ? words.goOn(option.tasks.length) : words.afresh(option.tasks.length)}</span
        >
      </label>
    {/each}
    <label>
      <input type="radio" name={id} value={null} bind:group={skeleton}>
      <b>{words.postpone}</b>
    </label>
    {#each dilemma.courses.filter(({ obstacle }) => obstacle !== null) as option (option.skeleton)}
      <p class="hint">{words.ruledOut(option.skeleton, option.obstacle ?? '')}</p>
    {/each}
  </fieldset>

  {#if course}
    <fieldset>
      <legend>{words.pickNames}</legend>
      {#each course.tasks as task (keyOf(task.name))}
        <label class="task">
          <span><b>{task.name}</b> <span class="hint">{task.action}</span></span>
          <select
            required
            aria-label={words.agentFor(task.name)}
            value={agentOf(task)}
            onchange={(event) => pick(course, task.name, event.currentTarget.value)}
          >
            <option value="" disabled>{words.nobodyYet}</option>
            {#each task.candidates as { agent, able, metres } (agent)}
              <option value={agent}>{words.candidate(agent, able, metres)}</option>
            {/each}
          </select>
        </label>
      {/each}
    </fieldset>
  {/if}

  <Problems {problems} />
  <div class="buttons">
    <button type="submit" class="button primary">{words.order}</button>
    <button type="button" class="button" onclick={() => seat.leaveToAra()}>{words.leaveToAra}</button>
  </div>
</form>

<style>
  form,
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  fieldset {
    gap: var(--space-1);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  h3 {
    font-size: var(--text-large);
  }

  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-weight: 650;
  }

  label {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 32px;
    cursor: pointer;
  }

  label:has(input) {
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
  }

  label:has(input:checked) {
    border-color: var(--crew);
    background: var(--crew-wash);
  }

  label b {
    font-weight: 570;
  }

  label > .hint {
    margin-inline-start: auto;
    text-align: end;
  }

  input {
    min-height: 0;
    margin: 0;
    accent-color: var(--crew);
  }

  .task > span {
    flex: 1;
  }

  select {
    flex: none;
    width: 11.5rem;
  }

  select:invalid {
    border-color: var(--trouble);
  }

  .buttons {
    display: flex;
    gap: var(--space-2);
  }
</style>
