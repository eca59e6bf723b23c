// The same games in the module and natively: the stepping alone, with nothing drawn.

import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { test } from '../browser/fixture';
import { marks, open, print, trace } from './measure';

const GAMES = 40;
/** The two take turns, and each one's best round counts. The first also lets Chromium optimise the module. */
const ROUNDS = 3;

test('wasm against native', async ({ page }) => {
  await open(page, 'flags');
  const rows = [];
  for (const preset of ['flags', 'hunt-guarded']) {
    let [ticks, native, inPage] = [0, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (let round = 0; round < ROUNDS; round += 1) {
      native = Math.min(native, playNatively(preset));
      const events = await trace(page, async () => {
        ticks = await playInPage(page, preset);
      });
      inPage = Math.min(inPage, sum(marks(events, 'end')) - sum(marks(events, 'start')));
    }
    const tick = (milliseconds: number) => `${((milliseconds * 1000) / ticks).toFixed(1)} µs`;
    rows.push([`\`${preset}\``, tick(native), tick(inPage), (inPage / native).toFixed(2), '2 or less']);
  }
  print('WebAssembly', ['Game', 'A tick, native', 'A tick, in Chromium', 'Ratio', 'Target'], rows);
});

function playNatively(preset: string): number {
  const bench = ['bench', '--quiet', '--package', 'regroup', '--bench', 'tables'];
  return Number(
    execFileSync('cargo', [...bench, '--', '--time', preset, String(GAMES)], { encoding: 'utf8' }),
  );
}

/** Returns the ticks played. */
function playInPage(page: Page, preset: string): Promise<number> {
  const play = async ([preset, games]: readonly [string, number]) => {
    let ticks = 0;
    for (let seed = 1; seed <= games; seed += 1) {
      await regroup.load(preset, { seed });
      performance.mark('start');
      wasm.seek(1_000_000);
      performance.mark('end');
      ticks += wasm.tick();
    }
    await regroup.load(preset);
    return ticks;
  };
  return page.evaluate(play, [preset, GAMES] as const);
}

function sum(figures: number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}
