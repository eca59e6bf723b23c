import { game } from '@/engine/game.svelte';

const teams = $derived(new Map(game.cast.teams.map((team) => [team.name, team])));
const agents = $derived(
  new Map(
    game.cast.agents.map((agent, id) => {
      const { name: teamName = '', colour = '' } = game.cast.teams[agent.team] ?? {};
      return [agent.name, { ...agent, id, teamName, colour }];
    }),
  ),
);

export function agentNamed(name: string) {
  return agents.get(name);
}

/** The colour of an agent or a team. */
export function colourOf(name: string): string | undefined {
  return (agents.get(name) ?? teams.get(name))?.colour;
}

/** The person's agent, in a match. */
export function matchPlayer() {
  return game.challenge === 'match' ? agents.get(game.status.player ?? '') : undefined;
}
