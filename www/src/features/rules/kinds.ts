// The kinds of rule that are edited as sentences. Whether one is legal is for the core to say.

import { game } from '@/engine/game.svelte';
import { offersFor, settingsIn } from '@/features/settings/schema';
import { wording } from '@/wording';

export type Fields = Record<string, unknown>;

export interface RuleKind {
  /** The scenario's table of such rules. */
  table: string;
  /** The sentence, with `{key}` for each blank. A clause whose blanks are all unset is left out. */
  clauses: (rule: Fields) => string[];
  /** What a new rule starts with, in place of the first words on offer. */
  first?: Fields;
  /** What else must change when these fields do. */
  entailed?: (fields: Fields, rule: Fields) => Fields;
}

const sentences = wording.rules;
const isSideTask = (goal: unknown) => game.catalog.side_goals.some(({ name }) => name === goal);
const isPlanned = (goal: unknown) => game.catalog.team_goals.some(({ name }) => name === goal);

export const OPTIONS: RuleKind = {
  table: 'options',
  clauses: ({ goal }) => [...sentences.option, ...(isSideTask(goal) ? sentences.sideTask : [])],
  entailed: ({ goal, borrow }, rule) => {
    if (borrow === null || (goal && !isSideTask(goal))) return { borrow: null, within: null };
    return goal && !isPlanned(goal) && !rule.borrow ? { borrow: 'spare' } : {};
  },
};

export const FILTERS: RuleKind = { table: 'filters', clauses: () => sentences.filter };

export const SCRIPT: RuleKind = { table: 'script', clauses: () => sentences.script };

export const TRANSITIONS: RuleKind = {
  table: 'transitions',
  clauses: ({ loses }) => sentences.transition([loses ?? []].flat().length > 0),
  first: { on: 'falls', who: 'its team', gains: 'opposing', toward: 'the other' },
};

/** A rule to start from: the first word on offer for each key that it must have. */
export function firstRule(path: string[]): Fields {
  const needed = settingsIn(path).filter(({ required }) => required);
  return Object.fromEntries(
    needed.map(({ key, shape }) => {
      const first = shape.kind === 'number' ? shape.least : offersFor(shape, [...path, key])[0]?.name;
      return [key, shape.kind === 'list' ? [first] : first];
    }),
  );
}
