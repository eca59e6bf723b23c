import { change } from '@/engine/changes';
import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';
import { core } from '@/engine/module';
import { attempt, problemsOf } from '@/engine/problems';
import type { Experiment, Lab, OpenedExperiment, Problem } from '@/engine/types';
import { plans } from '@/features/plans.svelte';
import { returnToGame } from '@/work/address';
import { notice } from '@/work/notice.svelte';
import { open } from '@/work/opening';
import { nameOf } from './form/settings';
import { Results } from './parts/results.svelte';
import { hasStandIn, withStandIn } from './parts/stand-in';

const SEEDS: [number, number] = [1, 100];

export const studies = core.studies();

/** The experiment in the Lab, and its results. Both last while the user is away at the game. */
class Bench {
  experiment = $state.raw(firstExperiment());
  results = $state.raw<Results>();
  /** The key of the measure that the user has picked. */
  measure = $state<string>();
  earlierRules = $state(false);
  /** What the last new experiment has replaced. */
  previous = $state.raw<{ experiment: Experiment; results?: Results }>();

  /** The game's scenario when the Lab last looked. */
  #seen = game.text;
  #isEdited = false;
  /** The preset of the game that the experiment follows. Null for a scenario of the user's own. */
  #followed?: string | null = game.origin?.[0] ?? null;

  /** How many games it has, or else what is wrong with it. */
  readonly check: { runs?: number; problems: Problem[] } = $derived.by(() => {
    try {
      return { runs: inspect(this.experiment, (lab) => lab.design().runs), problems: [] };
    } catch (error) {
      return { problems: problemsOf(error) };
    }
  });
  readonly isOutdated = $derived(this.results !== undefined && this.results.experiment !== this.experiment);

  /** Throws the experiment's problems. */
  link(base: string): string {
    return linkOf(this.experiment, base);
  }

  /** A study with anything but its seeds changed is no longer that study. */
  edit(edits: Partial<Experiment>): void {
    const study = edits.seeds ? {} : { title: '', about: '', landmarks: [] };
    this.experiment = { ...this.experiment, ...study, ...edits };
    this.#isEdited = true;
    if ('scenario' in edits) this.#followed = undefined;
  }

  /** Takes up an experiment, and runs it. */
  take(experiment: Experiment): void {
    this.#replace(experiment);
    this.#followed = undefined;
    this.run();
  }

  /** The same for one that the address names, unless its results are here already, as after a replay. */
  receive({ experiment, earlier_rules }: OpenedExperiment): void {
    this.#seen = game.text;
    let isHere = false;
    attempt(() => {
      isHere = this.results !== undefined && linkOf(experiment, '') === this.link('');
    });
    if (isHere) return;
    this.take(experiment);
    this.earlierRules = earlier_rules;
  }

  /** If the game's scenario has changed, takes it up: with the same variants if it has only been edited. */
  follow(): void {
    if (game.text === this.#seen) return;
    const preset = game.origin?.[0] ?? null;
    if (preset === this.#followed) this.edit(presentScenario(hasStandIn(this.experiment.changes)));
    else this.#replace(firstExperiment());
    this.#seen = game.text;
    this.#followed = preset;
  }

  run(): void {
    this.results?.cancel();
    if (this.check.runs !== undefined) this.results = new Results(this.experiment);
  }

  /** Goes to the game, with one of the results' games in it. */
  async replay(results: Results, index: number, name: string): Promise<void> {
    await open(results.lab.replay(index, ''));
    this.#seen = game.text;
    // It holds one variant's changes, which the others must not get.
    this.#followed = undefined;
    notice.received = undefined;
    notice.cameFrom = { page: 'lab', about: name };
    returnToGame();
    clock.play();
  }

  goBack(): void {
    if (!this.previous) return;
    const { experiment, results } = this.previous;
    this.#replace(experiment);
    this.results = results;
    this.#isEdited = true;
    this.#followed = undefined;
  }

  #replace(experiment: Experiment): void {
    this.results?.cancel();
    const isWork = this.results !== undefined || this.#isEdited;
    this.previous = isWork ? { experiment: this.experiment, results: this.results } : this.previous;
    this.#isEdited = false;
    this.experiment = experiment;
    this.results = undefined;
    this.measure = undefined;
    this.earlierRules = false;
  }
}

function inspect<Answer>(experiment: Experiment, ask: (lab: Lab) => Answer): Answer {
  const lab = new core.Lab(experiment);
  try {
    return ask(lab);
  } finally {
    lab.free();
  }
}

function linkOf(experiment: Experiment, base: string): string {
  const [id] = studies.find(([, study]) => JSON.stringify(study) === JSON.stringify(experiment)) ?? [];
  return id ? `${base}?#${id}` : inspect(experiment, (lab) => lab.link(base));
}

/** As a preset and its differences where it can be, which makes a short link. */
function presentScenario(wantsStandIn: boolean): Pick<Experiment, 'scenario' | 'changes'> {
  const [scenario, changes] = game.origin ?? [game.text, []];
  return { scenario, changes: game.scenario.player ? withStandIn(changes, wantsStandIn) : changes };
}

/** Does teamwork help in the present scenario? */
function firstExperiment(): Experiment {
  const switches = plans.teams.slice(0, 1).map(({ team }) => {
    const isSolo = game.scenario.teams[team]?.coordination === 'solo';
    return [change(['teams', team, 'coordination'], isSolo ? 'ara' : 'solo')];
  });
  const variants = [[], ...switches].map((changes, place) => {
    const variant = { name: '', scenario: null, changes };
    return { ...variant, name: nameOf(variant, place, game.scenario) };
  });
  const blank = { title: '', about: '', sweeps: [], landmarks: [] };
  const measures = game.status.scores.slice(0, 1).map(({ team }) => `wins_${team}`);
  return { ...blank, ...presentScenario(true), variants, measures, seeds: SEEDS };
}

export const bench = new Bench();
