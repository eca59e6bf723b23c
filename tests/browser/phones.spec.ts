import type { Locator, Page } from '@playwright/test';
import { drawn, PHONE } from './fingers';
import { expect, test } from './fixture';
import { button, SECOND, step, visit } from './playground';

test.use(PHONE);

const SIDEWAYS = [
  [667, 375],
  [740, 360],
  [844, 390],
  [932, 430],
];
const UPRIGHT = [
  [375, 667],
  [390, 844],
];

/** Pixels that are left for the map, clear of the score, the narration and the thumbs. */
const LEAST = { sideways: { width: 330, height: 200 }, upright: { width: 360, height: 140 } };

const load = (page: Page, text: string) => page.evaluate((text) => regroup.load(text), text);
const room = async (page: Page) => (await page.locator('.free').boundingBox()) ?? { width: 0, height: 0 };
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function branch(page: Page) {
  await step(page, 2 * SECOND);
  await page.evaluate(() => regroup.seek(30).then(() => regroup.stun('Kit')));
  await step(page, 10);
}

/** Each enters a mode, and returns what must be within reach there. */
const MODES: Record<string, (page: Page) => Promise<Locator[]>> = {
  async watching(page) {
    await load(page, 'hunt');
    await step(page, SECOND);
    return [button(page, 'Play'), button(page, 'New seed'), page.getByRole('tab', { name: 'Setup' })];
  },
  async 'a level'(page) {
    await load(page, 'level-1');
    return [button(page, 'Start'), button(page, 'Move'), button(page, 'Act'), button(page, 'Replay')];
  },
  async 'the end of a level'(page) {
    await load(page, 'level-1');
    await step(page, 90 * SECOND);
    return [button(page, 'Challenge a friend'), button(page, 'Without teamwork')];
  },
  async 'a line-up'(page) {
    await load(page, 'flags-match');
    return [page.getByRole('radio', { name: 'Sphere' }), button(page, 'Start')];
  },
  async 'a match'(page) {
    await load(page, 'flags-match');
    await step(page, SECOND);
    return [
      button(page, 'Move'),
      button(page, 'Aim and fire'),
      button(page, 'Thumb controls').first(),
      button(page, 'Play'),
    ];
  },
  async 'drawing a map'(page) {
    await load(page, 'hunt');
    await button(page, /^Scenario/).tap();
    await button(page, /^Build your own map/).tap();
    return [button(page, 'Room'), button(page, /^Play/)];
  },
  async 'the seat'(page) {
    await load(page, 'hunt');
    await step(page, 2 * SECOND);
    await page.evaluate(() => regroup.stun('Kit'));
    await button(page, 'Be the coordinator').tap();
    return [button(page, 'Give the orders'), button(page, 'Leave')];
  },
  async 'a what-if'(page) {
    await load(page, 'hunt');
    await branch(page);
    await button(page, 'What if').tap();
    return [button(region(page, 'Original'), /./), button(page, 'Play')];
  },
  async 'a lesson'(page) {
    await load(page, 'lesson-2');
    await button(page, /^Step 4/).tap();
    return [button(page, 'Check'), button(page, /^Edit “/)];
  },
  async 'an answer to Why?'(page) {
    await load(page, 'hunt');
    await step(page, SECOND);
    await page.getByRole('button', { name: /^Why.*grab/ }).tap();
    return [button(page, 'Step forward').last(), button(page, /^Rae.*grab/)];
  },
};

async function onEachPhone(page: Page, check: (size: string, way: keyof typeof LEAST) => Promise<void>) {
  for (const [width = 0, height = 0] of [...SIDEWAYS, ...UPRIGHT]) {
    await page.setViewportSize({ width, height });
    await drawn(page);
    await check(`${width} × ${height}`, width > height ? 'sideways' : 'upright');
  }
}

/** A trial tap scrolls to it, and fails if anything covers it. */
async function expectInReach(controls: Locator[]) {
  for (const control of controls) await control.tap({ trial: true });
}

for (const [name, enter] of Object.entries(MODES)) {
  test(`${name} has room on any phone`, async ({ page }) => {
    await visit(page, './');
    const controls = await enter(page);
    await controls[0]?.waitFor();
    await onEachPhone(page, async (size, way) => {
      const { width, height } = await room(page);
      expect.soft(width, size).toBeGreaterThanOrEqual(LEAST[way].width);
      if (way === 'sideways' || !name.includes('Why?'))
        expect.soft(height, size).toBeGreaterThanOrEqual(LEAST[way].height);
      await expectInReach(controls);
      if (way === 'sideways') await expect(page.locator('#glcanvas')).toBeInViewport({ ratio: 0.99 });
    });
  });
}

test('the Lab can be used on any phone', async ({ page }) => {
  await visit(page, './');
  await button(page, 'Lab').tap();
  const run = button(page, /^Run [\d,]+ games$/);
  await run.waitFor();
  await onEachPhone(page, () =>
    expectInReach([run, button(page, 'Remove Variant B'), button(page, 'Share')]),
  );
});

test('the note of a challenge can be read whole before the thumbs come out', async ({ page }) => {
  await visit(page, './?#level-1');
  await step(page, 90 * SECOND);
  await button(page, 'Challenge a friend').tap();
  await load(page, await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await onEachPhone(page, async () => {
    await expect.soft(page.getByRole('blockquote')).toBeInViewport({ ratio: 1, timeout: 3000 });
  });
  await button(page, 'Start').tap();
  await expect(button(page, 'Move')).toBeVisible();
});

test('a second try at a level, as a what-if, leaves the map and the thumbs where they are', async ({
  page,
}) => {
  await visit(page, './?#level-1');
  const places = async () => [await room(page), await button(page, 'Move').boundingBox()];
  const before = new Map<string, unknown>();
  await step(page, 2 * SECOND);
  await onEachPhone(page, async (size) => void before.set(size, await places()));
  await page.evaluate(() => regroup.seek(30));
  await button(page, 'Act').tap();
  await expect(region(page, 'What if')).toBeAttached();
  await onEachPhone(page, async (size) => expect.soft(await places(), size).toEqual(before.get(size)));
});

test('the question about the computer comes into view with the first answer', async ({ page }) => {
  await visit(page, './?#lesson-4');
  await page.getByRole('radio').first().tap();
  await expect(button(page, 'Yes, it is mine')).toBeInViewport({ ratio: 1 });
});

test('Share shows its button without scrolling', async ({ page }) => {
  await visit(page, './?#level-1');
  await button(page, 'Share').tap();
  await onEachPhone(page, () => expect(button(page, 'Copy link')).toBeInViewport({ ratio: 1 }));
});
