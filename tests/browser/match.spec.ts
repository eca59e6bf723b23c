import type { Page } from '@playwright/test';
import { drawn, fingersOn, PHONE } from './fingers';
import { expect, test } from './fixture';
import {
  begin,
  button,
  centreOf,
  character,
  events,
  link,
  SECOND,
  step,
  stepUntil,
  summary,
  visit,
} from './playground';

/** The match with one target to the right of the player, who dies of two hits, and nobody else. One more flag wins. */
const RANGE = `
based_on = "flags-match@1"
remove = ["agents", "flags.cover"]
player = "me"
types.dummy = { figure = "sphere", actions = {}, speed = 1, health = 40 }
agents.me = { team = "red", type = "cone" }
agents.target = { team = "blue", type = "dummy" }
agents.decoy = { team = "blue", type = "dummy" }

[flags]
flags_per_base = 3
flags_to_win = 4
bullet_damage = 20
starts = { me = [0, 0], target = [9, 0], decoy = [0, -5] }`;

const dead = async (page: Page) => (await events(page, 'died')).map(({ agent }) => agent);

/** Steps so that the page sees a held trigger reload. */
async function hold(page: Page, seconds: number) {
  for (let turn = 0; turn < seconds; turn += 1) {
    await step(page, SECOND);
    await drawn(page);
  }
}

test('pick a side and a shape, and a teammate takes the base that you leave', async ({ page }) => {
  await visit(page, './?#flags-match');
  await page.getByRole('radio', { name: 'Blue' }).check();
  await page.getByRole('radio', { name: 'Sphere' }).check();
  await expect(page.locator('[data-label-of="blue-sphere-1"]')).toHaveText('You');
  await expect(button(page, 'Move')).toBeHidden();
  await button(page, 'Start').click();
  await expect(page.getByRole('radio', { name: 'Blue' })).toBeHidden();

  await page.evaluate(() => regroup.pause());
  await page.keyboard.down('KeyA');
  expect(await stepUntil(page, 'helped', 4 * SECOND)).toMatchObject({ help: 'falls_back' });
  await expect(page.getByText('I’ll mind the base.')).toBeVisible();
  await expect(page.getByRole('img', { name: 'defend' })).toHaveCount(1);
});

test('the mouse aims and fires, Space finds the nearest, and a win invites another go', async ({
  page,
  freshPage,
}) => {
  await begin(page, RANGE, 1);
  const unplayed = await link(page);
  const [x, y] = await centreOf(character(page, 'target'));
  await page.mouse.move(x, y, { steps: 4 });
  expect(await link(page)).toBe(unplayed);
  await drawn(page);
  await page.mouse.down();
  await hold(page, 2);
  await page.mouse.up();
  expect(await dead(page)).toEqual(['target']);

  await hold(page, 1);
  await page.keyboard.down('Space');
  await hold(page, 2);
  await page.keyboard.up('Space');
  expect(await dead(page)).toEqual(['target', 'decoy']);

  const [[, top], [across, down]] = [
    await centreOf(page.locator('.base').getByRole('img', { name: 'red' })),
    await centreOf(page.locator('.base').getByRole('img', { name: 'green' })),
  ];
  const [middle, level] = await centreOf(character(page, 'me'));
  await page.mouse.click(across + (middle - across) * 0.12, down + (level - down) * 0.12, {
    button: 'right',
  });
  await stepUntil(page, 'flag_taken', 6 * SECOND);
  await page.mouse.click(middle, top + 50, { button: 'right' });
  // A reload does not make the user's own match someone else's.
  await page.reload();
  await step(page, 10 * SECOND);

  const ending = page.getByRole('region', { name: 'Game over' });
  await expect(ending.getByRole('heading')).toHaveText('You win!');
  await expect(ending.getByRole('listitem')).toHaveText([/^1 flag/, /^2 taken out/, /^0 times/]);

  await test.step('whoever is sent the win, or the moment before it, earns no trophy', async () => {
    const [won, { ticks }] = [await link(page), await summary(page)];
    await page.evaluate((tick) => regroup.seek(tick), ticks - 2);
    const nearlyWon = await link(page);
    await step(page, 2);
    const reader = await freshPage();
    const hasNoTrophy = async () => {
      await step(reader, SECOND);
      await expect(reader.getByRole('heading', { name: 'You win!' })).toBeVisible();
      await expect(button(reader, 'Cone')).toBeVisible();
    };
    await visit(reader, won);
    await hasNoTrophy();
    await reader.evaluate((address) => regroup.load(address), nearlyWon);
    await reader.getByRole('application', { name: 'Stage' }).press('Space');
    await hasNoTrophy();
    await reader.reload();
    await hasNoTrophy();
    await button(reader.getByRole('region', { name: 'Game over' }), 'Replay').click();
    await reader.keyboard.press('Control+z');
    await hasNoTrophy();
  });

  await ending.getByRole('button', { name: /^Cone.*already won/ }).click();
  await expect(ending).toBeHidden();
});

test('on a phone one thumb runs while the other aims and fires', async ({ freshPage }) => {
  const page = await freshPage(PHONE);
  await begin(page, RANGE, 1);
  const [move, fire] = [await centreOf(button(page, 'Move')), await centreOf(button(page, 'Aim and fire'))];
  const gap = async () =>
    (await centreOf(character(page, 'decoy')))[0] - (await centreOf(character(page, 'me')))[0];
  const fingers = await fingersOn(page);
  await fingers.put(1, ...move);
  await fingers.put(2, ...fire);
  await fingers.put(1, move[0] + 40, move[1]);
  await fingers.put(2, fire[0] + 40, fire[1]);
  await hold(page, 1);
  await fingers.lift(1);
  await hold(page, 1);
  await fingers.lift(2);
  expect(await dead(page)).toEqual(['target']);
  expect(await gap()).toBeLessThan(-50);

  await page.evaluate(() => regroup.stun('me'));
  await step(page, 1);
  await expect(page.getByText(/You are out. Back in \d/)).toBeVisible();

  await page.evaluate(() => regroup.load('flags-escort'));
  await expect(page.getByRole('listitem').filter({ hasText: 'Referee sends off' })).toBeVisible();
});
