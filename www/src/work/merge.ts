// Apart from the draft itself, so that the first screen does without the library.

import { diff3Merge } from 'node-diff3';
import { wording } from '@/wording';
import type { Drafted } from './pieces';

/** Past this many characters, two versions of some lines are taken for different texts. */
const LONGEST_CLASH = 1000;

const lines = (text: string) => text.split(/(?<=\n)/);
const words = (text: string) => text.match(/[\p{L}\p{N}_.-]+|./gsu) ?? [];

/**
 * The scenario's text as the user has typed it, with whatever has been edited since by other means. The core
 * cannot merge them while the draft has a slip.
 */
export function draftedText(text: string, { pending, taken }: Drafted): string {
  if (!pending) return taken?.original === text ? taken.typed : text;
  if (pending.original === text) return pending.typed;
  const merged = merge(pending.typed, pending.original, text, lines);
  const lost = merged.lost.map((line) => `# ${line}`).filter((line) => !merged.text.includes(line));
  return lost.length === 0 ? merged.text : `${merged.text}\n${wording.text.clash}\n${lost.join('')}`;
}

/** Where lines clash, their words are merged. Where words do, what was typed wins, and the edited lines are `lost`. */
function merge(typed: string, original: string, edited: string, split: (text: string) => string[]) {
  const merged = { text: '', lost: [] as string[] };
  for (const { ok, conflict } of diff3Merge(split(typed), split(original), split(edited))) {
    if (ok) {
      merged.text += ok.join('');
      continue;
    }
    const [own, before, other] = [conflict.a.join(''), conflict.o.join(''), conflict.b.join('')];
    const isSmall = split === lines && Math.max(own.length, other.length) <= LONGEST_CLASH;
    const byWords = isSmall ? merge(own, before, other, words) : undefined;
    const isSettled = byWords?.lost.length === 0;
    const unedited = new Set(conflict.o);
    merged.text += isSettled ? byWords.text : own;
    if (!isSettled) merged.lost.push(...conflict.b.filter((part) => !unedited.has(part)));
  }
  return merged;
}
