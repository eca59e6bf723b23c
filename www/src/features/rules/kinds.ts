// The kinds of rule that are edited as sentences.

import { game } from '@/engine/game.svelte';
import { wording } from '@/wording';

export type Fields = Record<string, unknown>;

/** A rule's sentence, with `{key}` for each blank. A clause whose blanks are all unset is left out. */
export function clausesOf(table: string, { goal, loses }: Fields): string[] {
  const sentences = wording.rules;
  switch (table) {
    case 'options': {
      const isSideTask = game.lexicon.side_goals.some(({ name }) => name === goal);
      return [...sentences.option, ...(isSideTask ? sentences.sideTask : [])];
    }
    case 'filters':
      return sentences.filter;
    case 'script':
      return sentences.script;
    default:
      return sentences.transition([loses ?? []].flat().length > 0);
  }
}
