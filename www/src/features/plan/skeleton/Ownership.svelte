<!-- @component Whose skeleton it is. It can go to one team, be copied for one, or be shared again. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { ownedPath, skeletonsOf } from '@/engine/playbook';
  import type { Offer, Problem } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import { plans } from '@/features/plans.svelte';
  import { selection } from '@/features/selection.svelte';
  import { entries } from '@/features/settings/entries.svelte';
  import Pick from '@/features/settings/Pick.svelte';
  import type { FoundSkeleton } from '@/features/skeletons';
  import { words as editor } from '@/wording/skeleton-editor';

  interface Props {
    found: FoundSkeleton;
    onproblems: (problems: Problem[]) => void;
  }

  /** A place that the skeleton can go to. */
  interface Destination extends Offer {
    team?: string;
    how: 'move' | 'copy';
  }

  const { found, onproblems }: Props = $props();

  const words = editor.owner;
  const { key, owner, path } = $derived(found);
  const has = (team?: string) => Object.hasOwn(skeletonsOf(game.scenario, team), key);
  const isFree = (team?: string) => allowed.frees(...ownedPath(team, 'plans', key));

  const present = $derived({ name: 'present', title: words.name(owner), meaning: '' });
  const destinations = $derived.by(() => {
    const all: Destination[] = [];
    if (owner !== undefined) {
      all.push({ name: 'share', title: words.name(), meaning: words.share(has()), how: 'move' });
    }
    // The team that the editor was opened for comes first.
    const teams = new Set([selection.skeleton?.team ?? [], plans.teams.map(({ team }) => team)].flat());
    for (const team of [...teams].filter((team) => !has(team))) {
      all.push(
        { name: `move ${team}`, title: words.name(team), meaning: words.move(owner), team, how: 'move' },
        { name: `copy ${team}`, title: words.copyFor(team), meaning: words.copy, team, how: 'copy' },
      );
    }
    return all.filter(({ team, how }) => isFree(team) && (how === 'copy' || isFree(owner)));
  });
  /** The teams that do not use this shared one, since they have their own. */
  const dissenters = $derived(owner === undefined ? Object.keys(game.scenario.teams).filter(has) : []);

  function send(name: string) {
    const destination = destinations.find((offer) => offer.name === name);
    if (!destination) return;
    const sent = { team: destination.team ?? owner, key };
    const problems = entries[destination.how](path, ownedPath(destination.team, 'plans', key));
    if (problems.length === 0) selection.skeleton = sent;
    onproblems(problems);
  }
</script>

{#if destinations.length > 0}
  <span class="hint">{words.label}</span>
  <Pick label={words.label} chosen={present} offers={[present, ...destinations]} onpick={send} />
{/if}
{#if dissenters.length > 0}
  <p class="hint">{words.dissenters(dissenters)}</p>
{:else if owner !== undefined && has()}
  <p class="hint">{words.replacesShared(owner)}</p>
{/if}

<style>
  p {
    line-height: 1.35;
  }
</style>
