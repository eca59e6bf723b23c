import { Shelf } from '../shelf';
import { isSound, type Source } from './library';

/** The texts that a teacher has written, by the id of the lesson that each was copied from, or by a file's name. */
export const drafts = new Shelf<string>('lesson-draft');
export const lastOpen = new Shelf<string>('writing', { eachTab: true });

/** Those without problems. */
export function writtenLessons(): Source[] {
  return drafts
    .entries()
    .map(([, text]) => ({ text }))
    .filter(isSound);
}
