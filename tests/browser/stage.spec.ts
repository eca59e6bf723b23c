import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import { shareOfStage } from './pixels';
import { begin, button, centreOf, character, events, SECOND, step, stepUntil } from './playground';

/** One room, with the treasure walled off. The crew has no plans and no quarrel with the guard. */
const YARD = `
based_on = "hunt@1"
remove = ["hunt", "agents", "plans", "relations.crew"]
player = "Gus"

[types.robber]
speed = 0.5

[agents]
Gus = { team = "guard", type = "guard", at = [4, 5] }
"<b>Żó 🦊" = { team = "crew", type = "robber", at = [18, 3] }
Kit = { team = "crew", type = "robber", at = [18, 8] }

[hunt]
entrance = [1, 1]
scatter = 0
treasures.gem.at = [24, 1]
map = """
${'#'.repeat(26)}
${`#${'.'.repeat(22)}#.#\n`.repeat(10)}${'#'.repeat(26)}
"""`;

const BLUE = '#3769DE';
const GUARD_BELT = '#33477F';

const stage = (page: Page) => page.getByRole('application', { name: 'Stage' });
const item = (page: Page, name: string) => page.getByRole('menuitem', { name });

/** Steps the game, and returns where the guard is once the stage has drawn him. */
async function placeAfter(page: Page, ticks: number) {
  await step(page, ticks);
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  return centreOf(character(page, 'Gus'));
}

test('keys act only while the stage has focus, and are released when it loses it', async ({ page }) => {
  await begin(page, YARD);
  const start = await placeAfter(page, 0);
  await expect(stage(page)).not.toBeFocused();
  await page.keyboard.down('d');
  expect(await placeAfter(page, SECOND)).toEqual(start);
  await page.keyboard.up('d');

  await stage(page).focus();
  await page.keyboard.down('d');
  expect((await placeAfter(page, SECOND))[0]).toBeGreaterThan(start[0] + 30);

  await page.keyboard.press('Escape');
  await expect(stage(page)).not.toBeFocused();
  const stopped = await placeAfter(page, 1);
  expect(await placeAfter(page, SECOND)).toEqual(stopped);

  await stage(page).focus();
  await page.keyboard.press('Tab');
  await expect(stage(page)).not.toBeFocused();
});

test('the menu stuns, revives and takes over a character', async ({ page }) => {
  await begin(page, YARD);
  const choose = async (choice: string, event: string) => {
    await character(page, 'Kit').click();
    await item(page, choice).click();
    expect(await stepUntil(page, event, 1)).toMatchObject({ agent: 'Kit' });
  };
  await choose('Stun', 'stunned');
  await expect(page.locator('[data-label-of="Kit"]')).toContainText(['stunned']);
  await choose('Revive', 'revived');
  await choose('Take over', 'taken_over');
  await expect(page.locator('[data-label-of="Kit"]', { hasText: 'You' })).toBeVisible();
  await expect(stage(page)).toBeFocused();
});

test('what is done while the game is paused says that it waits', async ({ page }) => {
  const narration = page.getByRole('status', { name: 'Narration' });
  await begin(page, YARD, 1);
  await character(page, 'Kit').click();
  await item(page, 'Stun').click();
  await expect(narration).toHaveText('Kit goes down when you press Play.');
  await expect(page.locator('.tag[data-label-of="Kit"]')).toContainText('about to fall');
  await step(page, 1);
  await expect(narration).toContainText('Kit is stunned');

  await character(page, 'Kit').click();
  await item(page, 'Take over').click();
  await expect(narration).toContainText('The game is paused.');
});

test('a menu stays inside a small window', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await begin(page, YARD, 1);
  await character(page, 'Kit').click();
  await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await button(page, 'Next reconfiguration or role change').click();
  await expect(page.locator('[role="status"]:popover-open')).toBeInViewport({ ratio: 1 });
});

test('the menu works by keyboard, and closing it does nothing', async ({ page }) => {
  await begin(page, YARD);
  const start = await placeAfter(page, 0);
  await character(page, 'Kit').click();
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toBeHidden();

  await page.keyboard.press('Enter');
  await expect(item(page, 'Stun')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('menuitem').last()).toBeFocused();

  await page.mouse.click(start[0] + 120, start[1]);
  await expect(page.getByRole('menu')).toBeHidden();
  expect(await placeAfter(page, SECOND)).toEqual(start);
  expect(await events(page, 'stunned')).toEqual([]);
});

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test(`a click leads to the place clicked, at a pixel ratio of ${deviceScaleFactor}`, async ({
    freshPage,
  }) => {
    const page = await freshPage({ deviceScaleFactor });
    await begin(page, YARD);
    await page.setViewportSize({ width: 1100, height: 700 });
    await placeAfter(page, 1);
    const [x, y] = await placeAfter(page, 1);
    await page.mouse.click(x + 120, y + 60);
    await placeAfter(page, 4 * SECOND);

    const body = await character(page, 'Gus').boundingBox();
    if (!body) throw new Error('the guard is not on the stage');
    expect(Math.abs(body.x + body.width / 2 - (x + 120))).toBeLessThan(8);
    // The click is at his feet, which are four fifths of the way down.
    expect(Math.abs(body.y + body.height * 0.8 - (y + 60))).toBeLessThan(8);
    expect(await shareOfStage(page, GUARD_BELT, body)).toBeGreaterThan(0);

    const canvas = page.locator('#glcanvas');
    const ratio = await canvas.evaluate((drawn: HTMLCanvasElement) => drawn.width / drawn.clientWidth);
    expect(ratio).toBeCloseTo(deviceScaleFactor, 2);
  });
}

test('on a phone, taps play the game', async ({ freshPage }) => {
  const page = await freshPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await begin(page, YARD);
  const [x, y] = await placeAfter(page, 0);
  await page.touchscreen.tap(x + 60, y);
  expect((await placeAfter(page, 2 * SECOND))[0]).toBeGreaterThan(x + 50);

  await character(page, 'Kit').tap();
  await item(page, 'Sneak up').tap();
  expect(await stepUntil(page, 'stunned', 30 * SECOND)).toMatchObject({ agent: 'Kit' });

  await placeAfter(page, 2);
  await character(page, 'Kit').tap();
  await item(page, 'Revive').tap();
  await stepUntil(page, 'revived', 1);
  expect(await events(page, 'stunned')).toHaveLength(1);
  await button(page, 'Thumb controls').tap();
  await button(page, 'Act').tap();
  expect(await stepUntil(page, 'stunned', 2)).toMatchObject({ agent: 'Kit', cause: { agent: 'Gus' } });
});

test('the arena follows the theme', async ({ page }) => {
  await begin(page, 'flags');
  await expect.poll(() => shareOfStage(page, '#FCFBF7')).toBeGreaterThan(0.2);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => shareOfStage(page, '#1C253E')).toBeGreaterThan(0.2);
});

test('a crowd of 1,200 is drawn, without a label for each', async ({ page }) => {
  const arena = 'side = 200, base_distance = 147, node_distance = 147, base_radius = 40, spawn_radius = 25';
  const blueWithCrowdOf = async (team: string) => {
    const agents = Array.from({ length: 1188 }, (_, nth) => `a${nth} = { team = "${team}", type = "cube" }`);
    const scenario = `based_on = "flags@1"\nplayer = "blue-cube"\nflags = { ${arena} }\n[agents]\n`;
    await begin(page, scenario + agents.join('\n'), 1);
    // The player's label says that the crowd's frame has been drawn, and no other has one.
    await expect(page.locator('[data-agent]')).toHaveCount(1);
    return shareOfStage(page, BLUE);
  };
  // The two differ only in the crowd's colour.
  expect(await blueWithCrowdOf('blue')).toBeGreaterThan((await blueWithCrowdOf('red')) * 1.2);
});
