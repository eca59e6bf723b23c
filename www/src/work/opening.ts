import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';
import { core } from '@/engine/module';
import { refusal } from '@/engine/problems';
import type { Change } from '@/engine/types';
import { lesson } from '@/features/allowed.svelte';
import { level } from '@/features/level/level.svelte';
import { building } from '@/features/map-editor/drawing.svelte';
import { match } from '@/features/match/match.svelte';
import { selection } from '@/features/selection.svelte';
import { invitation } from '@/features/stage/first-hint.svelte';
import { wording } from '@/wording';
import { draft } from './draft.svelte';
import { past, type RunStep } from './history.svelte';
import { notice } from './notice.svelte';

/**
 * Opens an id, a link or TOML, paused at tick 0 or at the link's tick. Rejects with its problems, and then
 * changes nothing. Resolves to whether it waits to be looked at, as a moment or a lesson does.
 */
export async function open(text: string, seed?: number): Promise<boolean> {
  const coursework = core.openCourse(text);
  if (coursework) {
    const { arrive } = await import('./lessons/arrival').catch(() => {
      throw refusal(wording.failure.notLoaded);
    });
    arrive(coursework);
    return true;
  }

  const { tick, note, hash, earlierRules } = replaceRun(() => core.open(text, seed));
  const isMoment = hash !== undefined || tick > 0;
  begin({ inviting: !isMoment });
  lookAfresh();
  if (!isMoment) return false;

  const run = game.runs;
  const arrived = await clock.seek(tick);
  const diverged = arrived && hash !== undefined && hash !== core.hash();
  if (game.runs === run) notice.received = { tick, note, origin: game.origin, earlierRules, diverged };
  return true;
}

/** Has `start` put another run in the core, and then leaves the present one, to which Undo leads back. */
export function replaceRun<Result>(start: () => Result): Result {
  const left = holdsWork() && { ...game.bookmark(), typing: draft.pending };
  const result = start();
  if (left) past.remember(left);
  lesson.sitting?.close();
  draft.replace(undefined);
  notice.breaking = undefined;
  building.forget();
  return result;
}

/** Shows the run that a lesson has just started in the core, paused. `afresh` is for that of another step. */
export function takeUpRun({ afresh = false } = {}): void {
  begin({ inviting: false });
  if (!afresh) return;
  draft.replace(undefined);
  notice.breaking = undefined;
  selection.editor = undefined;
  lookAfresh();
}

/** Opens something for a person: a moment, a level or a match waits to be looked at, and anything else plays. */
export async function visit(text: string, seed?: number): Promise<void> {
  if (!(await open(text, seed)) && !level.isOn && !match.isOn) clock.play();
}

/** Plays a rewritten scenario from the start, on the same seed unless the text changes its own. */
export function rewrite(text: string): void {
  const left = game.bookmark();
  core.rewrite(text);
  past.remember(left);
  draft.replace(undefined);
  begin({ inviting: true });
  clock.play();
}

/**
 * Plays from the start, with the edits made part of the scenario, and then changes that a running game could
 * not take on. Throws their problems, and then changes nothing.
 */
export function restart(seed: number, changes: Change[] = []): void {
  if (lesson.sitting) {
    if (changes.length > 0) lesson.sitting.edit(changes);
    else lesson.sitting.run(seed);
    return;
  }
  const left = (core.hasCommands() || seed !== game.seed || changes.length > 0) && game.bookmark();
  core.restart(seed, changes);
  if (left) past.remember(left);
  begin({ inviting: true });
  clock.play();
}

/** Returns to a run that was left, paused where it had got to. */
export async function reopen(step: RunStep): Promise<void> {
  core.reopen(step.bookmark);
  if ('typing' in step) draft.replace(step.typing);
  begin({ inviting: false });
  lookAfresh();
  await clock.seek(step.tick);
}

function begin({ inviting }: { inviting: boolean }): void {
  game.begin();
  clock.cancelSeek();
  clock.pause();
  // The invitation is to a person who plays against a team. In a level its stun would cost the win.
  invitation.offer(inviting && game.status.player !== null && !level.isOn && !match.isOn);
  notice.received = undefined;
  notice.cameFrom = undefined;
  notice.refusal = undefined;
}

function lookAfresh(): void {
  selection.agent = undefined;
  selection.plan = undefined;
  selection.skeleton = undefined;
  if (selection.tab === 'plan' || selection.tab === 'relations') {
    selection.tab = game.coordinators.length > 0 ? 'plan' : 'relations';
  }
}

/** Whether leaving the run would lose something that no preset holds. */
function holdsWork(): boolean {
  return (
    game.runs > 0 &&
    !lesson.sitting &&
    (core.hasCommands() || past.latest !== undefined || !game.preset || draft.isTouched)
  );
}
