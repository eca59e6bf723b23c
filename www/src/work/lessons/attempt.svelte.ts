import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';
import { Playing } from '@/engine/jobs.svelte';
import { core } from '@/engine/module';
import { attempt, refusal } from '@/engine/problems';
import type {
  Change,
  Check,
  Control,
  HandIn,
  Lesson,
  LessonStep,
  LessonView,
  StepResult,
} from '@/engine/types';
import { lesson } from '@/features/allowed.svelte';
import { selection } from '@/features/selection.svelte';
import { words } from '@/wording/course';
import { notice } from '../notice.svelte';
import { replaceRun, takeUpRun } from '../opening';
import type { Shareable } from '../route.svelte';
import { type Answer, answerTo, NO_WORK, nameOfWork, type Work, works } from './answers';
import { linkTo, type Source } from './library';
import { needsSkeletonEditor } from './unlocked';

/** A student's check is the same each time. Marking draws other seeds. */
const FIRST_SEED = 1;

/** Only a student's work is stored. A teacher's trial and somebody's hand-in leave it alone. */
type Purpose = 'study' | 'trial' | 'review';

/** One lesson, open in the playground, with the work that is being done in it. */
export class Sitting {
  readonly source: Source;
  readonly view: LessonView;
  readonly purpose: Purpose;
  readonly shared: Shareable;

  work = $state.raw(NO_WORK);
  /** Whether the work will outlast a reload. */
  isKept = $state(true);
  /** The step that is open. One past the last is the hand-in. */
  at = $state(0);
  /** How many of the open step's hints have been asked for. */
  hints = $state(0);
  check = $state.raw<Playing<Check, StepResult>>();
  /** The check's game that is on the stage, in place of the step's own. */
  replay = $state.raw<{ link: string; seed: number }>();

  #lesson: Lesson;
  /** The step whose game is on the stage. */
  #staged = -1;
  /** The open step's changes before each edit. */
  #earlier = $state.raw<Change[][]>([]);
  #stopWatching?: () => void;

  readonly step: LessonStep | undefined = $derived.by(() => this.view.steps[this.at]);
  readonly answer: Answer = $derived(this.#answerAt(this.at));
  readonly unlocked: string[][] = $derived(this.step?.kind === 'change' ? this.step.may_change : []);
  readonly canUndo = $derived(this.#earlier.length > 0);
  readonly shown: Set<Control> = $derived.by(() => {
    const shown = new Set(this.step?.show);
    // Each of these is reached through a tab.
    if (this.unlocked.some(needsSkeletonEditor)) shown.add('plan');
    if (shown.has('beliefs')) shown.add('agent');
    if (shown.has('why') && !shown.has('plan') && !shown.has('agent')) shown.add('log');
    return shown;
  });

  /** Takes a lesson up where the student left it. Like the two below, it throws the lesson's problems. */
  static begin(source: Source): void {
    const sitting = new Sitting(source, 'study');
    sitting.#open(works.get(sitting.#name) ?? NO_WORK);
    sitting.#stopWatching = works.watch(sitting.#name, () => sitting.#catchUp());
  }

  static tryOut(source: Source): void {
    new Sitting(source, 'trial').#open(NO_WORK);
  }

  static review(source: Source, { name, answers }: HandIn): void {
    const sitting = new Sitting(source, 'review');
    const firstChange = sitting.view.steps.findIndex(({ kind }) => kind === 'change');
    sitting.#open({
      name,
      at: Math.max(0, firstChange),
      answers: answers.map(({ step, text, changes }) => [step, { text, changes, settled: text !== '' }]),
    });
  }

  private constructor(source: Source, purpose: Purpose) {
    this.#lesson = new core.Lesson(source.text);
    this.source = source;
    this.purpose = purpose;
    this.view = this.#lesson.view();
    this.shared = { ...words.share, link: (base) => linkTo(source, base) };
  }

  /** What the address bar holds, so that a reload comes back here. */
  address(base: string): string {
    return this.purpose === 'review' ? this.handIn(base) : this.shared.link(base);
  }

  handIn(base: string): string {
    const answers = this.view.steps.map((step) => {
      const { text, changes } = answerTo(step, this.work);
      return { step: step.name, text, changes };
    });
    return this.#lesson.handIn(this.work.name.trim(), answers, this.source.id, base);
  }

