// Turns each record of 0.1.0's into what holds it today.

import { core } from '@/engine/module';
import { attempt } from '@/engine/problems';
import { keep, recall } from '@/platform/storage';
import { presentEntry } from './address';
import { visits } from './current.svelte';
import { EARLIER_PREFIX, type EarlierRecord } from './earlier';
import { isBlank, lessonKey, receive } from './lessons/answers';
import { builtInAs, isSound, viewOf } from './lessons/library';
import { lessonPiece } from './lessons/written';
import { type Answers, type Drafted, newId, type Piece, pieces, titleIn } from './pieces';
import { addRecord } from './records';
import { parsed } from './shelf';
import { PERSONAL, store } from './store.svelte';

/** Returns whether it need not be tried again. */
export function migrate({ place, key, isPersonal }: EarlierRecord): boolean {
  const text = recall(place, key, EARLIER_PREFIX);
  const [, kind, name = ''] = key.match(/^([^.]*)\.?(.*)$/s) ?? [];
  switch (kind) {
    case 'theme':
    case 'text-view':
    case 'won-as':
      return recall(place, key) !== null || keep(place, key, text);
    case 'lesson-draft':
      return migrateLesson(name, parsed(text));
    case 'lesson-work':
      return migrateAnswers(name, parsed(text), isPersonal);
    case 'marks':
    case 'marking':
      return !isPersonal || text === null || addRecord(PERSONAL + key, text);
    case 'draft':
      return migrateTab(parsed(text));
    default:
      return true;
  }
}

/** It was named by the built-in lesson that it is a copy of, or by its file. */
function migrateLesson(name: string, text: string | undefined): boolean {
  if (typeof text !== 'string') return true;
  return add(lessonPiece(text, name), builtInAs(name) && !pieces.get(name) ? name : newId());
}

function migrateAnswers(id: string, work: (Answers & { text?: string }) | undefined, isPersonal: boolean) {
  const source = work?.text === undefined ? builtInAs(id) : { text: work.text };
  if (!work || !source || !Array.isArray(work.answers)) return true;
  const view = isSound(source) ? viewOf(source) : undefined;
  if (view) receive(source, view);
  if (!isPersonal || isBlank(work)) return true;
  const { name, at, answers } = work;
  const title = view?.title ?? titleIn(source.text) ?? id;
  // Whatever has been answered since is later.
  return add({ kind: 'answers', title, changed: 0, lesson: lessonKey(source), name, at, answers });
}

/** A tab kept its comments and its draft, and the play that its address had not caught up with. */
function migrateTab(kept: (Drafted & { text?: string }) | undefined): boolean {
  const { text, pending, taken } = kept ?? {};
  if (typeof text !== 'string') return true;
  const earlier = (key: string) => recall('sessionStorage', key, EARLIER_PREFIX);
  const putBy = ['latest', 'covered'].map((key) => earlier(key)?.split(' ') ?? []);
  const address = putBy.find(([then]) => then === location.href)?.[1] ?? location.href;
  const link = address.replace(/^.*?\?#/, '?#');

  // In a lesson the text is the student's answer, which has a record of its own.
  let isLesson = false;
  attempt(() => (isLesson = core.openCourse(link) !== undefined));
  if (isLesson && (!pending || store.computer !== 'own')) return !pending;

  let isThere = false;
  attempt(() => (isThere = core.isScenarioOf(link, text)));
  const id = (isThere && presentEntry()?.id) || newId();
  if (isThere) history.replaceState({ id }, '');
  const isDrawing = earlier('building') !== null;
  if (!pending && !taken && core.isPreset(text)) {
    if (isThere) visits.set(id, { link, isDrawing });
    return true;
  }
  const title = titleIn(text) ?? '';
  return add(
    {
      kind: 'scenario',
      title,
      changed: Date.now(),
      link: isThere ? link : '',
      text,
      pending,
      taken,
      isDrawing,
    },
    id,
  );
}

function add(piece: Piece, id = newId()): boolean {
  return pieces.twinOf(piece) !== undefined || pieces.set(id, piece);
}
