// Who holds what toward whom: as the scenario has it written, and as transitions have changed it.

import { game } from '@/engine/game.svelte';
import { agentNamed } from '@/features/cast/lookup.svelte';

export interface Pair {
  who: string;
  toward: string;
  /** Undefined for a single agent who has no cell of its own. */
  written?: string[];
  /** What holds now. */
  roles: string[];
  /** The transition that has changed it, and for how much longer. */
  change?: { rule: string; ticksLeft: number | null };
}

export function pairOf(who: string, toward: string): Pair {
  const written = writtenRoles(who, toward);
  const live = game.relations.exceptions.find((own) => own.who === who && own.toward === toward);
  if (!live?.rule) return { who, toward, written, roles: written ?? [] };
  return { who, toward, written, roles: live.roles, change: { rule: live.rule, ticksLeft: live.ticks_left } };
}

/** The pairs that name a single agent. */
export function singlePairs(): Pair[] {
  const cells = Object.entries(game.scenario.relations).flatMap(([who, row]) =>
    Object.keys(row).map((toward) => ({ who, toward })),
  );
  const changed = game.relations.exceptions.filter(
    ({ who, toward, rule }) => rule && !writtenRoles(who, toward),
  );
  return [...cells, ...changed]
    .filter(({ who, toward }) => agentNamed(who) ?? agentNamed(toward))
    .map(({ who, toward }) => pairOf(who, toward));
}

function writtenRoles(who: string, toward: string): string[] | undefined {
  const cell = new Map(Object.entries(game.scenario.relations[who] ?? {})).get(toward);
  if (cell === undefined && (agentNamed(who) ?? agentNamed(toward))) return undefined;
  const roles = new Set([cell ?? (who === toward ? 'teammate' : [])].flat());
  return [...roles].filter((role) => role !== 'none');
}
