import { core } from '@/engine/module';
import { asProblems } from '@/engine/problems';
import type { Design, Experiment, Lab, Problem, Report } from '@/engine/types';
import { type Pool, withPool } from '@/engine/workers/pool';
import { labelOf, named } from './names';

/** Milliseconds that a worker should play before it reports. */
const SHIFT = 150;
/** Milliseconds between redrawings, at least. */
const PACE = 500;

/** One playing of an experiment, which fills in as the workers report. */
export class Results {
  readonly experiment: Experiment;
  readonly design: Design;

  played = $state(0);
  status = $state<'running' | 'done' | 'stopped'>('running');
  problems = $state.raw<Problem[]>([]);

  /** Where the user is among them, to be found again after a replay. */
  listing = $state({ group: 0, all: false, first: 0 });
  scrolled?: number;

  #lab: Lab;
  #revision = $state(0);
  #dealt = 0;
  #controller = new AbortController();

  /** Starts at once. Throws the experiment's problems. */
  constructor(experiment: Experiment) {
    this.experiment = experiment;
    this.#lab = new core.Lab(experiment);
    this.design = named(this.#lab.design(), experiment);
    this.#run();
  }

  /** The games so far. Whatever reads this is worked out again from time to time while they come in. */
  get lab(): Lab {
    this.#revision;
    return this.#lab;
  }

  report(measure: string): Report {
    const report = this.lab.report(measure);
    for (const curve of report.curves) {
      const arm = this.design.arms[curve.points[0]?.arm ?? 0];
      // A variant that keeps its own value is one arm all along, and its label says which value.
      const isLevel = curve.points.length > 1 && curve.points[0]?.arm === curve.points[1]?.arm;
      if (arm)
        curve.label = labelOf(arm.variant, arm.values.slice(0, isLevel ? undefined : -1), this.experiment);
    }
    return report;
  }

  cancel(): void {
    this.#controller.abort();
  }

  async #run(): Promise<void> {
    const { signal } = this.#controller;
    // A report sorts every game so far, so it is made less often as they mount up.
    const redraw = () => {
      this.#revision += 1;
      timer = setTimeout(redraw, PACE + this.played / 10);
    };
    let timer = setTimeout(redraw, PACE);
    try {
      await withPool(signal, (pool) =>
        Promise.all(Array.from({ length: pool.size }, () => this.#keepBusy(pool))),
      );
      this.status = 'done';
    } catch (error) {
      this.status = 'stopped';
      if (!signal.aborted) this.problems = asProblems(error);
    } finally {
      clearTimeout(timer);
      this.#revision += 1;
    }
  }

  /** Deals games to one worker, in shares that grow until each takes a shift. */
  async #keepBusy(pool: Pool): Promise<void> {
    for (let share = 1; this.#dealt < this.design.runs; ) {
      const [first, began] = [this.#dealt, performance.now()];
      this.#dealt = Math.min(first + share, this.design.runs);
      const games = await pool.call('playGames', this.experiment, first, this.#dealt);
      for (const game of games) this.#lab.add(game);
      this.played += games.length;
      share = Math.min(2 * share, Math.ceil((share * SHIFT) / (performance.now() - began + 1)));
    }
  }
}
