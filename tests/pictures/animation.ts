import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { expect, test } from '../browser/fixture';
import { begin, centreOf, events, SECOND, step } from '../browser/playground';

const TICKS_PER_FRAME = 3;

test('the README’s animation: a stun, and the crew regroups', async ({ page }) => {
  const frames: Buffer[] = [];
  async function film(seconds: number): Promise<void> {
    for (let tick = 0; tick < seconds * SECOND; tick += TICKS_PER_FRAME) {
      await step(page, TICKS_PER_FRAME);
      // The stage, then the labels' sizes, then their places.
      await page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
      frames.push(await page.screenshot({ animations: 'disabled' }));
    }
  }

  await begin(page, 'hunt');
  await film(3);
  await page.mouse.click(...(await centreOf(page.locator('[data-marked]'))));
  await film(7);
  expect(await events(page, 'reconfigured')).not.toEqual([]);

  const delay = frames.map(() => (1000 * TICKS_PER_FRAME) / SECOND);
  await sharp(frames, { join: { animated: true } })
    .webp({ delay, loop: 0, quality: 80, minSize: true })
    .toFile(fileURLToPath(new URL('../../docs/pictures/hunt.webp', import.meta.url)));
});
