import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import {
  begin,
  button,
  centreOf,
  character,
  openTab,
  SECOND,
  setRelation,
  step,
  summary,
  task,
} from './playground';

const answer = (page: Page) => page.getByRole('region', { name: 'Why', exact: true });

/** Presses "Why?" on the line of the log with these words. */
async function askTheLog(page: Page, words: string): Promise<void> {
  await openTab(page, 'Log');
  await button(page, new RegExp(`^Why\\? .*${words}`))
    .first()
    .click();
}

test('the page alone tells why the team changed in each of the paper’s five scenarios', async ({ page }) => {
  const scenarios: [preset: string, seconds: number, line: string, ...reasons: string[]][] = [
    ['hunt-quiet', 25, 'steal the pearl', 'crown has worked', 'hold-the-plate, for a team of 3'],
    ['hunt-pursuit', 5, 'Rae takes over', 'Kit has been called away to pursue Gus', 'Rae is the only one'],
    ['hunt-revive', 7, 'Ida pauses', 'Kit was seen down', 'so the team stays as it is'],
    ['hunt-plan-b', 8, 'is off', 'Kit and Rae have no ability', 'next skeleton that works is hold-the-plate'],
    ['hunt-new-team', 7, 'Rae takes over', 'Kit has been silent', 'No helper is near enough'],
  ];
  await page.goto('./');
  for (const [preset, seconds, line, ...reasons] of scenarios) {
    await page.evaluate((preset) => regroup.load(preset), preset);
    await expect(answer(page)).toBeHidden();
    await step(page, seconds * SECOND);
    await askTheLog(page, line);
    for (const reason of reasons) await expect(answer(page)).toContainText(reason);
  }
});

test('a task tells why it has its agent, step by step, and prints as a worksheet', async ({ page }) => {
  await begin(page, 'hunt-new-team', 7 * SECOND);
  const { hash } = await summary(page);
  await task(page, 'grab').click({ position: { x: 60, y: 12 } });
  const why = answer(page);
  await expect(why.getByRole('heading', { name: 'Why Rae?' })).toBeVisible();
  await expect(why.getByRole('row', { name: /Kit/ })).toContainText('silent since');
  await expect(button(why, /^Rae for grab: .* chosen$/)).toBeVisible();
  await button(why, /^Sam for fetch/).click();
  await expect(why).toContainText('the search stops at the first team that works');

  const steps = why.getByRole('region', { name: 'Steps' });
  await button(steps, 'Pseudocode').click();
  const current = steps.locator('[aria-current="step"]');
  await expect(current).toHaveText([/pair the best ready task/, /Allocate/]);
  await button(steps, 'Step forward').click();
  await expect(current).toHaveText([/ask each chosen agent/, /Commit/]);
  for (let press = 0; press < 5; press += 1) await button(steps, 'Step back').click();
  await expect(current).toHaveText([/assist/, /Monitor/]);
  await expect(steps).toContainText('No helper can get there in time');

  for (let press = 0; press < 4; press += 1) await button(steps, 'Step forward').click();
  const sheet = page.getByRole('article');
  await expect(sheet).toBeHidden();
  await page.evaluate(() => addEventListener('beforeprint', () => (document.title = 'printing')));
  await button(why, 'Print as a worksheet').click();
  await expect(page).toHaveTitle('printing');
  await page.emulateMedia({ media: 'print' });
  await expect(why).toBeHidden();
  const solution = sheet.getByRole('region', { name: 'Solution' });
  await expect(solution).toContainText('grab to Rae');
  await expect(solution).toHaveCSS('break-before', 'page');
  await expect(sheet.locator('section').first()).not.toContainText('grab to Rae');
  await page.emulateMedia({ media: 'screen' });

  await why.press('Escape');
  await expect(button(page, 'Why does Rae have grab?')).toBeFocused();
  expect((await summary(page)).hash).toBe(hash);
});

test('the goal shows the pipeline, and the other search can be tried and adopted', async ({ page }) => {
  await begin(page, 'hunt', SECOND);
  await button(page, 'Steal the crown').click();
  const why = answer(page);
  const pearl = why.getByRole('row', { name: /Steal the pearl/ });
  await expect(pearl).toContainText('no room for another plan');
  await button(why, 'Now').click();
  await expect(pearl.getByRole('img', { name: 'refused' })).toHaveCount(2);

  await button(why, 'Plan and team').click();
  await button(why, 'best').click();
  await expect(button(why, /^Sam for fetch: .* chosen$/)).toBeVisible();
  await button(why, 'Use it from now on').click();
  await step(page, 1);
  await openTab(page, 'Log');
  await expect(page.getByText('You edited “Search mode” for crew.')).not.toHaveCount(0);
});

test('the stage shows what a mind believes, and the diagram its messages', async ({ page }) => {
  await begin(page, 'hunt-new-team', 5 * SECOND);
  await askTheLog(page, 'report is missing');
  const why = answer(page);
  await expect(why).toContainText('Kit went down');
  await expect(why.locator('[data-kind="report"][data-delivery="arrived"]')).not.toHaveCount(0);

  await page.mouse.click(...(await centreOf(character(page, 'Ida'))));
  await page.getByRole('menuitem', { name: 'Why that?' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('Committed to fetch');
  await expect(page.getByRole('region', { name: 'Goals', exact: true })).toContainText('from teammate');
  await button(page, 'What does Ida know?').click();
  await why.getByLabel('Whose mind').selectOption('crew');
  await expect(why.getByRole('row', { name: /^Kit/ })).toContainText('down');
  await expect(page.locator('[data-doubt="Kit"]')).toContainText('down');
  await expect(page.locator('[data-label-of="Kit"]')).not.toContainText('stunned');

  await page.evaluate(() => regroup.set('teams.crew.message_loss', 0.5));
  await step(page, SECOND / 2);
  await expect(why.locator('[data-delivery="lost"]')).not.toHaveCount(0);
  await button(why, 'Back from the answer').click();
  await expect(page.locator('[data-doubt]')).toHaveCount(0);
  await expect(page.locator('[data-label-of="Kit"]')).toContainText('stunned');
});

test('Capture the Flag answers too: a raid, and a change of sides', async ({ page }) => {
  await begin(page, 'flags-teamwork', 2 * SECOND);
  await askTheLog(page, 'raid');
  await expect(button(answer(page), /^red.* chosen$/).first()).toBeVisible();

  await openTab(page, 'Relations');
  await setRelation(page, 'Green', 'Blue', 'Teammate');
  await step(page, 1);
  await button(page.getByRole('tabpanel'), /^Why\? green loses/).click();
  await expect(answer(page).getByRole('region', { name: 'The events behind it' })).toContainText(
    'You edited',
  );
  await expect(answer(page).getByRole('row', { name: /loses opposing/ })).toContainText('attack');
});

test('the heads of the table of scores can be read whole, on any screen', async ({ page }) => {
  await begin(page, 'hunt', SECOND);
  await page.getByRole('button', { name: /^Why.*grab/ }).click();
  const heads = page.getByRole('columnheader');
  for (const width of [1280, 1440, 390]) {
    await page.setViewportSize({ width, height: 720 });
    await expect(heads.nth(3)).toHaveText(/grab\s+\S.*crown/, { useInnerText: true });
    const cut = await heads.evaluateAll(
      (all) => all.filter((head) => head.scrollWidth > head.clientWidth).length,
    );
    expect(cut, `at ${width} px`).toBe(0);
  }
});
