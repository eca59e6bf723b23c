import { clock } from '@/engine/clock.svelte';
import { Playing } from '@/engine/jobs.svelte';
import { core } from '@/engine/module';
import { attempt } from '@/engine/problems';
import type { HandIn, LessonView, Marking, MarkSheet, Problem, SheetRow } from '@/engine/types';
import { onOwnComputer } from '@/work/computer';
import { lessonOf, type Source } from '@/work/lessons/library';
import { writtenLessons } from '@/work/lessons/written';
import { notice } from '@/work/notice.svelte';
import { open } from '@/work/opening';
import { Shelf } from '@/work/shelf';

interface Form {
  /** The lesson that the teacher has chosen. */
  chosen?: Source;
  pasted: string;
}

/** All that decides a sheet, so a reload can play it again to the same marks. */
interface Batch {
  source: Source;
  pasted: string;
  seed: number;
}

const forms = new Shelf<Form>('marking', { eachTab: true, isPersonal: true });
const batches = new Shelf<Batch>('marking', { eachTab: true, isPersonal: true });
/** By the lesson's title. */
const editedMarks = new Shelf<[work: string, mark: number][]>('marks', { isPersonal: true });

/** The marking page's state. It lasts while the teacher is away at a replay. */
class Markbook {
  form = $state.raw<Form>(forms.get('form') ?? { pasted: '' });
  marked = $state.raw<Batch & { view: LessonView; playing: Playing<Marking, MarkSheet> }>();
  problems = $state.raw<Problem[]>([]);
  /** The id of the button that led to a replay, to come back to. */
  leftAt?: string;

  #edited = $state.raw(new Map<string, number>());

  /** Marking says what is wrong with a paste. Until then, it only has none. */
  readonly handIns: HandIn[] = $derived.by(() => {
    let found: HandIn[] = [];
    attempt(() => (found = core.handInsIn(this.form.pasted)));
    return found;
  });
  /** Until the teacher chooses: the lesson that most hand-ins name, if it is built in or was written here. */
  readonly source = $derived(this.form.chosen ?? this.#likelyLesson());
  readonly isOutdated = $derived(
    this.marked !== undefined &&
      (this.marked.pasted !== this.form.pasted || this.marked.source.text !== this.source?.text),
  );

  constructor() {
    this.recall();
    onOwnComputer(() => this.recall());
  }

  /** Takes up what is stored, unless a class is being marked. More is shown once the computer is one's own. */
  recall(): void {
    if (this.marked || this.form.pasted) return;
    this.form = forms.get('form') ?? this.form;
    const batch = batches.get('batch');
    if (batch) this.#play(batch);
  }

  fill(fields: Partial<Form>): void {
    this.form = { ...this.form, ...fields };
    forms.set('form', this.form);
  }

  mark(): void {
    if (this.source) this.#play({ source: this.source, pasted: this.form.pasted, seed: core.freshSeed() });
  }

  cancel(): void {
    this.marked?.playing.discard();
    this.marked = undefined;
    batches.set('batch', undefined);
  }

  editedMark(row: SheetRow): number | undefined {
    return this.#edited.get(workOf(row));
  }

  /** Undefined returns to the proposed mark. */
  editMark(row: SheetRow, mark: number | undefined): void {
    const title = this.marked?.view.title ?? '';
    const edited = new Map(editedMarks.get(title));
    if (mark === undefined) edited.delete(workOf(row));
    else edited.set(workOf(row), mark);
    this.#edited = edited;
    editedMarks.set(title, [...edited]);
  }

  csv(semicolons: boolean, base: string): string {
    const { work, result } = this.marked?.playing ?? {};
    return work?.csv(result?.rows.map((row) => this.editedMark(row) ?? null) ?? [], semicolons, base) ?? '';
  }

  async replay(row: number, step: number, about: string, button: string): Promise<void> {
    const link = this.marked?.playing.work.replay(row, step, '');
    if (!link) return;
    await open(link);
    this.leftAt = button;
    notice.received = undefined;
    notice.cameFrom = { page: 'marking', about };
    clock.play();
  }

  #play(batch: Batch): void {
    this.problems = attempt(() => {
      const lesson = new core.Lesson(batch.source.text);
      try {
        const marking = new core.Marking(lesson, batch.pasted, batch.seed);
        const view = lesson.view();
        this.cancel();
        this.marked = { ...batch, view, playing: new Playing(marking, (work) => work.sheet()) };
        this.#edited = new Map(editedMarks.get(view.title));
        batches.set('batch', batch);
      } finally {
        lesson.free();
      }
    });
  }

  #likelyLesson(): Source | undefined {
    const byVersion = [...Map.groupBy(this.handIns, ({ version }) => version).values()];
    const common = byVersion.toSorted((a, b) => b.length - a.length)[0]?.[0];
    return common && lessonOf(common, writtenLessons());
  }
}

/** A mark stays with its work when more is pasted, or the seeds change. */
function workOf({ name, line, problem, steps }: SheetRow): string {
  return JSON.stringify([name, problem && line, steps.map(({ text, changes }) => [text, changes])]);
}

export const markbook = new Markbook();
