<!-- @component Chooses the roles of one cell: one alone by its name, or several by their boxes. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { change } from '@/engine/changes';
  import { game } from '@/engine/game.svelte';
  import type { Problem } from '@/engine/types';
  import { agentNamed } from '@/features/cast/lookup.svelte';
  import RoleIcon from '@/features/cast/RoleIcon.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { titled, wording } from '@/wording';
  import { tryEdit } from '@/work/editing';
  import { type Pair, pairOf } from './pairs.svelte';

  const { pair, close }: { pair: Pair; close: () => void } = $props();

  const words = wording.relations;
  let problems = $state<Problem[]>([]);

  const { who, toward, written } = $derived(pair);
  const teamOf = (party: string) => agentNamed(party)?.teamName ?? party;
  const held = $derived(written ?? pairOf(teamOf(who), teamOf(toward)).written ?? []);

  function followTeam() {
    problems = tryEdit(change(['relations', who, toward], null));
    close();
  }

  function hold(roles: string[]) {
    if (roles.join() === written?.join()) return;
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
{#if pair.change}
  <p class="hint overruled">{words.overruled(pair.change.rule, pair.roles)}</p>
{/if}
{#each game.roles as role (role)}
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
{#if written && (agentNamed(who) ?? agentNamed(toward))}
  <button type="button" class="item" onclick={followTeam}><Undo2 size={13} /><b>{words.asTeam}</b></button>
{/if}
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

  .overruled {
    max-width: 19rem;
    border: 0;
    color: var(--gold);
  }

  .item .hint {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .row .item {
    min-width: 0;
    padding-block: 4px;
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
