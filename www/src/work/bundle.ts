// All of a user's work as one file, to carry to another computer.

import { refusal } from '@/engine/problems';
import { words } from '@/wording/my-work';
import { joinAnswers } from './computer';
import { newId, type Piece, pieces } from './pieces';
import { addRecord } from './records';
import { parsed } from './shelf';
import { store } from './store.svelte';

const FORMAT = 1;
/** Characters. It is several times what a browser keeps. */
const LARGEST = 20_000_000;
/** What travels beside the pieces: a teacher's marking, and the lessons that were received. */
const RECORDS = /^(personal\.(?!piece\.)|received-lesson\.)/;

interface Bundle {
  regroup: 'my-work';
  format: number;
  pieces: [id: string, Piece][];
  records: [key: string, json: string][];
}

const recordKeys = () => store.keys().filter((key) => RECORDS.test(key));

export function hasAnythingToPack(): boolean {
  return pieces.all().length > 0 || recordKeys().length > 0;
}

export function packAll(): string {
  return pack(
    pieces.all(),
    recordKeys().map((key) => [key, store.read(key) ?? '']),
  );
}

export function pack(pieces: Bundle['pieces'], records: Bundle['records'] = []): string {
  return JSON.stringify({ regroup: 'my-work', format: FORMAT, pieces, records } satisfies Bundle);
}

/** Adds what is not here yet, and replaces nothing. Throws the file's problem, and then adds nothing. */
export function unpack(text: string): { added: number; known: number } {
  const bundle = read(text);
  const fresh = bundle.pieces.filter(([, piece]) => pieces.twinOf(piece) === undefined);
  for (const [id, piece] of fresh) {
    if (!pieces.get(id)) pieces.set(id, piece);
    else pieces.set(newId(), piece.kind === 'answers' ? piece : { ...piece, remark: 'imported' });
  }
  for (const [key, json] of bundle.records) addRecord(key, json);
  joinAnswers();
  return { added: fresh.length, known: bundle.pieces.length - fresh.length };
}

function read(text: string): Bundle {
  if (text.length > LARGEST) throw refusal(words.file.tooLarge(LARGEST / 1e6));
  const bundle = parsed<Bundle>(text);
  if (bundle?.regroup !== 'my-work') throw refusal(isBundle(text) ? words.file.damaged : words.file.other);
  if (bundle.format !== FORMAT) throw refusal(words.file.newer);
  const isSound =
    isListOf(bundle.pieces, (entry) => isEntry(entry) && isPiece(entry[1])) &&
    isListOf(bundle.records, (entry) => isEntry(entry) && RECORDS.test(entry[0]) && isText(entry[1]));
  if (!isSound) throw refusal(words.file.damaged);
  return bundle;
}

/** Whether it begins as such a file does, even if it was cut short. */
export function isBundle(text: string): boolean {
  return /^\s*\{\s*"regroup"\s*:\s*"my-work"/.test(text);
}

type Fields = Record<string, unknown>;

const isText = (value: unknown) => typeof value === 'string';
const isEntry = (value: unknown): value is [string, unknown] => Array.isArray(value) && isText(value[0]);
const isListOf = (list: unknown, isItem: (item: unknown) => boolean) =>
  Array.isArray(list) && list.every(isItem);
const fieldsOf = (value: unknown): Fields => Object(value);
const isTyping = (value: unknown) =>
  !value || (isText(fieldsOf(value).typed) && isText(fieldsOf(value).original));

/** As far as the page relies on it. The core checks the texts and the changes as they are opened. */
function isPiece(value: unknown): boolean {
  const piece = fieldsOf(value);
  if (!isText(piece.title) || Number.isNaN(new Date(Number(piece.changed)).getTime())) return false;
  switch (piece.kind) {
    case 'scenario':
      return isText(piece.link) && isText(piece.text) && isDrafted(piece);
    case 'experiment':
      return isListOf(fieldsOf(piece.experiment).variants, Boolean);
    case 'lesson':
      return isText(piece.text);
    case 'answers':
      return isText(piece.lesson) && isText(piece.name) && isListOf(piece.answers, isAnswer);
    default:
      return false;
  }
}

function isAnswer(entry: unknown): boolean {
  const answer = fieldsOf(isEntry(entry) && entry[1]);
  return isText(answer.text) && Array.isArray(answer.changes) && isDrafted(answer);
}

function isDrafted({ pending, taken, additions = [] }: Fields): boolean {
  const hasPath = (value: unknown) => isListOf(fieldsOf(value).path, isText);
  const isAddition = (value: unknown) => hasPath(value) && isListOf(fieldsOf(value).changes, hasPath);
  return isTyping(pending) && isTyping(taken) && isListOf(additions, isAddition);
}
