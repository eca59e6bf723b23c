import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';

const read = (file) => JSON.parse(readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8'));

test('every package runs on each Node.js that package.json allows', () => {
  const allowed = read('package.json').engines.node;
  // An optional package is for one platform, and npm leaves it out where it does not fit.
  const asks = Object.entries(read('package-lock.json').packages).flatMap(([name, { engines, optional }]) =>
    engines?.node && !optional ? [{ name, range: engines.node }] : [],
  );
  expect(asks.map(({ name }) => name)).toContain('node_modules/vitest');
  expect(asks.filter(({ range }) => !subset(allowed, range))).toEqual([]);
});
