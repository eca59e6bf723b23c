// All the main thread's work from one frame to the next: a tick, the stage, the inspector, layout and paint.

import type { Page } from '@playwright/test';
import { test } from '../browser/fixture';
import { SECOND } from '../browser/playground';
import { marks, ms, open, percentile, print, trace } from './measure';

/** By 0:50 the horde's armies have met, and providers are changing sides. */
const GAMES: [preset: string, from: number, tabs: string[]][] = [
  ['flags', SECOND, ['Plan']],
  ['hunt-gang', SECOND, ['Plan']],
  ['flags-horde', 50 * SECOND, ['Plan', 'Relations', 'Agent', 'Log']],
];
const FRAMES = 100;

test('frames', async ({ page }) => {
  await page.addInitScript(tickInEveryFrame, SECOND);
  await open(page, 'flags');
  const rows = [];
  for (const [preset, from, tabs] of GAMES) {
    await page.evaluate(([preset, from]) => regroup.load(preset).then(() => regroup.seek(from)), [
      preset,
      from,
    ] as const);
    for (const tab of tabs) rows.push([`\`${preset}\``, tab, ...(await figures(page, tab))]);
  }
  print('Frames', ['Game', 'Tab', 'Median', '95th percentile', 'Slowest'], rows);
});

async function figures(page: Page, tab: string): Promise<string[]> {
  await page.getByRole('tab', { name: tab }).click();
  if (tab === 'Agent') await page.getByRole('tabpanel').getByRole('combobox').selectOption('P1-1');

  const starts = marks(await trace(page, () => page.evaluate(playFrames, FRAMES)), 'frame');
  const frames = starts.slice(1).map((end, before) => end - (starts[before] ?? Number.NaN));
  return [50, 95, 100].map((percent) => ms(percentile(frames, percent)));
}

async function playFrames(frames: number): Promise<void> {
  await regroup.play();
  for (let frame = 0; frame <= frames; frame += 1) {
    await new Promise(requestAnimationFrame);
    performance.mark('frame');
  }
  await regroup.pause();
}

/** Without a GPU the frames come slowly, and each would catch up on several ticks. At 60 Hz half have none. */
function tickInEveryFrame(ticksPerSecond: number): void {
  const request = requestAnimationFrame;
  let [frames, latest] = [0, 0];
  globalThis.requestAnimationFrame = (callback) =>
    request((now) => {
      if (now !== latest) [frames, latest] = [frames + 1, now];
      callback((frames * 1000) / ticksPerSecond);
    });
}
