// The agents whom a person can be in a match.

import { change } from '@/engine/changes';
import { game } from '@/engine/game.svelte';
import { restart } from '@/work/opening';

/** The first agent of each type in a team. */
export function placesIn(team: string) {
  const members = game.cast.agents.filter((agent) => game.cast.teams[agent.team]?.name === team);
  return members.filter((agent) => members.find(({ kind }) => kind === agent.kind) === agent);
}

export function playAs(agent: string, seed: number): void {
  restart(seed, agent === game.scenario.player ? [] : [change(['player'], agent)]);
}
