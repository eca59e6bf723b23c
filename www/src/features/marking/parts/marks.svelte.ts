import { clock } from '@/engine/clock.svelte';
import { Playing } from '@/engine/jobs.svelte';
import { core } from '@/engine/module';
import { attempt } from '@/engine/problems';
import type { LessonView, Marking, MarkSheet, Problem } from '@/engine/types';
import { notice } from '@/work/notice.svelte';
import { open } from '@/work/opening';
import { Shelf } from '@/work/shelf';
import { asItIsNow, type Copy, identityOf } from './copies';
import { EditedMarks } from './edited-marks.svelte';
import { inbox, type Sent } from './inbox.svelte';

/** All that decides a sheet, so a reload can play it again to the same marks. */
interface Batch extends Sent {
  source: Copy;
  seed: number;
}

export interface Outcome {
  sheet: MarkSheet;
  edited: EditedMarks;
}

const shelf = new Shelf<Batch>('marking', { eachTab: true, isPersonal: true });

/** The class that has been marked. It lasts while the teacher is away at a replay. */
class Markbook {
  problems = $state.raw<Problem[]>([]);
  /** The id of the button that led to a replay, to come back to. */
  leftAt?: string;
  /** The platform's file that is being filled in. */
  worksheet = $state.raw<{ name: string; bytes: Uint8Array }>();

  #played = $state.raw<{ batch: string; view: LessonView; playing: Playing<Marking, Outcome> }>();

  /** With the lesson as it is now. */
  readonly batch: Batch | undefined = $derived.by(() => {
    const stored = shelf.get('batch');
    return stored && { ...stored, source: asItIsNow(stored.source) };
  });
  /** The batch as a text, which changes only when there is something else to play. */
  readonly due = $derived(this.batch && JSON.stringify(this.batch));
  /** Never the marks of an older copy of the lesson. */
  readonly marked = $derived(this.#played?.batch === this.due ? this.#played : undefined);
  readonly isOutdated = $derived.by(() => {
    const sent = ({ pasted, files = [] }: Sent) => JSON.stringify([pasted, files]);
    const { batch } = this;
    return (
      batch !== undefined && (sent(batch) !== sent(inbox.form) || batch.source.text !== inbox.copy?.text)
    );
  });

  /** On new seeds. If that is refused, the marks that there were stay. */
  mark(): void {
    const { pasted, files } = inbox.form;
    const batch = inbox.copy && { source: inbox.copy, pasted, files, seed: core.freshSeed() };
    if (batch && this.#play(batch)) shelf.set('batch', batch);
  }

  /** Plays the stored batch, as after a reload or an edit of the lesson. */
  catchUp(): void {
    if (this.batch && !this.marked) this.#play(this.batch);
  }

  cancel(): void {
    this.#played?.playing.discard();
    this.#played = undefined;
    shelf.set('batch', undefined);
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

  /** Returns whether it has started. */
  #play(batch: Batch): boolean {
    this.problems = attempt(() => {
      const lesson = new core.Lesson(batch.source.text);
      try {
        const marking = new core.Marking(lesson, inbox.submissionsOf(batch), batch.seed);
        const view = lesson.view();
        const conclude = (work: Marking): Outcome => {
          const sheet = work.sheet();
          return { sheet, edited: new EditedMarks(identityOf(batch.source), view.title, sheet) };
        };
        this.#played?.playing.discard();
        this.#played = { batch: JSON.stringify(batch), view, playing: new Playing(marking, conclude) };
      } finally {
        lesson.free();
      }
    });
    return this.problems.length === 0;
  }
}

export const markbook = new Markbook();
