import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';
import { core } from '@/engine/module';
import { attempt } from '@/engine/problems';
import type { Change, Problem } from '@/engine/types';
import { lesson } from '@/features/allowed.svelte';
import { wording } from '@/wording';
import { changesValues, past } from './history.svelte';
import { notice } from './notice.svelte';
import { reopen } from './opening';

/**
 * Makes the changes together, as one step for Undo, with the comments of the text in which they were `typed`.
 * Throws their problems, and then changes nothing.
 */
export function edit(changes: Change[], typed?: string): void {
  if (lesson.sitting) {
    if (changes.length > 0) lesson.sitting.edit(changes);
    return;
  }
  const { text, tick } = game;
  const inverse = core.inverse(changes);
  if (changes.length > 0) game.send({ edit: changes });
  if (typed !== undefined) game.writeLike(typed);
  if (changes.length > 0 || game.text !== text) past.remember({ inverse, text, tick });
}

/** The same for a control, which shows the problems beside itself. */
export function tryEdit(...changes: Change[]): Problem[] {
  return attempt(() => edit(changes));
}

/** Takes back the latest edit by making its inverse, or returns to the run that was left last. */
export async function undo(): Promise<void> {
  if (lesson.sitting) return lesson.sitting.undo();
  const step = past.latest;
  if (!step) return;
  const rewound = changesValues(step) && past.hasEditAfter(game.tick);
  if (rewound && !(await clock.seek(step.tick))) return;
  past.forgetLatest();
  if ('bookmark' in step) return reopen(step);

  const problems = attempt(() => {
    if (changesValues(step)) game.send({ edit: step.inverse });
    game.writeLike(step.text);
  });
  if (problems.length > 0) notice.refusal = { title: wording.undo.refused, problems };
}
