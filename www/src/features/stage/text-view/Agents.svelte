<!-- @component Who is where, doing what. A crowd is searched, and shown a page at a time. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import type { AgentInWords, Point } from '@/engine/types';
  import Portrait from '@/features/cast/Portrait.svelte';
  import { firstHint } from '@/features/first-hint.svelte';
  import { selection } from '@/features/selection.svelte';
  import { wording } from '@/wording';
  import { words } from '@/wording/text-view';
  import { bearing } from './bearing';
  import Table from './Table.svelte';

  interface Props {
    agents: AgentInWords[];
    /** Where the person's agent is. */
    from?: Point;
    onpick: (agent: string, button: HTMLElement) => void;
  }

  const { agents, from, onpick }: Props = $props();

  const PAGE = 25;

  let sought = $state('');
  let most = $state(PAGE);

  const isCrowd = $derived(game.cast.agents.length > PAGE);
  const found = $derived.by(() => {
    const parts = isCrowd ? sought.toLowerCase().split(/\s+/).filter(Boolean) : [];
    const rows = agents.map(rowOf).filter(({ name, team, place, deeds }) => {
      const text = `${name} ${team} ${place} ${deeds}`.toLowerCase();
      return parts.every((part) => text.includes(part));
    });
    // Nobody moves for being out, or the focus would be lost with the row.
    return rows.sort((a, b) => Number(b.isPlayer) - Number(a.isPlayer) || a.id - b.id);
  });
  const shown = $derived(found.slice(0, most));

  function rowOf({ agent: id, at, place, doing, notes }: AgentInWords) {
    const { name = '', team = 0, kind = '' } = game.cast.agents[id] ?? {};
    const deeds = [doing ?? [], notes, id === firstHint.marked ? words.marked : []].flat().join(', ');
    const isPlayer = name === game.status.player;
    return { id, name, kind, team: game.cast.teams[team]?.name ?? '', at, place, deeds, isPlayer };
  }
</script>

{#if isCrowd}
  <input type="search" aria-label={words.find} placeholder={words.findHint} bind:value={sought}>
{/if}

<Table label={words.agents} columns={[words.who, words.where, words.doing]}>
  {#each shown as { id, name, kind, team, at, place, deeds, isPlayer } (id)}
    <tr class={{ selected: selection.agent === name }}>
      <th scope="row">
        <button
          type="button"
          aria-haspopup={game.over ? undefined : 'menu'}
          aria-current={selection.agent === name}
          onclick={({ currentTarget }) => onpick(name, currentTarget)}
        >
          <span class="face" aria-hidden="true"><Portrait {name} /></span>
          <span>
            <b><bdi>{name}</bdi></b>
            <span class="hint">{isPlayer ? `${words.you} · ` : ''}{wording.agent.who(kind, team)}</span>
          </span>
        </button>
      </th>
      <td>{place}{from && at && !isPlayer ? `, ${bearing(from, at)}` : ''}</td>
      <td>{deeds}</td>
    </tr>
  {/each}
</Table>

{#if isCrowd}
  <footer>
    <p class="hint">{words.found(shown.length, found.length)}</p>
    {#if found.length > most}
      <button type="button" class="button" onclick={() => (most += PAGE)}>{words.more}</button>
    {/if}
  </footer>
{/if}

<style>
  .selected {
    background: var(--well);
  }

  .selected b {
    text-decoration: underline 2px;
  }

  .face {
    display: flex;
  }

  footer {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }

  @container stage (width < 560px) {
    .face {
      display: none;
    }

    th .hint {
      display: block;
    }
  }
</style>
