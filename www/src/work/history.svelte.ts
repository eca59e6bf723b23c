import type { Bookmark, Change } from '@/engine/types';
import type { Typing } from './draft.svelte';

/** An edit, with the tick at which it was made. */
interface EditStep {
  inverse: Change[];
  /** The scenario's text before it, with the comments that the inverse lacks. */
  text: string;
  tick: number;
}

/** A whole run that was left for another. */
export interface RunStep {
  bookmark: Bookmark;
  tick: number;
  /** What had been typed in its text, and not taken on. A run that shares the present draft lacks the key. */
  typing?: Typing;
}

/**
 * The steps that Undo goes back through. Leaving a run that has edits is always a step of its own, so the
 * edits on top are those of the present run.
 */
class Past {
  #steps = $state.raw<(EditStep | RunStep)[]>([]);

  readonly latest = $derived(this.#steps.at(-1));
  readonly depth = $derived(this.#steps.length);

  remember(step: EditStep | RunStep): void {
    this.#steps = [...this.#steps, step];
  }

  forgetLatest(): void {
    this.#steps = this.#steps.slice(0, -1);
  }

  /** Whether a rewind to the tick has put the latest edit in the future. */
  hasEditAfter(tick: number): boolean {
    const step = this.#steps.findLast(changesValues);
    return step !== undefined && 'inverse' in step && step.tick > tick;
  }
}

export const past = new Past();

/** Not so an edit of comments alone, which the run never hears of. */
export function changesValues(step: EditStep | RunStep): boolean {
  return 'bookmark' in step || step.inverse.length > 0;
}
