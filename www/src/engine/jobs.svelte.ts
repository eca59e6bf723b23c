import { asProblems } from './problems';
import type { Problem } from './types';
import { withPool } from './workers/pool';

/** What a check and a marking have in common. */
interface Jobs {
  /** More may follow once all of these have been heard. */
  jobs(): number;
  job(nth: number): Uint8Array;
  /** There is no answer if the job failed. */
  hear(nth: number, answer?: Uint8Array): void;
  free(): void;
}

/** The games of one check or marking, played on the workers. It starts at once. */
export class Playing<Work extends Jobs, Result> {
  readonly work: Work;
  /** Settles when there is a result, a problem or a cancellation. */
  readonly ended: Promise<void>;

  games = $state(0);
  played = $state(0);
  result = $state.raw<Result>();
  problems = $state.raw<Problem[]>([]);

  readonly isRunning = $derived(this.result === undefined && this.problems.length === 0);

  #controller = new AbortController();

  constructor(work: Work, conclude: (work: Work) => Result) {
    this.work = work;
    this.games = work.jobs();
    this.ended = this.#play(conclude);
  }

  /** Stops it, if need be, and frees the work. */
  discard(): void {
    this.#controller.abort();
    this.work.free();
  }

  async #play(conclude: (work: Work) => Result): Promise<void> {
    const { signal } = this.#controller;
    let dealt = 0;
    try {
      await withPool(signal, async (pool) => {
        const keepBusy = async () => {
          while (dealt < this.games) {
            const nth = dealt++;
            const reply = await pool.attempt('playLessonJob', this.work.job(nth));
            signal.throwIfAborted();
            this.work.hear(nth, 'output' in reply ? reply.output : undefined);
            this.played += 1;
          }
        };
        while (dealt < this.games) {
          await Promise.all(Array.from({ length: pool.size }, keepBusy));
          signal.throwIfAborted();
          this.games = this.work.jobs();
        }
      });
      if (!signal.aborted) this.result = conclude(this.work);
    } catch (error) {
      if (!signal.aborted) this.problems = asProblems(error);
    }
  }
}
