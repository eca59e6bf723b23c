import { game } from '@/engine/game.svelte';
import { core } from '@/engine/module';
import type { Bookmark, Change } from '@/engine/types';
import { type Belonging, work } from './current.svelte';
import { draft } from './draft.svelte';
import { type Addition, type Drafted, pieces, type ScenarioPiece } from './pieces';

interface Step {
  /** The copy in My work of what this step lost. Taking the step back makes it needless. */
  copy?: { id: string; changed: number };
}

/** An edit, with the tick at which it was made. */
export interface EditStep extends Step {
  kind: 'edit';
  inverse: Change[];
  /** The scenario's text before it, with the comments that the inverse lacks. */
  text: string;
  tick: number;
}

/** A whole run that was left for another. */
export interface RunStep extends Step {
  kind: 'run';
  bookmark: Bookmark;
  tick: number;
  belonging: Belonging;
  isOwnPlay: boolean;
  drafted: Drafted;
}

/** A draft that was discarded. */
interface DraftStep extends Step {
  kind: 'draft';
  drafted: Drafted;
}

/** A choice in a skeleton, task or rule that is not in the game yet. */
interface AdditionStep extends Step {
  kind: 'addition';
  additions: Addition[];
}

/**
 * The steps that Undo goes back through. Leaving a run that has edits is always a step of its own, so the
 * edits on top are those of the present run.
 */
class UndoHistory {
  #steps = $state.raw<(EditStep | RunStep | DraftStep | AdditionStep)[]>([]);
  /** While the run is a what-if: the way back to its original, and how many edits had been sent by then. */
  fork?: { step: RunStep; edits: number };

  readonly latest = $derived(this.#steps.at(-1));
  readonly depth = $derived(this.#steps.length);

  /** What the step has `lost` is kept in My work, since Undo does not outlast the tab. */
  remember(step: EditStep | RunStep | DraftStep | AdditionStep, lost?: ScenarioPiece): void {
    const id = lost && pieces.add(lost, work.id);
    this.#steps = [...this.#steps, lost && id ? { ...step, copy: { id, changed: lost.changed } } : step];
  }

  /** Those of the present run. */
  forgetAdditions(): void {
    const start = this.#steps.findLastIndex(({ kind }) => kind === 'run');
    this.#steps = this.#steps.filter(({ kind }, place) => place < start || kind !== 'addition');
  }

  forgetLatest(): void {
    const copy = this.latest?.copy;
    if (copy && pieces.get(copy.id)?.changed === copy.changed) pieces.remove(copy.id);
    this.#steps = this.#steps.slice(0, -1);
  }
}

export const undoHistory = new UndoHistory();

/** What it takes to come back to the present run. */
export function presentRun(): RunStep {
  const { belonging, isOwnPlay } = work;
  return {
    kind: 'run',
    bookmark: core.bookmark(),
    tick: game.reached,
    belonging,
    isOwnPlay,
    drafted: draft.state,
  };
}
