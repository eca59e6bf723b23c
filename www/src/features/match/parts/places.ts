// The agents whom a person can be in a match.

import { change } from '@/engine/changes';
import { game } from '@/engine/game.svelte';
import { work } from '@/work/current.svelte';
import { restart } from '@/work/editing';
import { playVariation } from '@/work/opening';

/** The first agent of each type in a team. */
export function placesIn(team: string) {
  const members = game.cast.agents.filter((agent) => game.cast.teams[agent.team]?.name === team);
  return members.filter((agent) => members.find(({ kind }) => kind === agent.kind) === agent);
}

export function playAs(agent: string, seed: number): void {
  const changes = agent === game.scenario.player ? [] : [change(['player'], agent)];
  // In a preset, picking a side is no edit that My work should keep.
  if (work.isPiece || work.attempt || changes.length === 0) restart(seed, changes);
  else playVariation(seed, changes);
}
