import type { Page } from '@playwright/test';
import { drawn, fingersOn, PHONE } from './fingers';
import { expect, test } from './fixture';
import { begin, button, centreOf, character, link, SECOND, step } from './playground';

/** A hall that is too large to play in unzoomed, with one thief who never moves. */
const HALL = `
based_on = "hunt@1"
remove = ["hunt", "agents", "plans", "relations.crew"]
player = "Gus"
types.robber.speed = 0.1

[agents]
Gus = { team = "guard", type = "guard", at = [40, 25] }
Kit = { team = "crew", type = "robber", at = [46, 25] }

[hunt]
entrance = [1, 1]
scatter = 0
treasures.gem.at = [78, 1]
map = """
${'#'.repeat(80)}
${`#${'.'.repeat(76)}#.#\n`.repeat(48)}${'#'.repeat(80)}
"""`;

async function feetOf(page: Page, name: string): Promise<[x: number, y: number]> {
  await drawn(page);
  const box = await character(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not in view`);
  return [box.x + box.width / 2, box.y + box.height * 0.8];
}

/** Pixels from the guard to the thief. */
const gap = async (page: Page) => (await feetOf(page, 'Kit'))[0] - (await feetOf(page, 'Gus'))[0];
const near = (point: number[]) => point.map((length) => expect.closeTo(length, -0.7));

test('the wheel, a drag, keys and buttons move the view, and never the game', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await begin(page, HALL);
  await character(page, 'Gus').waitFor();
  const [unplayed, whole, [x, y]] = [await link(page), await gap(page), await feetOf(page, 'Kit')];

  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -320);
  await expect.poll(async () => (await gap(page)) / whole).toBeCloseTo(2, 1);
  expect(await feetOf(page, 'Kit')).toEqual(near([x, y]));

  await page.mouse.move(x, y - 8);
  await page.mouse.down();
  await page.mouse.move(x + 70, y + 42, { steps: 3 });
  await page.mouse.up();
  expect(await feetOf(page, 'Kit')).toEqual(near([x + 70, y + 50]));
  await expect(page.getByRole('menu')).toBeHidden();

  await page.keyboard.press('Shift+ArrowRight');
  await button(page, 'Look down').click();
  expect(await feetOf(page, 'Kit')).toEqual(near([x - 50, y - 70]));
  expect(await link(page)).toBe(unplayed);

  await test.step('a click still finds what is under it', async () => {
    await page.mouse.click(x - 50, y - 85);
    await expect(page.getByRole('menu', { name: 'Kit' })).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('the view follows the guard once he moves, and leaves the thief behind', async () => {
    await page.keyboard.press('+');
    await page.keyboard.down('ArrowLeft');
    await step(page, 5 * SECOND);
    const [middle] = await centreOf(page.locator('#glcanvas'));
    await expect.poll(async () => (await feetOf(page, 'Gus'))[0]).toBeCloseTo(middle, -0.7);
    await expect(character(page, 'Kit')).toBeHidden();
  });

  await button(page, 'Show the whole map').click();
  await drawn(page);
  expect(await feetOf(page, 'Kit')).toEqual(near([x, y]));
});

test('two fingers zoom, and two thumbs walk up to a thief and stun them', async ({ freshPage }) => {
  const page = await freshPage(PHONE);
  await begin(page, HALL);
  await character(page, 'Gus').waitFor();
  const [unplayed, whole, [x, y]] = [await link(page), await gap(page), await feetOf(page, 'Gus')];
  const fingers = await fingersOn(page);
  await fingers.put(1, x - 20, y);
  await fingers.put(2, x + 20, y);
  await fingers.put(1, x - 80, y);
  await fingers.put(2, x + 80, y);
  await fingers.lift(1);
  await fingers.lift(2);
  expect((await gap(page)) / whole).toBeCloseTo(4, 0);
  expect(await link(page)).toBe(unplayed);

  await button(page, 'Thumb controls').tap();
  const [stick, act] = [await centreOf(button(page, 'Move')), await centreOf(button(page, 'Act'))];
  const stage = await page.locator('#glcanvas').boundingBox();
  expect(stick[1] - 66).toBeGreaterThan(Number(stage?.y) + Number(stage?.height));
  await fingers.put(1, ...stick);
  await fingers.put(1, stick[0] + 40, stick[1]);
  const steered = await link(page);
  expect(steered).not.toBe(unplayed);
  for (const tremble of [6, -7, 3]) await fingers.put(1, stick[0] + 40, stick[1] + tremble);
  expect(await link(page)).toBe(steered);

  for (let tick = 0; (await gap(page)) > (whole * 4) / 6 && tick < 90; tick += 3) await step(page, 3);
  await fingers.put(2, ...act);
  await step(page, SECOND);
  await expect(page.locator('[data-label-of="Kit"]')).toContainText('stunned');
});
