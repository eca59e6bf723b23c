import { refusal } from '@/engine/problems';
import type { Coursework } from '@/engine/types';
import { words } from '@/wording/course';
import type { Way } from '../opening';
import type { AnswersPiece } from '../pieces';
import { lessonOfAnswers, receivedLessons } from './answers';
import { LessonAttempt } from './attempt.svelte';
import { builtInAs, lessonOf, type Source } from './library';
import { writtenLessons } from './written';

/** Opens a lesson's id, link or file, or a hand-in. Throws its problems, and then changes nothing. */
export function arrive(coursework: Coursework, way: Way): void {
  if (coursework.kind === 'hand_in') {
    const handIn = coursework.hand_in;
    const source = lessonOf(handIn, [...writtenLessons(), ...receivedLessons()]);
    if (!source) throw refusal(words.lessonNotHere(handIn.name, handIn.lesson));
    LessonAttempt.review(source, handIn, way);
  } else if (way.entry?.isTrial) LessonAttempt.tryOut(sourceOf(coursework), way);
  else LessonAttempt.begin(sourceOf(coursework), way);
}

export function resume(id: string, piece: AnswersPiece, way: Way): void {
  if (piece.remark) LessonAttempt.resume(lessonOfAnswers(piece), id, piece, way);
  else LessonAttempt.begin(lessonOfAnswers(piece), way);
}

export function sourceOf(coursework: Exclude<Coursework, { kind: 'hand_in' }>): Source {
  const source = coursework.kind === 'id' ? builtInAs(coursework.id) : { text: coursework.text };
  if (!source) throw refusal(words.noSuchLesson);
  return source;
}
