import type { Bookmark, Change } from '../core/types';

/** An edit, with the tick at which it was made. */
export interface EditStep {
  inverse: Change[];
  tick: number;
}

/** A whole run that was left for another. */
export interface RunStep {
  bookmark: Bookmark;
  tick: number;
}

/**
 * The steps that Undo goes back through. Leaving a run that has edits is always a step of its own, so the
 * edits on top are those of the present run.
 */
class Past {
  #steps = $state.raw<(EditStep | RunStep)[]>([]);

  readonly latest = $derived(this.#steps.at(-1));

  remember(step: EditStep | RunStep): void {
    this.#steps = [...this.#steps, step];
  }

  forgetLatest(): void {
    this.#steps = this.#steps.slice(0, -1);
  }

  /** Whether a rewind to the tick has put the latest edit in the future. */
  hasEditAfter(tick: number): boolean {
    const step = this.latest;
    return step !== undefined && 'inverse' in step && step.tick > tick;
  }
}

export const past = new Past();
