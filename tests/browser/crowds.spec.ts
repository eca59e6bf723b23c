import { expect, test } from './fixture';
import { begin, SECOND, summary } from './playground';

test('any of a horde can be inspected, and a pause brings the log up to date', async ({ page }) => {
  await begin(page, 'flags-horde', SECOND);
  await page.getByRole('tab', { name: 'Agent' }).click();
  const panel = page.getByRole('tabpanel');
  await expect(panel).not.toContainText('Means to');
  await panel.getByRole('combobox').selectOption('blue-cone-100');
  await expect(panel.getByText('Means to bring home')).toBeVisible();

  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(panel).toContainText('What has happened');
  // It pauses within a few ticks, long before the log's next beat, however slow the machine is.
  const whilePlaying = await panel.evaluate(async (log, from) => {
    await regroup.stun('red-cube-7').then(regroup.play);
    while ((await regroup.summary()).ticks === from) await new Promise(requestAnimationFrame);
    const shown = log.textContent;
    await regroup.pause();
    return shown;
  }, SECOND);
  expect(whilePlaying).not.toContain('red-cube-7 is out');
  expect((await summary(page)).ticks).toBeLessThan(2 * SECOND);
  await expect(panel).toContainText('red-cube-7 is out');
});
