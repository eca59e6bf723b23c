import { expect, test } from './fixture';
import { begin, SECOND, step, stepUntil } from './playground';

test('the stage says what each character of the escort match is for', async ({ page }) => {
  await begin(page, 'flags-escort');
  await stepUntil(page, 'escort_started', 3 * SECOND);
  const stage = page.getByRole('application', { name: 'Stage' });
  await expect(page.getByText('Referee sends off')).toBeVisible();
  await expect(page.getByText('Provider heals')).toBeHidden();
  await expect(stage.getByText('Safe zone')).toBeVisible();
  await expect(stage.getByText('Stay close!')).toBeVisible();
  await expect(stage.locator('.tag[data-label-of="VIP"]')).toBeVisible();

  await page.evaluate(() => regroup.remove('relations.officials'));
  await step(page, 1);
  await expect(stage.getByText('Safe zone')).toBeHidden();
});
