import { expect, test } from 'vitest';
import { inOrder } from '@/features/plan/parts/graph';
import { placeAt } from '@/features/text/parts/place';

test('tasks keep their written order, except that each follows those that it waits for', () => {
  const order = (tasks) =>
    inOrder(Object.entries(tasks).map(([name, after]) => ({ name, after, after_any: [] })));
  expect(order({ z: [], a: [], m: [] }).map(({ name }) => name)).toEqual(['z', 'a', 'm']);
  expect(order({ leave: ['grab'], grab: [], hold: [] }).map(({ name }) => name)).toEqual([
    'grab',
    'leave',
    'hold',
  ]);
});

test('a task follows all that it may start after, unless they wait for it in turn', () => {
  const order = (tasks) =>
    inOrder(Object.entries(tasks).map(([name, after_any]) => ({ name, after: [], after_any }))).map(
      ({ name }) => name,
    );
  expect(order({ in: ['key', 'plate'], key: [], plate: [] })).toEqual(['key', 'plate', 'in']);
  expect(order({ b: ['a'], a: ['b', 'first'], first: [] })).toEqual(['first', 'a', 'b']);
});

test('the cursor’s place is found in a line that is not finished', () => {
  const text = '[plans."my plan"]\ntasks.a = { do = "take", after = ["gr';
  expect(placeAt(text, text.length)).toMatchObject({
    path: ['plans', 'my plan', 'tasks', 'a', 'after'],
    part: 'value',
    word: 'gr',
  });
});
