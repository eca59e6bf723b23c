<!-- @component A character's name, and a word for what it is doing. -->
<script lang="ts">
  import RadioTower from '@lucide/svelte/icons/radio-tower';
  import { game } from '@/engine/game.svelte';
  import type { Pin } from '@/engine/types';
  import { agentNamed, matchPlayer } from '@/features/cast/lookup.svelte';
  import TeamBadge from '@/features/cast/TeamBadge.svelte';
  import { plans } from '@/features/plans.svelte';
  import { selection } from '@/features/selection.svelte';
  import { wording } from '@/wording';

  const { pin }: { pin: Pin } = $props();

  const agent = $derived(agentNamed(game.cast.agents[pin.agent]?.name ?? ''));
  const seat = $derived(agent && plans.of(agent.name));
  /** A solid wears its team's letter, but a person has only the colour. */
  const hasRivals = $derived(
    game.traits.figures === 'people' &&
      plans.teams.length > 1 &&
      plans.teams.some(({ team }) => team === agent?.teamName),
  );
  const isPlayer = $derived(agent?.name === game.status.player);
  const allies = $derived(game.relations.allegiances.find(({ provider }) => provider === agent?.name)?.with);
  const falls = $derived(game.isAboutToFall(agent?.name));
  /** Whether it tells the player something that cannot wait. */
  const cued = $derived(pin.inReach || pin.silent || falls || (isPlayer && (pin.alarmed || pin.caught)));
  const word = $derived.by(() => {
    if (pin.stunned) return wording.stage.stunned;
    if (falls) return wording.stage.falling;
    if (pin.silent) return wording.stage.silent;
    if (isPlayer && pin.caught) return wording.stage.caught;
    if (pin.inReach) return wording.stage.inReach;
    if (isPlayer) return pin.alarmed ? wording.stage.seen : null;
    const side = matchPlayer()?.teamName;
    if (allies?.length && side !== undefined)
      return wording.stage[allies.includes(side) ? 'withYou' : 'againstYou'];
    if (allies && !pin.notable) return allies.length === 0 ? wording.stage.neutral : null;
    return pin.doing;
  });
</script>

<span
  class={[
    'tag',
    game.scenario.game,
    {
      player: isPlayer,
      stunned: pin.stunned || pin.silent || falls,
      cued,
      reach: pin.inReach,
      selected: agent?.name === selection.agent,
    },
  ]}
  style:--team={agent?.colour}
>
  {#if agent && (hasRivals || seat?.number)}
    <TeamBadge team={agent.teamName} number={seat?.number} lettered={hasRivals} size={15} />
  {/if}
  {#if agent && plans.managers.has(agent.name)}
    <RadioTower size={13} role="img" aria-label={wording.stage.manages} />
  {/if}
  <bdi>{isPlayer ? wording.stage.you : agent?.name}</bdi>
  {#if word}
    <bdi class={['word', { committed: pin.committed, alarmed: pin.alarmed }]}>{word}</bdi>
  {/if}
  {#each allies ?? [] as team (team)}
    <TeamBadge {team} size={14} />
  {/each}
</span>

<style>
  .tag {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding: 2px 9px;
    border-radius: 99px;
    background: light-dark(var(--panel), var(--night));
    box-shadow: 0 0 0 1px light-dark(var(--line), transparent);
    font-size: 0.78rem;
    font-weight: 650;
    font-variant-numeric: normal;
  }

  .tag > :global([role="img"]:first-child) {
    margin-inline-start: -5px;
  }

  bdi {
    max-width: 9em;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .word {
    color: var(--muted);
    font-weight: 520;
  }

  /* Whatever the team's colour, it must be readable on the tag. */
  .committed {
    color: light-dark(oklch(from var(--team) min(l, 0.5) c h), oklch(from var(--team) max(l, 0.78) c h));
  }

  .alarmed {
    color: var(--trouble);
  }

  .selected {
    box-shadow: 0 0 0 1.5px var(--ink);
  }

  .player,
  .stunned,
  .reach {
    background: var(--ink);
    color: light-dark(white, var(--night));

    .word {
      color: inherit;
    }
  }

  .stunned,
  .player.cued {
    background: var(--trouble);
  }

  .reach {
    background: var(--treasure);
    color: var(--night);
  }

  @container stage (width < 560px) {
    .tag {
      padding: 1px 7px;
      font-size: 0.7rem;
    }

    /* A thief's bubble already shows the task. */
    .tag.hunt:not(.cued) .word,
    .tag:not(.cued) .word:not(.committed) {
      display: none;
    }
  }
</style>
