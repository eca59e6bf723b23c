// A teacher's marking as it is stored. What comes from a file or from 0.1.0 may meet some that is here already.

import { parsed } from './shelf';
import { PERSONAL, store } from './store.svelte';

type Marks = [key: string, mark: number][];

/** The parts of the marking page's records that can be joined. */
interface Marking {
  marks?: Marks;
  pasted?: string;
  files?: unknown[];
}

export function hasMarking(): boolean {
  return store.read(`${PERSONAL}marking.form`) !== null;
}

/** Where both have a mark for one submission, the one here counts. Returns whether it will outlast the tab. */
export function addRecord(key: string, json: string): boolean {
  const here = store.read(key);
  return store.write(key, here === null ? json : JSON.stringify(joined(key, parsed(json), parsed(here))));
}

function joined(key: string, other: unknown, here: unknown): unknown {
  if (Array.isArray(other) && Array.isArray(here)) return [...new Map([...other, ...here])];
  const [theirs, ours]: [Marking, Marking] = [Object(other), Object(here)];
  if (ours.marks) return { ...ours, marks: joined(key, theirs.marks, ours.marks) };
  if (key !== `${PERSONAL}marking.form`) return here ?? other;

  const [pasted, more] = [ours.pasted ?? '', theirs.pasted ?? ''];
  const files = [...(ours.files ?? []), ...(theirs.files ?? [])];
  return {
    ...theirs,
    ...ours,
    pasted: pasted.includes(more) ? pasted : `${pasted}\n${more}`.trim(),
    files: [...new Map(files.map((file) => [JSON.stringify(file), file])).values()],
  };
}
