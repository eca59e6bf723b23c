<!-- @component The conditions under which a skeleton is tried. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { game } from '../../state/game.svelte';
  import { wording } from '../../wording';

  const { conditions, onchange }: { conditions: string[]; onchange: (conditions: string[]) => void } =
    $props();

  const words = wording.skeleton;
  const choices = $derived(
    game.catalog.states.flatMap(({ name, meaning }) => [
      { condition: name, label: `${name}: ${meaning}` },
      { condition: `not ${name}`, label: `not ${name}` },
    ]),
  );

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    onchange([...conditions, select.value]);
    select.value = '';
  }
</script>

<div class="field">
  <span class="hint">{words.conditions}</span>
  <div class="conditions">
    {#each conditions as condition}
      <button
        type="button"
        class="button"
        aria-label={words.removeCondition(condition)}
        title={game.catalog.states.find((state) => state.name === condition)?.meaning}
        onclick={() => onchange(conditions.filter((other) => other !== condition))}
      >
        {condition}<X size={13} />
      </button>
    {/each}
    <select aria-label={words.addCondition} onchange={add}>
      <option value="">{words.addCondition}</option>
      {#each choices.filter(({ condition }) => !conditions.includes(condition)) as {
        condition,
        label,
      } (condition)}
        <option value={condition}>{label}</option>
      {/each}
    </select>
  </div>
</div>

<style>
  .conditions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  button {
    background-color: var(--well);
    font-size: var(--text-small);
  }

  select {
    flex: 1 0 9rem;
    width: 9rem;
    color: var(--muted);
  }
</style>