  go(at: number): void {
    this.cancelCheck();
    this.#earlier = [];
    this.at = at;
    this.hints = 0;
    this.#update((work) => ({ ...work, at }));
    const staged = this.#stagedFor(at);
    if (staged !== this.#staged || this.step?.restarts) this.#stageAfresh(staged);
    // The Agent tab is empty until someone is picked.
    selection.tab = lesson.tabs.find((tab) => tab !== 'agent') ?? 'agent';
  }

  say(answer: Partial<Answer>, at = this.at): void {
    const step = this.view.steps[at];
    if (!step) return;
    this.#update((work) => {
      const others = work.answers.filter(([name]) => name !== step.name);
      return { ...work, answers: [...others, [step.name, { ...answerTo(step, work), ...answer }]] };
    });
  }

  sign(name: string): void {
    this.#update((work) => ({ ...work, name }));
  }

  startOver(): void {
    this.#update((work) => ({ ...work, answers: [] }));
    this.go(0);
  }

  /** An edit is tried from the start of the game. Throws its problems, and then changes nothing. */
  edit(changes: Change[]): void {
    if (this.step?.kind !== 'change') throw refusal(words.nothingToChange);
    const before = this.answer.changes;
    const wanted = [...before, ...changes];
    const problems = this.#lesson.refusals(this.at, wanted);
    if (problems.length > 0) throw refusal(...problems);
    this.#change(wanted);
    this.#earlier = [...this.#earlier, before];
  }

  undo(): void {
    const before = this.#earlier.at(-1);
    if (!before) return;
    this.#earlier = this.#earlier.slice(0, -1);
    this.#change(before);
  }

  reset(): void {
    this.#earlier = [...this.#earlier, this.answer.changes];
    this.#change([]);
  }

  /** Plays from the start: the step's game on its own seed, or else whatever is on the stage on this one. */
  run(seed?: number): void {
    if (this.replay && this.replay.seed === seed) core.open(this.replay.link, undefined);
    else this.#start(this.#staged, seed);
    takeUpRun();
    clock.play();
  }

  async startCheck(): Promise<void> {
    this.cancelCheck();
    clock.pause();
    const work = new core.Check(this.#lesson, this.at, this.answer.changes, FIRST_SEED);
    const check = new Playing(work, (work) => work.result());
    this.check = check;
    await check.ended;
    if (check.result && this.check === check) this.say({ settled: check.result.passed });
  }

  cancelCheck(): void {
    this.check?.discard();
    this.check = undefined;
  }

  /** Plays a game of the check: one that missed the goal, if any did. */
  watch(goal: number): void {
    const seed = this.check?.result?.goals[goal]?.seed;
    if (!this.check || seed === undefined) return;
    this.replay = { link: this.check.work.replay(goal, ''), seed };
    this.run(seed);
  }

  /** The game stays, with nothing locked. */
  close(): void {
    this.cancelCheck();
    this.#stopWatching?.();
    lesson.sitting = undefined;
  }

  get #name(): string {
    return nameOfWork(this.source, this.view);
  }

  #open(work: Work): void {
    this.work = work;
    const at = Math.min(work.at, this.view.steps.length);
    replaceRun(() => this.#lesson.start(0, [], undefined));
    lesson.sitting = this;
    this.go(at);
  }

  #answerAt(at: number): Answer {
    return answerTo(this.view.steps[at], this.work);
  }

  #stagedFor(at: number): number {
    return this.view.steps.findLastIndex(({ restarts }, place) => restarts && place <= at);
  }

  /** It starts from what is stored, so that another tab's answers to other steps stay. */
  #update(change: (work: Work) => Work): void {
    const isOwn = this.purpose === 'study';
    this.work = change((isOwn && works.get(this.#name)) || this.work);
    const text = this.source.id ? undefined : this.source.text;
    if (isOwn)
      this.isKept = works.set(this.#name, { ...this.work, text }, { isWork: this.work.answers.length > 0 });
  }

  /** With what another tab has done. */
  #catchUp(): void {
    const stagedChanges = () => JSON.stringify(this.#answerAt(this.#staged).changes);
    const before = stagedChanges();
    this.work = works.get(this.#name) ?? this.work;
    if (stagedChanges() === before) return;
    this.cancelCheck();
    this.#stageAfresh(this.#staged);
  }

  #change(changes: Change[]): void {
    const wasPlaying = clock.playing;
    this.#lesson.start(this.at, changes, this.replay ? undefined : game.seed);
    this.replay = undefined;
    this.cancelCheck();
    this.say({ changes: this.#lesson.changes(this.at), settled: false });
    takeUpRun();
    game.edits += 1;
    if (wasPlaying) clock.play();
  }

  #start(step: number, seed?: number): void {
    this.#lesson.start(step, this.#answerAt(step).changes, seed);
    this.#staged = step;
    this.replay = undefined;
  }

  #stageAfresh(step: number): void {
    // The changes may have been made in another version of the lesson.
    const problems = attempt(() => this.#start(step));
    if (problems.length > 0) {
      this.say({ changes: [], settled: false }, step);
      this.#start(step);
    }
    takeUpRun({ afresh: true });
    if (problems.length > 0) notice.refusal = { title: words.changesDoNotFit, problems };
  }
}
