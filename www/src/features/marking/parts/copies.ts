// The teacher's own copy of the lesson, which hand-ins are marked against.

import type { HandIn } from '@/engine/types';
import { isSound, lessonOf, type Source, viewOf, withoutRevision } from '@/work/lessons/library';
import { writtenText } from '@/work/lessons/written';
import { pieces } from '@/work/pieces';

export interface Copy extends Source {
  /** The piece of My work, if it is a lesson that was written here. Then `text` is only how it last was. */
  piece?: string;
}

/** Those without problems, the one changed last first. */
export function writtenCopies(): Copy[] {
  return pieces
    .of('lesson')
    .flatMap(([piece, { text, remark }]) => (remark === 'discarded' ? [] : { piece, text }))
    .filter(isSound);
}

/** With whatever the teacher has changed since. It may have problems. */
export function asItIsNow(copy: Copy): Copy {
  return copy.piece === undefined ? copy : { ...copy, text: writtenText(copy.piece) ?? copy.text };
}

/** The lesson that most hand-ins name, if it is built in or was written here. */
export function likelyCopy(handIns: HandIn[]): Copy | undefined {
  const byVersion = [...Map.groupBy(handIns, ({ version }) => version).values()];
  const common = byVersion.toSorted((a, b) => b.length - a.length)[0]?.[0];
  return common && lessonOf(common, writtenCopies());
}

/** The lesson of the same title that was changed last here, if that is another. */
export function namesakeOf(copy: Copy): Copy | undefined {
  if (copy.id !== undefined || !isSound(copy)) return undefined;
  const { title, version } = viewOf(copy);
  const latest = writtenCopies().find((other) => viewOf(other).title === title);
  return latest && viewOf(latest).version !== version ? latest : undefined;
}

/** Stays the same while a lesson is edited here, and differs between lessons that only share a title. */
export function identityOf(copy: Copy): string {
  if (copy.id !== undefined) return withoutRevision(copy.id);
  const { title, version } = viewOf(copy);
  // The copy of a built-in lesson is one piece, however often it is made into another lesson.
  return copy.piece === undefined ? version : `${copy.piece} ${title}`;
}
