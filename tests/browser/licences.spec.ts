import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test as withoutPage } from '@playwright/test';
import { build } from 'vite';
import { licences } from '../../www/build/licences';
import { expect, singleFile, test } from './fixture';
import { button, openTab, visit } from './playground';

test('the site and the single file hold the notices of every kind of part', async ({ page }) => {
  await visit(page, './?#level-1');
  await openTab(page, 'Setup');
  const address = await page.getByRole('link', { name: 'Licences' }).getAttribute('href');
  const served = await (await page.request.get(`${address}`)).text();

  await visit(page, `${singleFile}?#level-1`);
  await openTab(page, 'Setup');
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Licences').click()]);

  for (const notices of [served, readFileSync(await saved.path(), 'utf8')]) {
    for (const part of [
      'svelte',
      'style-mod',
      '@lucide/svelte',
      'miniquad',
      'toml_edit',
      'pathfinding',
      'calamine',
      'mail-parser',
    ]) {
      expect(notices).toMatch(new RegExp(`^${part} \\d`, 'm'));
    }
    for (const words of [
      'The Inter Project Authors',
      'Boost Software License',
      'Tristan Grimmer',
      'WHATWG',
    ]) {
      expect(notices).toContain(words);
    }
  }
});

withoutPage('the build refuses a package with a licence that is not allowed, or with none', async () => {
  const root = withoutPage.info().outputPath();
  const packages = { strict: 'MIT AND GPL-3.0-only', silent: undefined, either: 'MIT OR GPL-3.0-only' };
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write('package.json', '{}');
  write('index.html', '<script type="module">import "strict"; import "silent"; import "either";</script>');
  for (const [name, license] of Object.entries(packages)) {
    write(`node_modules/${name}/package.json`, JSON.stringify({ name, version: '1.0.0', license }));
    write(`node_modules/${name}/index.js`, `alert('${name}')`);
  }

  const refusal = await build({ root, configFile: false, logLevel: 'silent', plugins: [licences()] }).catch(
    String,
  );
  expect(`${refusal}`.match(/\w+ [\d.]+ has the licence .*/g)).toEqual([
    'silent 1.0.0 has the licence "none"',
    'strict 1.0.0 has the licence "MIT AND GPL-3.0-only"',
  ]);
});
