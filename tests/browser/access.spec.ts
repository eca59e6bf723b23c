import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './axe';
import { expect, test } from './fixture';
import { begin, button, character, events, SECOND, step, stepUntil, summary, task } from './playground';

const row = (page: Page, name: string) => page.getByRole('row', { name: new RegExp(`^${name}`) });
const isFocused = (target: Locator) => target.evaluate((own) => own === document.activeElement);

/** Goes to a control by Tab alone, and presses it. */
async function tabTo(page: Page, target: Locator, key = 'Tab'): Promise<void> {
  for (let presses = 0; !(await isFocused(target)); presses += 1) {
    if (presses > 80) throw new Error(`${key} does not reach ${target}`);
    await page.keyboard.press(key);
  }
  await page.keyboard.press('Enter');
}

async function choose(page: Page, name: string, item: string): Promise<void> {
  await row(page, name).getByRole('button').first().press('Enter');
  await page.getByRole('menuitem', { name: item }).press('Enter');
}

test('without WebGL the stage is told in words, and a level can be won from them', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await begin(page, 'hunt');
  await expect(page.getByText('This browser has no WebGL')).toBeVisible();
  await expect(row(page, 'The key door')).toContainText('shut');
  await stepUntil(page, 'key_taken', 20 * SECOND);
  await expect(row(page, 'Ida')).toContainText('carries the key');
  await expect(row(page, 'The key with')).toContainText('Ida');
  await stepUntil(page, 'door_unlocked', 20 * SECOND);
  await expect(row(page, 'The key door')).toContainText('open');

  await expect(row(page, 'The jade')).toContainText('9 m north');
  await choose(page, 'The jade', 'Walk there');
  await step(page, 2 * SECOND);
  await expect(row(page, 'The jade')).toContainText(/[1-5] m north/);
  await stepUntil(page, 'treasure_stolen', 30 * SECOND);
  await expect(page.getByText(/Crew has stolen 1 of 3/)).toBeVisible();

  await page.evaluate(() => regroup.load('level-1'));
  for (const [agent, second] of Object.entries({ Ida: 1, Kit: 6 })) {
    await page.evaluate((tick) => regroup.seek(tick), second * SECOND);
    await choose(page, agent, 'Sneak up');
    await stepUntil(page, 'stunned', 10 * SECOND);
    await expect(row(page, agent)).toContainText('stunned');
  }
  await expect(page.getByRole('region', { name: 'Game over' })).toContainText('You win level 1.');
});

test('the text view searches a horde, and tells a coordinator only what was reported', async ({ page }) => {
  await begin(page, 'hunt', 2 * SECOND);
  await button(page, 'Show the stage as text').press('Enter');
  await expect(row(page, 'Gus')).toBeVisible();
  await button(page, 'Be the coordinator').click();
  await expect(page.getByText('As the coordinator believes it.')).toBeVisible();
  await expect(row(page, 'Gus')).toBeHidden();

  await page.evaluate(() => regroup.load('flags-horde'));
  await expect(page.getByText(/^25 of 1,2\d\d shown/)).toBeVisible();
  await page.getByRole('searchbox').fill('blue cone-100');
  await choose(page, 'blue-cone-100', 'Knock out');
  await step(page, 1);
  await expect(row(page, 'blue-cone-100')).toContainText(/out.*back in \d+ s/);
  await expect(row(page, 'blue-cone-100').getByRole('button')).toBeFocused();
  await expectAccessible(page, 'a horde as text');
});

test('Tab alone stuns a character, makes a dependency, and goes round the page', async ({ page }) => {
  await begin(page, 'hunt', SECOND);
  await tabTo(page, button(page, 'Show the stage as text'));
  await tabTo(page, row(page, 'Kit').getByRole('button'));
  await page.keyboard.press('Enter');
  await step(page, 1);
  expect(await events(page, 'stunned')).toMatchObject([{ agent: 'Kit' }]);
  await tabTo(page, button(page, 'Show the picture'), 'Shift+Tab');
  await expect(character(page, 'Kit')).toBeVisible();

  await tabTo(page, button(page, 'Edit'));
  await tabTo(page, task(page, 'leave').getByRole('button', { name: /^leave/ }));
  await tabTo(page, button(page.getByRole('group', { name: 'Waits for' }), 'fetch'));
  await expect(page.getByTitle('leave waits for fetch')).toBeVisible();
  await tabTo(page, button(page, 'Remove: leave waits for fetch'));
  await expect(page.getByTitle('leave waits for fetch')).toBeHidden();

  await tabTo(page, button(page, 'Share'));
  await page.keyboard.press('Escape');
  await expect(button(page, 'Share')).toBeFocused();
});

test('announcements keep the cause, and keep their pace at eight times the speed', async ({ page }) => {
  const announcements = page.getByRole('log', { name: 'Announcements' });
  await begin(page, 'hunt-new-team', 7 * SECOND);
  await expect(announcements).toContainText(/Kit.*Rae takes over grab.*Kit has been silent/);

  await page.clock.install();
  await begin(page, 'flags-crowd');
  await page.clock.pauseAt(Date.now() + 60_000);
  const said: string[] = [];
  const seconds = 30;
  for (let second = 0; second < seconds; second += 1) {
    await step(page, 8 * SECOND);
    await page.clock.fastForward(1000);
    const text = (await announcements.textContent())?.trim();
    if (text && text !== said.at(-1)) said.push(text);
  }
  expect((await summary(page)).ticks).toBeGreaterThan(60 * SECOND);
  expect(said.length).toBeGreaterThan(1);
  expect(said.slice(0, -1).join(' ').split(' ').length / seconds).toBeLessThan(3);
  expect(said.join()).toMatch(/\d+ more in the log/);
});
