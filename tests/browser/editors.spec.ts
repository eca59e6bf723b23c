import type { Page } from '@playwright/test';
import { expect, singleFile, test } from './fixture';
import {
  begin,
  button,
  enterNumber,
  events,
  openEditor,
  pick,
  SECOND,
  scenarioText,
  step,
  stepUntil,
  summary,
} from './playground';

const rule = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

async function expectNoPlan(page: Page): Promise<void> {
  const before = await events(page, 'plan_started');
  await step(page, 3 * SECOND);
  expect(await events(page, 'plan_started')).toEqual(before);
}

test('a team’s settings explain themselves, refuse what is out of range and decide who works', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await begin(page, 'hunt');
  expect(fetched.join()).not.toMatch(/Editor/);
  await openEditor(page, 'Crew');

  await button(page, 'Minimum score').click();
  await expect(page.locator(':popover-open')).toContainText(/earns a task.*From 0 to 1.*crew\.min_score/s);
  await page.keyboard.press('Escape');
  await enterNumber(page, 'Minimum score', 2);
  await expect(page.getByRole('alert')).toContainText('from 0 to 1');
  await expect(page.getByRole('spinbutton', { name: 'Minimum score' })).toHaveValue('0.35');
  expect(fetched.join()).toMatch(/TeamEditor/);

  await page.getByRole('slider', { name: 'Minimum score' }).press('End');
  await expectNoPlan(page);
  // With no weights every opportunity is 1, and so is the score of a fully skilled agent.
  await enterNumber(page, 'Distance weight', 0);
  await enterNumber(page, 'Danger weight', 0);
  expect(await stepUntil(page, 'plan_started', 10 * SECOND)).toMatchObject({ plan: 'hold-the-plate' });

  await page.getByRole('combobox', { name: 'Search mode' }).selectOption('Best');
  await page.getByRole('combobox', { name: 'T-norm' }).selectOption('Łukasiewicz');
  await button(page, 'Move Replan up').click();
  await enterNumber(page, 'Task deadline', 1);
  await step(page, 3 * SECOND);
  // Everyone is getting nearer, so even this deadline takes no task away.
  expect(await events(page, 'reconfigured')).toEqual([]);
  expect(await scenarioText(page)).toContain('task_deadline = 1');
  expect(await scenarioText(page)).toMatch(
    /search = "best"\nt_norm = "lukasiewicz".*repairs = \["assist", "replan", "reallocate", "postpone"\]/s,
  );
});

test('skills, a type’s actions and their costs decide who does what', async ({ page }) => {
  await begin(page, 'hunt');
  await openEditor(page, 'Locksmith');
  // As the preset stands, Ida fetches the key.
  await enterNumber(group(page, 'Ida’s skills'), 'Take key', 0.1);
  await stepUntil(page, 'plan_started', 3 * SECOND);
  expect(await events(page, 'task_assigned')).toContainEqual(
    expect.objectContaining({ task: 'fetch', agent: 'Sam' }),
  );

  const actions = group(page, 'Actions and their costs');
  await actions.getByRole('checkbox', { name: 'Take key' }).uncheck();
  expect(await stepUntil(page, 'plan_started', 5 * SECOND)).toMatchObject({ plan: 'hold-the-plate' });
  await enterNumber(actions, 'Walk', 7);
  expect(await scenarioText(page)).toContain('actions = { walk = 7, unlock = 1');
});

test('on a phone and in the single file, an option rule is deleted and written anew', async ({
  freshPage,
}) => {
  const page = await freshPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await page.goto(singleFile);
  await page.evaluate(() => regroup.load('hunt'));
  await openEditor(page, 'Coordinators’ rules');
  await button(rule(page, 'Treasure'), 'Delete this rule').tap();
  await expectNoPlan(page);

  await button(page.getByRole('region', { name: 'Option rules' }), 'Add a rule').tap();
  const mine = rule(page, 'My rule');
  await button(mine, 'Add: When').first().tap();
  await button(mine, /^in gallery/).tap();
  await expectNoPlan(page);
  await button(mine, 'Add to the game').tap();
  expect((await stepUntil(page, 'plan_started', 3 * SECOND)).goal).toContain('ruby');

  // A side task needs a way to borrow an agent, which comes and goes with the goal.
  await pick(mine, 'Goal: steal', 'revive');
  await expect(button(mine, 'Borrow: a spare agent')).toBeVisible();
  await pick(mine, 'Goal: revive', 'steal');
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.getByRole('application', { name: 'Stage' })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('the selector’s weights find a better goal, and the override’s sensitivity lets it in', async ({
  page,
}) => {
  await begin(page, 'hunt');
  expect((await stepUntil(page, 'plan_started', 3 * SECOND)).goal).toContain('crown');
  await openEditor(page, 'Coordinators’ rules');
  await enterNumber(rule(page, 'Much better'), 'Sensitivity', 50);
  await enterNumber(page, 'Value weight', 0);
  await enterNumber(page, 'Distance weight', 1);
  await expectNoPlan(page);

  await enterNumber(rule(page, 'Much better'), 'Sensitivity', 0);
  expect((await stepUntil(page, 'plan_started', 3 * SECOND)).goal).not.toContain('crown');
});

test('Undo brings back a deleted rule in its place, with its comment', async ({ page }) => {
  await begin(page, 'hunt');
  const before = await scenarioText(page);
  await openEditor(page, 'Coordinators’ rules');
  await button(rule(page, 'First aid'), 'Delete this rule').click();
  expect(await scenarioText(page)).not.toContain('# A plan waits');
  await button(page, 'Undo').click();
  expect(await scenarioText(page)).toBe(before);
});

test('a script’s rule is added, and is offered only agents to watch', async ({ page }) => {
  await begin(page, 'hunt');
  await openEditor(page, 'Coordinators’ rules');
  await button(page.getByRole('region', { name: 'Script' }), 'Add a rule').click();
  const mine = rule(page, 'My rule');
  await button(mine, 'Each: agent').click();
  await expect(page.locator(':popover-open')).not.toContainText('treasure');
  await button(page.locator(':popover-open'), 'agent Rae').click();
  await button(mine, 'Add to the game').click();
  expect(await stepUntil(page, 'edited', 1)).toMatchObject({ keys: ['script'] });
  expect(await scenarioText(page)).toContain('[script.my-rule]\neach = "agent Rae"');
});

test('a time limit is entered whole, and one that has passed waits for a restart', async ({ page }) => {
  await begin(page, 'hunt', 5 * SECOND);
  await openEditor(page, 'The game’s numbers');
  const limit = page.getByRole('spinbutton', { name: 'Time limit' });
  await limit.selectText();
  for (const key of ['3', '0', '0', 'Enter']) {
    await limit.press(key);
    await step(page, 5);
  }
  expect(await events(page, 'edited')).toHaveLength(1);
  await expect(limit).toHaveValue('300');

  await enterNumber(page, 'Time limit', 3);
  await expect(page.getByRole('alert')).toContainText('would end this game');
  await step(page, 1);
  expect(await summary(page)).toMatchObject({ over: false });
  await button(page, 'Apply and restart').click();
  await step(page, 10 * SECOND);
  expect(await summary(page)).toMatchObject({ over: true, ticks: 3 * SECOND });
});
