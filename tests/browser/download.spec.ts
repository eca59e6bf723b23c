import { firstScreen, total } from './download';
import { expect, test } from './fixture';
import { visit } from './playground';

/** Not the target, which is 800 and is missed: see docs/performance.md. It only stops the miss from growing. */
const CEILING_KILOBYTES = 1150;

test('the first screen stays under its ceiling', async ({ page }) => {
  const downloads = await firstScreen(page);
  expect(downloads.map(({ name }) => name)).toContainEqual(expect.stringMatching(/\.woff2$/));
  const isQuickBuild = downloads.some(({ name }) => name.endsWith('.wasm'));
  test.skip(isQuickBuild && !process.env.CI, 'only `cargo xtask build` makes the module that visitors get');
  expect(total(downloads), JSON.stringify(downloads)).toBeLessThanOrEqual(CEILING_KILOBYTES);
});

test('a view that cannot be fetched says so, and the rest goes on', async ({ page, complaints }) => {
  await visit(page, './');
  await page.route('**/RelationsTab-*.js', (route) => route.abort());
  await page.getByRole('tab', { name: 'Relations' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('could not be loaded');
  await page.getByRole('tab', { name: 'Agent' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('Pick someone');
  complaints.length = 0;
});

test('a module that arrives damaged is reported', async ({ page, complaints }) => {
  await page.route(/\.(wasm|xz)$/, async (route) => {
    const whole = await (await route.fetch()).body();
    await route.fulfill({ body: whole.subarray(0, 100_000) });
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('could not');
  await expect.poll(() => complaints).toContainEqual(expect.stringContaining('uncaught'));
  complaints.length = 0;
});
