<!-- @component The conditions under which a skeleton is tried. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { game } from '../../state/game.svelte';
  import { wording } from '../../wording';

  const { conditions, onchange }: { conditions: string[]; onchange: (conditions: string[]) => void } =
    $props();

  const words = wording.skeleton;
  const kinds = words.conditionKinds;
  /** A condition on the time, in two parts: its words and its seconds. */
  const TIMED = /^((?:not )?after) (\S+)$/;

  const tasks = $derived(
    new Set(Object.values(game.scenario.plans).flatMap((plan) => Object.keys(plan.tasks))),
  );
  const groups = $derived({
    [kinds.state]: game.catalog.states.map(({ name }) => name),
    [kinds.after]: ['after 10'],
    [kinds.doing]: [...tasks].map((task) => `doing ${task}`),
    [kinds.in]: Object.keys(game.scenario.hunt.rooms).map((room) => `in ${room}`),
  });

  const meaningOf = (condition: string) =>
    game.catalog.states.find(({ name }) => name === condition)?.meaning;

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    onchange([...conditions, select.value]);
    select.value = '';
  }
</script>

<div class="field">
  <span class="hint">{words.conditions}</span>
  <div class="conditions">
    {#each conditions as condition, index}
      {const [, test, seconds] = $derived(TIMED.exec(condition) ?? [])}
      <span class="condition">
        {#if seconds}
          {test}
          <input
            type="number"
            min="0"
            step="any"
            required
            aria-label={words.afterSeconds}
            value={seconds}
            onchange={({ currentTarget: input }) =>
              input.reportValidity() && onchange(conditions.with(index, `${test} ${input.value}`))}
          >
        {/if}
        <button
          type="button"
          class="button"
          aria-label={words.removeCondition(condition)}
          title={meaningOf(condition)}
          onclick={() => onchange(conditions.toSpliced(index, 1))}
        >
          {seconds ? '' : condition}<X size={13} />
        </button>
      </span>
    {/each}
    <select aria-label={words.addCondition} onchange={add}>
      <option value="">{words.addCondition}</option>
      {#each Object.entries(groups).filter(([, tests]) => tests.length > 0) as [label, tests] (label)}
        <optgroup {label}>
          {#each tests
            .flatMap((test) => [test, `not ${test}`])
            .filter((own) => !conditions.includes(own)) as condition (condition)}
            <option value={condition}>{[condition, meaningOf(condition) ?? []].flat().join(': ')}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  </div>
</div>

<style>
  .conditions,
  .condition {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    align-items: center;
  }

  .condition {
    border-radius: var(--radius-control);
    background: var(--well);
    font-size: var(--text-small);
    font-weight: 570;
  }

  .condition:has(input) {
    padding-inline-start: var(--space-3);
  }

  input {
    width: 4rem;
  }

  button {
    background-color: var(--well);
  }

  select {
    flex: 1 0 9rem;
    width: 9rem;
    color: var(--muted);
  }
</style>
