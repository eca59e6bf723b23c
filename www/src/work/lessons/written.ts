// The lessons that a teacher writes. A changed copy of a built-in one is a piece under that one's id.

import { after, type LessonPiece, pieces, type Remark, titleIn } from '../pieces';
import { builtInAs, isSound, type Source } from './library';

export function writtenText(id: string): string | undefined {
  const piece = pieces.get(id);
  return piece?.kind === 'lesson' ? piece.text : undefined;
}

export function lessonPiece(text: string, untitled: string, remark?: Remark): LessonPiece {
  return { kind: 'lesson', title: titleIn(text) ?? untitled, changed: Date.now(), remark, text };
}

export function write(id: string, text: string): void {
  const stored = pieces.get(id);
  const piece = lessonPiece(text, stored?.title ?? '', stored?.remark);
  // A name that it was given in the list stays until the title is changed.
  const isSameTitle = stored?.kind === 'lesson' && titleIn(stored.text) === titleIn(text);
  if (text === builtInAs(id)?.text) pieces.remove(id);
  else pieces.set(id, { ...piece, title: isSameTitle ? stored.title : piece.title, changed: after(stored) });
}

/** Those without problems, the one changed last first. */
export function writtenLessons(): Source[] {
  return pieces
    .of('lesson')
    .filter(([, { remark }]) => remark !== 'discarded')
    .map(([, { text }]) => ({ text }))
    .filter(isSound);
}
