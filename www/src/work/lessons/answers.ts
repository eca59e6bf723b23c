// What a student has done in each lesson.

import type { Change, LessonStep, LessonView } from '@/engine/types';
import { Shelf } from '../shelf';
import { isSound, type Source, withoutRevision } from './library';

export interface Answer {
  /** The choice, or the explanation. */
  text: string;
  changes: Change[];
  /** A prediction whose reply has been seen, a game that has been run, or changes that have passed. */
  settled: boolean;
}

export interface Work {
  name: string;
  /** The step that was open last. */
  at: number;
  /** By the step's name, so that they fit a lesson whose text has been mended since. */
  answers: [step: string, Answer][];
  /** A teacher's own lesson, so that the list can open it again. */
  text?: string;
}

export const NO_WORK: Work = { name: '', at: 0, answers: [] };

export const works = new Shelf<Work>('lesson-work');

export function nameOfWork({ id }: Source, { title }: LessonView): string {
  return id ? withoutRevision(id) : `own.${title}`;
}

export function answerTo(step: LessonStep | undefined, { answers }: Work): Answer {
  return answers.find(([name]) => name === step?.name)?.[1] ?? { text: '', changes: [], settled: false };
}

export function isDone(step: LessonStep, work: Work): boolean {
  const { text, settled } = answerTo(step, work);
  return step.kind === 'predict' || step.kind === 'explain' ? text.trim() !== '' : settled;
}

/** The teachers' own lessons that have been opened in this browser. */
export function receivedLessons(): Source[] {
  return works
    .entries()
    .flatMap(([, { text }]) => (text === undefined ? [] : [{ text }]))
    .filter(isSound);
}
