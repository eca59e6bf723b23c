// Where skeletons and rules stand: at the top of a scenario if all teams share them, or under the team that owns them.

import type { Scenario } from './types';

export const PLAYBOOK_TABLES = ['plans', 'options', 'filters', 'selector'];

/** The team whose own skeletons, rules or selector a path leads into. */
export function ownerOf([teams, team, table = '']: string[]): string | undefined {
  return teams === 'teams' && PLAYBOOK_TABLES.includes(table) ? team : undefined;
}

/** The path that the same thing has when it is shared. */
export function sharedPath(path: string[]): string[] {
  return ownerOf(path) === undefined ? path : path.slice(2);
}

/** The path that a shared thing has when it is this team's own. Without a team it stays shared. */
export function ownedPath(team: string | undefined, ...shared: string[]): string[] {
  return team === undefined ? shared : ['teams', team, ...shared];
}

/** The shared skeletons, or a team's own. */
export function skeletonsOf(scenario: Scenario, team?: string): Scenario['plans'] {
  return team === undefined ? scenario.plans : (scenario.teams[team]?.plans ?? {});
}
