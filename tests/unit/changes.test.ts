import { expect, test } from 'vitest';
import { change, toToml } from '@/engine/changes';

test('a value is written as TOML on one line', () => {
  expect(toToml({ do: 'take', after: ['a b'], 'a.b': 0.5, gone: null })).toBe(
    '{ do = "take", after = ["a b"], "a.b" = 0.5 }',
  );
  expect(toToml('a "b"\n\x7f')).toBe('"a \\"b\\"\\n\\u007F"');
  expect([Number.NEGATIVE_INFINITY, Number.NaN].map(toToml)).toEqual(['-inf', 'nan']);
  expect(() => toToml(undefined)).toThrow('TOML cannot hold');
});

test('null removes a key', () => {
  expect(change(['level'], null)).toEqual({ path: ['level'], value: null });
});
