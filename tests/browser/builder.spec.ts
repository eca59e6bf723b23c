import type { Page } from '@playwright/test';
import { drawn, fingersOn, PHONE } from './fingers';
import { expect, test } from './fixture';
import {
  begin,
  button,
  cli,
  events,
  link,
  SECOND,
  scenarioText,
  share,
  step,
  summary,
  visit,
} from './playground';

type Place = [column: number, row: number];

const editor = (page: Page) => page.getByRole('region', { name: 'Map editor' });
const sheet = (page: Page) => page.getByRole('application', { name: 'Map' });
const ending = (page: Page) => page.getByRole('region', { name: 'Game over' });
const BLANK_EXIT: Place = [7, 6];

async function openBuilder(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^Scenario/ }).click();
  await page.getByRole('button', { name: /^Build your own map/ }).click();
  await expect(editor(page)).toBeVisible();
}

/** Where a place of the blank map is on the page. It is found from the exit, so it holds after the map has grown. */
async function onPage(page: Page, [column, row]: Place): Promise<[x: number, y: number]> {
  await drawn(page);
  const tile = await sheet(page).evaluate((own) => Number.parseFloat(own.style.getPropertyValue('--tile')));
  const exit = await page.locator('.exit > circle').boundingBox();
  if (!exit) throw new Error('the exit is not marked');
  return [
    exit.x + exit.width / 2 + (column - BLANK_EXIT[0]) * tile,
    exit.y + exit.height / 2 + (row - BLANK_EXIT[1]) * tile,
  ];
}

async function drag(page: Page, tool: string, from: Place, to = from): Promise<void> {
  await button(editor(page), tool).click();
  const [start, end] = [await onPage(page, from), await onPage(page, to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end);
  await page.mouse.up();
}

test('a level is built by mouse, survives a reload, and is played, shared and reopened', async ({
  page,
  freshPage,
}) => {
  await begin(page, 'flags');
  await openBuilder(page);
  await button(page, 'Start from a blank map').click();
  await drag(page, 'Room', [-7, 0], [0, 6]);
  await expect(sheet(page)).toContainText('There is no treasure to steal yet.');
  await page.reload();
  await drag(page, 'Crown', [-4, 3]);
  await drag(page, 'Plate', [3, 1], [0, 3]);
  await drag(page, 'Plate', [3, 6], [0, 3]);
  await expect(sheet(page)).toContainText('Stealing the crown takes 3 thieves, and the crew has 2.');
  await drag(page, 'Robber', [8, 2]);
  await expect(sheet(page)).toContainText('The crew can reach everything.');
  await page.getByLabel('Make it a level').check();

  await button(editor(page), 'Play').click();
  await step(page, 60 * SECOND);
  await expect(ending(page)).toContainText('You lose level 7.');
  const played = await summary(page);
  await button(ending(page), 'Challenge a friend').click();
  const challenge = await ending(page).getByRole('textbox', { name: 'Link' }).inputValue();

  await button(page, 'Edit map').click();
  await drag(page, 'Erase', [8, 2]);
  await expect(sheet(page)).toContainText('Removed Rae.');
  await page.keyboard.press('Control+z');
  await expect(sheet(page)).toContainText('The crew can reach everything.');
  const shared = await share(page);
  expect(JSON.parse(cli('run', shared, '--ticks', `${played.ticks}`, '--json')).hash).toBe(played.hash);

  const friend = await freshPage();
  await visit(friend, challenge);
  await expect(friend.getByRole('region', { name: 'Level' })).toContainText('Level 7: My museum');
  await step(friend, 60 * SECOND);
  expect(await summary(friend)).toEqual(played);
  await button(friend, 'Replay').first().click();
  await friend.evaluate(() => Promise.all(['Ida', 'Kit', 'Rae'].map((agent) => regroup.stun(agent))));
  await step(friend, 1);
  await expect(ending(friend)).toContainText('earns no win');
});

test('a map is built by touch on a phone, and a refused tap says why', async ({ freshPage }) => {
  const page = await freshPage(PHONE);
  const tap = async (tool: string, ...places: Place[]) => {
    await button(editor(page), tool).tap();
    for (const place of places) await page.touchscreen.tap(...(await onPage(page, place)));
  };
  await begin(page, 'hunt');
  await openBuilder(page);
  await button(page, 'Start from a blank map').tap();
  await tap('Gem', [16, 3]);
  await expect(sheet(page)).toContainText('That needs free floor, inside a room.');
  await tap('Room', [13, 0], [19, 6]);
  await tap('Gem', [16, 3]);
  await tap('Key', [17, 5], [12, 3]);
  await expect(sheet(page)).toContainText('The ruby cannot be reached: the oak door needs the key');
  await button(editor(page), 'Move').tap();
  const fingers = await fingersOn(page);
  await fingers.put(1, ...(await onPage(page, [17, 5])));
  await fingers.put(1, ...(await onPage(page, [8, 1])));
  await fingers.lift(1);
  await expect(sheet(page)).toContainText('Moved the key.');
  await button(editor(page), 'Play').tap();
  await step(page, 60 * SECOND);
  expect(await events(page, 'treasure_stolen')).toMatchObject([{ agent: 'Kit', treasure: 'ruby' }]);
});

test('the keys alone change a level into one of its own, and its comments stay', async ({ page }) => {
  await begin(page, 'based_on = "level-1@1"\n\n# For the second class\nseed = 4');
  await openBuilder(page);
  const before = await link(page);
  await expect(sheet(page)).toBeFocused();
  const keys = 'ArrowLeft ArrowLeft ArrowUp ArrowUp f Shift+ArrowLeft Shift+ArrowLeft Enter';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await expect(sheet(page)).toContainText('furniture, column 6, row 10');
  await page.keyboard.press('Control+z');
  await expect(sheet(page)).toContainText('Undone.');
  expect(await link(page)).toBe(before);
  await expect(button(editor(page), 'Undo')).toBeDisabled();
  await page.keyboard.press('Control+y');
  await expect(sheet(page)).toContainText('Redone.');

  await button(editor(page), 'Play').press('Enter');
  await expect(page.getByRole('region', { name: 'Level' })).toContainText('Level 7: My museum');
  await expect(page.getByText('earns no win')).toBeHidden();
  const text = await scenarioText(page);
  expect(text).toContain('# For the second class');
  expect(text).toContain('\n#.....===...........#\n');
});
