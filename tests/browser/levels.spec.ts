import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import {
  begin,
  button,
  centreOf,
  character,
  events,
  SECOND,
  step,
  stepUntil,
  summary,
  visit,
} from './playground';

const ending = (page: Page) => page.getByRole('region', { name: 'Game over' });
const bar = (page: Page) => page.getByRole('region', { name: 'Level' });
const tag = (page: Page, name: string) => page.locator(`.tag[data-label-of="${name}"]`);

/** Wins level 1 from its start, by pointing at one thief and then at the other. */
async function stunBoth(page: Page, point: (x: number, y: number) => Promise<void>): Promise<void> {
  for (const [agent, second] of Object.entries({ Ida: 1, Kit: 6 })) {
    await page.evaluate((tick) => regroup.seek(tick), second * SECOND);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await point(...(await centreOf(character(page, agent))));
    await expect(button(page, 'Take over')).toBeHidden();
    expect(await stepUntil(page, 'stunned', 10 * SECOND)).toMatchObject({ agent, cause: { agent: 'Gus' } });
  }
  await expect(ending(page)).toContainText('You win level 1.');
}

test('a level is won by mouse, leads to the next, and earns no win with a fault', async ({ page }) => {
  await begin(page, 'level-1');
  await stunBoth(page, (x, y) => page.mouse.click(x, y));
  await expect(ending(page)).toContainText('2 stuns');

  await button(ending(page), 'Next level').click();
  await expect(bar(page)).toContainText('Level 2: The plate');
  await expect(button(bar(page), 'Start')).toBeVisible();
  await step(page, 60 * SECOND);
  await expect(ending(page)).toContainText('You lose level 2.');
  await expect(button(ending(page), 'Next level')).toBeHidden();

  await button(ending(page), 'Without teamwork').click();
  await step(page, 60 * SECOND);
  await expect(ending(page)).toContainText('You win level 2.');

  await button(ending(page), 'With teamwork').click();
  await page.evaluate(() => Promise.all(['Kit', 'Max', 'Rae'].map((agent) => regroup.stun(agent))));
  await step(page, 1);
  await expect(ending(page)).toContainText('earns no win');
  await expect(button(ending(page), 'Next level')).toBeHidden();
});

test('a level waits for Start, and the keys sneak up and stun', async ({ page }) => {
  await visit(page, './?#level-1');
  await button(bar(page), 'Start').press('Enter');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.evaluate(() => regroup.pause().then(() => regroup.seek(150)));

  for (const [key, ticks] of [
    ['ArrowDown', 50],
    ['ArrowLeft', 30],
  ] as const) {
    await page.keyboard.down(key);
    await step(page, ticks);
    await page.keyboard.up(key);
  }
  await expect(tag(page, 'Kit')).toContainText('in reach');
  await page.keyboard.press('Space');
  await step(page, 1);
  expect(await events(page, 'stunned')).toMatchObject([{ agent: 'Kit', cause: { agent: 'Gus' } }]);
});

test('a level is won by touch, and a challenge opens the same seed unplayed', async ({ freshPage }) => {
  const page = await freshPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await begin(page, 'level-1');
  await stunBoth(page, (x, y) => page.touchscreen.tap(x, y));

  await button(ending(page), 'New seed').tap();
  await step(page, 60 * SECOND);
  const { seed } = await summary(page);
  await button(ending(page), 'Challenge a friend').tap();
  await visit(page, await ending(page).getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(page.getByText('Can you win this level')).toBeVisible();
  expect(await summary(page)).toMatchObject({ seed, ticks: 0 });
});

test('a click on the transport leaves the keys with the game, and the keyboard keeps its place', async ({
  page,
}) => {
  const stage = page.getByRole('application', { name: 'Stage' });
  await visit(page, './');
  await button(page, /^Scenario/).click();
  await page.getByText('Levels (6)').click();
  await button(page, /^Level 1/).click();
  await expect(stage).toBeFocused();

  for (const name of ['Play', 'Replay', 'New seed', 'Pause']) {
    await button(page, name).click();
    await expect(stage, name).toBeFocused();
  }
  await page.getByRole('slider').click({ position: { x: 30, y: 45 } });
  await expect(stage).toBeFocused();

  await button(page, 'Replay').click();
  await step(page, SECOND);
  const { ticks } = await summary(page);
  await page.keyboard.press('Space');
  expect(await summary(page)).toMatchObject({ ticks });

  await button(page, 'Play').press('Space');
  await expect(button(page, 'Pause')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(button(page, 'Play')).toBeFocused();
});
