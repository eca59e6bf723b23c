import { expect, test } from 'vitest';
import { draftedText } from '@/work/merge';

const original = 'title = "A"\nseed = 1\n\n[teams.crew]\nsearch = "best"\nmin_score = 0.35 # low\n';
const shown = (typed: string, edited: string) => draftedText(edited, { pending: { typed, original } });

test('a draft takes in what is edited elsewhere, even on the next line or its own', () => {
  const edited = original.replace('0.35', '0.5');
  for (const [before, after] of [
    ['title', 'titel'],
    ['"best"', '"bes'],
    ['# low', '# too low'],
  ]) {
    expect(shown(original.replace(before, after), edited)).toBe(edited.replace(before, after));
  }
});

test('what was typed wins a clash, and the edited line follows once as a comment', () => {
  const edited = original.replace('0.35', '0.5');
  for (const typed of [original.replace('0.35', '0.4.'), 'based_on = "hunt@1"\nslip']) {
    const merged = shown(typed, edited);
    expect(merged.startsWith(typed) && merged.endsWith('\n# min_score = 0.5 # low\n'), merged).toBe(true);
    expect(shown(merged, edited)).toBe(merged);
  }
});

test('a text that the game has taken on is shown as typed, until the next edit', () => {
  const taken = { typed: 'based_on = "hunt@1"', original };
  expect(draftedText(original, { taken })).toBe(taken.typed);
  expect(draftedText('edited', { taken })).toBe('edited');
});
