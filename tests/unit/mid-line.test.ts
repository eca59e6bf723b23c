import { EditorState, Transaction } from '@codemirror/state';
import { expect, test } from 'vitest';
import { midLine } from '@/features/text/parts/mid-line';

const start = EditorState.create({ doc: 'a = 1\nb = 2', selection: { anchor: 11 }, extensions: midLine });
const type = (state, text) => state.update(state.replaceSelection(text)).state;
const move = (state, anchor) => state.update({ selection: { anchor } }).state;

test('a line is unfinished from its first change until the cursor leaves it', () => {
  const typed = type(start, '0');
  const states = [start, typed, move(typed, 6), move(typed, 5), move(move(typed, 5), 8)];
  expect(states.map((state) => state.field(midLine))).toEqual([false, true, true, false, false]);
});

test('Enter, or pasting several lines, finishes it', () => {
  expect(type(type(start, '0'), '\n').field(midLine)).toBe(false);
  expect(type(start, '\nc = 3').field(midLine)).toBe(false);
});

test('a change from another editor neither begins nor finishes one', () => {
  const remote = { changes: { from: 0, insert: 'z = 0\ny = 0\n' }, annotations: Transaction.remote.of(true) };
  expect(start.update(remote).state.field(midLine)).toBe(false);
  expect(type(start, '0').update(remote).state.field(midLine)).toBe(true);
});
