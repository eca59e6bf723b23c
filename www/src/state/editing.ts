import { core } from '../core/module';
import { attempt } from '../core/problems';
import type { Change, Problem } from '../core/types';
import { wording } from '../wording';
import { clock } from './clock.svelte';
import { game } from './game.svelte';
import { notice } from './notice.svelte';
import { reopen } from './opening';
import { past } from './past.svelte';

/** Makes the changes together, as one step for Undo. Throws their problems, and then changes nothing. */
export function edit(changes: Change[]): void {
  if (changes.length === 0) return;
  const inverse = core.inverse(changes);
  game.send({ edit: changes });
  past.remember({ inverse, tick: game.tick });
}

/** The same for a control, which shows the problems beside itself. */
export function tryEdit(...changes: Change[]): Problem[] {
  return attempt(() => edit(changes));
}

/** Takes back the latest edit by making its inverse, or returns to the run that was left last. */
export async function undo(): Promise<void> {
  const step = past.latest;
  if (!step) return;
  const rewound = past.hasEditAfter(game.tick);
  if (rewound && !(await clock.seek(step.tick))) return;
  past.forgetLatest();
  if ('bookmark' in step) return reopen(step);

  const problems = attempt(() => game.send({ edit: step.inverse }));
  if (problems.length > 0) notice.refusal = { title: wording.undo.refused, problems };
}
