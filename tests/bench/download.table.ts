// What a visitor fetches before the first screen is whole.

import { firstScreen, total } from '../browser/download';
import { test } from '../browser/fixture';
import { print } from './measure';

const PARTS = { Module: /\.xz$/, Scripts: /\.js$/, Font: /\.woff2$/, 'Styles and HTML': /\.(css|html)$/ };

test('the first screen', async ({ page }) => {
  const downloads = await firstScreen(page);
  const size = (pattern: RegExp) =>
    `${total(downloads.filter(({ name }) => pattern.test(name))).toLocaleString('en')} KB`;
  const rows = Object.entries({ ...PARTS, All: /./ }).map(([part, pattern]) => [part, size(pattern)]);
  print('The first screen', ['Part', 'Gzipped'], rows);
});
