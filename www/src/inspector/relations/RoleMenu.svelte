<!-- @component Chooses the roles of one cell: one alone by its name, or several by their boxes. -->
<script lang="ts">
  import Problems from '../../controls/Problems.svelte';
  import { change } from '../../core/changes';
  import type { Problem } from '../../core/types';
  import { tryEdit } from '../../state/editing';
  import { game } from '../../state/game.svelte';
  import { titled, wording } from '../../wording';
  import RoleIcon from './RoleIcon.svelte';

  interface Props {
    who: string;
    toward: string;
    held: string[];
    close: () => void;
  }

  const { who, toward, held, close }: Props = $props();

  const words = wording.relations;
  let problems = $state<Problem[]>([]);

  function hold(roles: string[]) {
    if (roles.join() === held.join()) return;
    problems = tryEdit(change(['relations', who, toward], roles.length > 1 ? roles : (roles[0] ?? 'none')));
  }

  function holdOnly(roles: string[]) {
    hold(roles);
    if (problems.length === 0) close();
  }

  function toggle(role: string, box: HTMLInputElement) {
    hold(box.checked ? [...held, role] : held.filter((other) => other !== role));
    box.checked = held.includes(role);
  }
</script>

<h3>{words.pair(who, toward)}</h3>
{#each game.relations.roles as role (role)}
  <div class="row">
    <button type="button" class="item" onclick={() => holdOnly([role])}>
      <RoleIcon {role} />
      <span>
        <b>{titled(role)}</b>
        <span class="hint">{words.gives(game.scenario.roles[role]?.goals ?? [])}</span>
      </span>
    </button>
    <input
      type="checkbox"
      aria-label={words.also(role)}
      checked={held.includes(role)}
      onchange={(event) => toggle(role, event.currentTarget)}
    >
  </div>
{/each}
<button type="button" class="item" onclick={() => holdOnly([])}><RoleIcon /><b>{words.none}</b></button>
<Problems {problems} />
<p class="hint">{words.several}</p>

<style>
  h3,
  p {
    padding: 6px 10px;
  }

  p {
    border-top: 1px solid var(--line);
  }

  .row {
    display: flex;
    align-items: center;
    max-width: 19rem;
  }

  .item > span {
    display: grid;
    line-height: 1.3;
  }

  b {
    font-weight: 570;
  }

  input {
    flex: none;
    width: 18px;
    margin: 0 10px;
    accent-color: var(--ink);
  }
</style>
