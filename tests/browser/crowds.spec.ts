import { expect, test } from './fixture';
import { begin, events, SECOND, summary } from './playground';

test('any of a horde can be inspected, and a pause brings the log up to date', async ({ page }) => {
  await begin(page, 'flags-horde', SECOND);
  await page.getByRole('tab', { name: 'Agent' }).click();
  const panel = page.getByRole('tabpanel');
  await panel.getByRole('combobox').selectOption('blue-cone-100');
  await expect(panel.getByText('Means to bring home')).toBeVisible();

  await page.getByRole('tab', { name: 'Log' }).click();
  await page.evaluate(() => regroup.stun('red-cube-7').then(regroup.play));
  await expect.poll(async () => (await summary(page)).ticks).toBeGreaterThan(SECOND);
  await page.evaluate(() => regroup.pause());
  expect(await events(page, 'died')).toContainEqual(expect.objectContaining({ agent: 'red-cube-7' }));
  await expect(panel.getByText('red-cube-7', { exact: true })).toBeVisible();
});
