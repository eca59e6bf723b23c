// The longest tasks while `hunt` plays on a slow processor, with a member stunned so that the team reforms.

import type { Page } from '@playwright/test';
import { expect, test } from '../browser/fixture';
import { SECOND } from '../browser/playground';
import { ms, open, percentile, print, trace } from './measure';

/** Milliseconds. */
const LONG = 50;

test('throttled', async ({ freshPage }) => {
  const rows = [];
  for (const rate of [1, 4]) {
    const page = await freshPage();
    await open(page, 'hunt');
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate });
    const events = await trace(page, () => playWithStun(page));
    await page.close();

    const tasks = events.filter(({ name }) => name === 'RunTask');
    const [cpu, clock] = [
      tasks.map(({ tdur }) => (tdur ?? 0) / 1000),
      tasks.map(({ dur }) => (dur ?? 0) / 1000),
    ];
    const long = cpu.filter((task) => task > LONG).length;
    rows.push([
      rate === 1 ? 'Full speed' : `${rate} times slower`,
      ms(percentile(cpu, 100)),
      `${long}`,
      ms(percentile(clock, 100)),
    ]);
  }
  print(
    'A slow processor',
    ['`hunt`', 'Longest task', `Tasks over ${LONG} ms`, 'Longest by the clock'],
    rows,
  );
});

/** Plays for 15 seconds, and after 3 stuns a member of the plan. */
async function playWithStun(page: Page): Promise<void> {
  const until = (tick: number) =>
    page.evaluate(async (tick) => {
      await regroup.play();
      for (let now = await regroup.summary(); now.ticks < tick && !now.over; now = await regroup.summary()) {
        await new Promise((resolve) => setTimeout(resolve, 250));
      }
      return regroup.events();
    }, tick);

  const members = (await until(3 * SECOND)).find(({ event }) => event === 'plan_started')
    ?.members as string[];
  await page.evaluate((member) => regroup.stun(member), members.at(-1) ?? '');
  expect((await until(15 * SECOND)).map(({ event }) => event)).toContain('reconfigured');
}
