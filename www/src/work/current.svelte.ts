import { game } from '@/engine/game.svelte';
import { core } from '@/engine/module';
import { attempt } from '@/engine/problems';
import { draft } from './draft.svelte';
import type { LessonAttempt } from './lessons/attempt.svelte';
import { after, newId, pieces, type Remark, type ScenarioPiece } from './pieces';
import { Shelf } from './shelf';

/** A run that is no piece, such as a preset that was only played. Back and a reload return to it. */
export type Visit = Pick<ScenarioPiece, 'link' | 'isDrawing' | 'isOwnPlay' | 'note'>;
export const visits = new Shelf<Visit>('visit', { tabOnly: true });

/** What a run belongs to. */
export interface Belonging {
  id: string;
  isPiece?: boolean;
  /** The piece's `changed`, as this tab last read or wrote it. */
  seen?: number;
  note?: string;
}

/** What is open on the stage, and the saving of it. */
class Work {
  /** Names it in storage, and in the browser's history. */
  id = $state(newId());
  /** Whether the user has edited, drawn or typed in it. Only then is it in My work. */
  isPiece = $state(false);
  /** Whether it is in the map editor. */
  isDrawing = $state(false);
  /** Whether the user has had the run from its start, so that no move in it is someone else's. */
  isOwnPlay = $state(false);
  /** What has been typed in Share. */
  note = $state('');
  /** While it is a lesson. That takes over edits, Undo and saving. */
  attempt = $state.raw<LessonAttempt>();

  /** Whether the user has made something since the last save. Play alone is not that. */
  #isDirty = false;
  /** The run at the last save. */
  #saved = '';
  #remark?: Remark;
  #seen?: number;
  /** Making a link may be slow, and typing leaves it as it is. */
  #link = { moment: '', link: '' };

  /** Changes with the run's commands. */
  get #run(): string {
    return `${game.runs} ${game.commands}`;
  }

  get belonging(): Belonging {
    return { id: this.id, isPiece: this.isPiece, seen: this.#seen, note: this.note };
  }

  /** Turns to another run, which the game has just begun. If its piece has changed since, it goes on apart from that. */
  turnTo({ id, isPiece = false, seen, note = '' }: Belonging): void {
    const isOutdated = isPiece && pieces.get(id)?.changed !== seen;
    this.id = isOutdated ? newId() : id;
    this.isPiece = isPiece && !isOutdated;
    this.#seen = isOutdated ? undefined : seen;
    this.note = note;
    this.#isDirty = false;
    this.#saved = this.#run;
    this.#remark = undefined;
  }

  /** Says that the run is what was left, as that is stored. */
  continueFrom(left: ScenarioPiece | Visit): void {
    this.isPiece = 'changed' in left;
    this.isDrawing = left.isDrawing ?? false;
    this.isOwnPlay ||= left.isOwnPlay ?? false;
    this.note = left.note ?? '';
    if ('changed' in left) this.#seen = left.changed;
  }

  /** Call this when the user has made something. It is saved as soon as the present act is over. */
  touch(): void {
    this.isPiece ||= !this.attempt;
    if (!this.#isDirty) queueMicrotask(() => this.#isDirty && this.save());
    this.#isDirty = true;
  }

  /** Makes a text that has just been opened a piece, unless My work has it already. */
  keepOnce(): void {
    const piece = this.asPiece();
    const id = pieces.twinOf(piece);
    const twin = id === undefined ? undefined : pieces.get(id);
    if (id === undefined || twin?.kind !== 'scenario') this.touch();
    // One that has been played is left as it is.
    else if (twin.link === piece.link) {
      this.id = id;
      this.continueFrom({ ...twin, isDrawing: false });
    }
  }

  /** Keeps a copy of it as it is now. */
  setAside(remark: Remark): void {
    pieces.add(this.asPiece(remark), this.id);
  }

  save(): void {
    if (game.runs === 0) return;
    const wasMade = this.#isDirty;
    const hasChanged = wasMade || this.#saved !== this.#run;
    this.#isDirty = false;
    this.#saved = this.#run;
    if (this.isPiece) this.#giveWay(wasMade);
    if (this.attempt) this.attempt.saveDraft();
    else if (this.isPiece) this.#savePiece(hasChanged);
    else if (hasChanged || this.isDrawing || this.note || visits.get(this.id)) this.saveVisit();
  }

  saveVisit(): void {
    const { isDrawing, isOwnPlay, note } = this;
    visits.set(this.id, { link: this.address(), isDrawing, isOwnPlay, note });
  }

  /** The run is out of reach then, so the link comes from elsewhere. */
  saveAfterPanic(link: string): void {
    const stored = pieces.get(this.id);
    if (stored?.kind !== 'scenario') visits.set(this.id, { link });
    else if (stored.changed === this.#seen) pieces.set(this.id, { ...stored, link });
  }

  /** The end of the address that opens this run, from its `?#` on. */
  address(): string {
    const id = core.shortAddress();
    return id ? `?#${id}` : this.#lastingLink();
  }

  /** As it is now. */
  asPiece(remark?: Remark): ScenarioPiece {
    const text = core.lastText();
    const { title } = game.laterEdits.length > 0 ? core.readScenario(text, []) : game.scenario;
    return {
      kind: 'scenario',
      title,
      changed: Date.now(),
      remark,
      link: this.#lastingLink(),
      text,
      ...draft.state,
    };
  }

  /** Unlike a preset's id, it names the revision. Empty if the run is too large for a link. */
  #lastingLink(): string {
    const moment = `${this.#run} ${game.tick}`;
    if (this.#link.moment !== moment) {
      this.#link = { moment, link: '' };
      attempt(() => (this.#link.link = core.linkWithLater('', '')));
    }
    return this.#link.link;
  }

  /** A piece that has been changed or deleted elsewhere is never overwritten: this run goes on apart from it. */
  #giveWay(wasMade: boolean): void {
    const stored = pieces.get(this.id);
    if (stored?.changed === this.#seen) return;
    this.id = newId();
    this.#seen = undefined;
    this.isPiece = wasMade;
    this.#remark = stored && 'other-tab';
  }

  #savePiece(hasChanged: boolean): void {
    const stored = pieces.get(this.id);
    const changed = stored && !hasChanged ? stored.changed : after(stored);
    const { isDrawing, isOwnPlay, note } = this;
    pieces.set(this.id, {
      ...this.asPiece(stored?.remark ?? this.#remark),
      changed,
      isDrawing,
      isOwnPlay,
      note,
    });
    visits.set(this.id, undefined);
    this.#seen = changed;
  }
}

export const work = new Work();
