import { game } from '@/engine/game.svelte';
import { PLAYBOOK_TABLES } from '@/engine/playbook';
import { entries } from './entries.svelte';
import { valueAt } from './schema';

/** The keys of a team that hold its own tactics, and are no settings of its coordinator. */
export const OWN_TABLES = [...PLAYBOOK_TABLES, 'goals'];

/** Whether a team has anything of its own in these tables, or has begun on something. */
export function hasOwn(team: string, tables = OWN_TABLES): boolean {
  const { worth = {}, ...weights } = game.scenario.teams[team]?.selector ?? {};
  return tables.some((table) => {
    const path = ['teams', team, table];
    const entriesOf = table === 'selector' ? { ...worth, ...weights } : (valueAt(path) ?? {});
    return Object.values(entriesOf).some((entry) => entry !== null) || entries.newIn(path).length > 0;
  });
}
