import type { MarkSheet, SheetRow } from '@/engine/types';
import { Shelf } from '@/work/shelf';

type Marks = [key: string, mark: number][];

/** By the lesson's identity. */
const shelf = new Shelf<{ title: string; marks: Marks }>('edited-marks', { isPersonal: true });
/** As 0.1.0 stored them: by the lesson's title, and by what a row showed. */
const earlier = new Shelf<Marks>('marks', { isPersonal: true });

/** The marks that a teacher has changed in one sheet. Each stays with who sent what, wherever its row moves. */
export class EditedMarks {
  readonly #lesson: string;
  readonly #title: string;
  readonly #sheet: MarkSheet;
  /** One for each row. */
  readonly #keys: string[];

  readonly #stored = $derived.by(() => new Map(shelf.get(this.#lesson)?.marks));
  /** One for each row. Null leaves the proposal, as does a mark that the lesson's points no longer allow. */
  readonly all: (number | null)[] = $derived.by(() => this.#marksIn(this.#stored));
  /** The marks of these very submissions in another lesson of this title, which may be this one before an edit. */
  readonly offered: Marks = $derived.by(() => {
    const others = shelf
      .entries()
      .filter(([lesson, { title }]) => lesson !== this.#lesson && title === this.#title);
    const marks = this.#marksIn(new Map(others.flatMap(([, { marks }]) => marks)));
    return this.#keyed(marks).filter(([key]) => !this.#stored.has(key));
  });

  constructor(lesson: string, title: string, sheet: MarkSheet) {
    this.#lesson = lesson;
    this.#title = title;
    this.#sheet = sheet;
    // Two rows may be alike in all that is known of them.
    const counts = new Map<string, number>();
    this.#keys = sheet.rows.map(({ fingerprint }) => {
      counts.set(fingerprint, (counts.get(fingerprint) ?? 0) + 1);
      return `${fingerprint}.${counts.get(fingerprint)}`;
    });
    this.#adoptEarlier();
  }

  isMark(mark: number): boolean {
    return mark >= 0 && mark <= this.#sheet.points;
  }

  /** Null returns to the proposed mark. */
  set(row: number, mark: number | null): void {
    const key = this.#keys[row] ?? '';
    const others = [...this.#stored].filter(([own]) => own !== key);
    this.#store(mark === null ? others : [...others, [key, mark]]);
  }

  takeOffered(): void {
    this.#store([...this.#stored, ...this.offered]);
  }

  #store(marks: Marks): void {
    shelf.set(this.#lesson, marks.length > 0 ? { title: this.#title, marks } : undefined);
  }

  #marksIn(marks: Map<string, number>): (number | null)[] {
    return this.#keys.map((key) => {
      const mark = marks.get(key);
      return mark !== undefined && this.isMark(mark) ? mark : null;
    });
  }

  #keyed(marks: (number | null | undefined)[]): Marks {
    return this.#keys.flatMap((key, row) => {
      const mark = marks[row];
      return typeof mark === 'number' ? [[key, mark]] : [];
    });
  }

  /** Each moves to the first lesson that has its row. */
  #adoptEarlier(): void {
    const marks = new Map(earlier.get(this.#title));
    const keys = this.#sheet.rows.map(earlierKey);
    const adopted = this.#keyed(keys.map((key) => marks.get(key)));
    if (adopted.length === 0) return;
    this.#store([...new Map([...adopted, ...(shelf.get(this.#lesson)?.marks ?? [])])]);
    // An empty list stays, so that they are not taken over a second time.
    earlier.set(
      this.#title,
      [...marks].filter(([key]) => !keys.includes(key)),
    );
  }
}

function earlierKey({ name, line, problem, steps }: SheetRow): string {
  return JSON.stringify([name, problem && line, steps.map(({ text, changes }) => [text, changes])]);
}
