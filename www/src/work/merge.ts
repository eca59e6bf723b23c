// Apart from the draft itself, so that the first screen does without the library.

import { diff3Merge } from 'node-diff3';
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
  return pending.original === text ? pending.typed : merge(pending.typed, pending.original, text, lines);
}

/** Where lines clash, their words are merged. Where words do, what was typed wins. */
function merge(typed: string, original: string, edited: string, split: (text: string) => string[]): string {
  const regions = diff3Merge(split(typed), split(original), split(edited));
  const merged = regions.map(({ ok, conflict }) => {
    if (ok) return ok.join('');
    const [own, before, other] = [conflict.a.join(''), conflict.o.join(''), conflict.b.join('')];
    const isSmall = split === lines && Math.max(own.length, other.length) <= LONGEST_CLASH;
    return isSmall ? merge(own, before, other, words) : own;
  });
  return merged.join('');
}
