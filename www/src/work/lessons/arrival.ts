import { refusal } from '@/engine/problems';
import type { Coursework, HandIn } from '@/engine/types';
import { words } from '@/wording/course';
import { receivedLessons } from './answers';
import { Sitting } from './attempt.svelte';
import { builtInAs, lessonOf, type Source } from './library';
import { writtenLessons } from './written';

/** Opens a lesson's id, link or file, or a hand-in. Throws its problems, and then changes nothing. */
export function arrive(coursework: Coursework): void {
  if (coursework.kind === 'hand_in') review(coursework.hand_in);
  else Sitting.begin(sourceOf(coursework));
}

export function sourceOf(coursework: Exclude<Coursework, { kind: 'hand_in' }>): Source {
  const source = coursework.kind === 'id' ? builtInAs(coursework.id) : { text: coursework.text };
  if (!source) throw refusal(words.noSuchLesson);
  return source;
}

function review(handIn: HandIn): void {
  const source = lessonOf(handIn, [...writtenLessons(), ...receivedLessons()]);
  if (!source) throw refusal(words.lessonNotHere(handIn.name, handIn.lesson));
  Sitting.review(source, handIn);
}
