import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import {
  begin,
  button,
  centreOf,
  events,
  link,
  openTab,
  pick,
  SECOND,
  scenarioText,
  step,
  stepUntil,
  task,
  visit,
} from './playground';

async function editRunningSkeleton(page: Page): Promise<void> {
  await begin(page, 'hunt', SECOND);
  await button(page, 'Edit').click();
}

async function drag(page: Page, from: string, onto: string): Promise<void> {
  await page.mouse.move(...(await centreOf(page.getByTitle(`must wait for ${from}`))));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(task(page, onto))), { steps: 3 });
  await page.mouse.up();
}

const openTask = (page: Page, name: string) =>
  task(page, name).getByRole('button', { expanded: false }).click();
const tie = (page: Page, field: string, other: string) =>
  button(page.getByRole('group', { name: field }), other);

async function enter(page: Page, label: string, text: string): Promise<void> {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
}

/** A skeleton's table in the scenario's text. */
async function written(page: Page, key: string): Promise<string> {
  return (await scenarioText(page)).split(`[plans.${key}]`)[1]?.split('\n\n')[0] ?? '';
}

test('a dependency is dragged, and reaches the running plan; a cycle is refused', async ({ page }) => {
  await editRunningSkeleton(page);
  const before = await link(page);
  await drag(page, 'grab', 'fetch');
  await expect(task(page, 'fetch').getByRole('alert')).toContainText(/cycle.*"fetch" waits for "grab"/);
  expect(await link(page)).toBe(before);

  await drag(page, 'fetch', 'leave');
  await expect(page.getByRole('alert')).toBeHidden();

  await button(page, 'Done').click();
  await step(page, 1);
  await expect(page.getByTitle('leave waits for fetch')).toBeVisible();
});

test('a task is renamed and removed, with every mention of it', async ({ page }) => {
  await editRunningSkeleton(page);
  await openTask(page, 'grab');
  await enter(page, 'Task name', 'fetch');
  await expect(page.getByRole('alert')).toContainText('is taken');
  await enter(page, 'Task name', 'zwiń');
  await expect(page.getByTitle('leave waits for zwiń', { exact: true })).toBeVisible();
  await expect(page.getByTitle('leave goes to the same agent as zwiń')).toBeVisible();

  await openTask(page, 'fetch');
  await button(page, 'Remove task').click();
  const table = await written(page, 'key-and-door');
  expect(table).toContain('unlock');
  expect(table).not.toMatch(/fetch|grab/);

  await button(page, 'Undo').click();
  expect(await written(page, 'key-and-door')).toMatch(/after = \["fetch"\]/);
});

test('conditions are added and removed', async ({ page }) => {
  await editRunningSkeleton(page);
  await pick(page, 'Add: Tried only when', 'not open');
  await pick(page, 'Tried only when: key door', 'Remove');
  expect(await written(page, 'key-and-door')).toContain('when = ["not open"]');
});

test('a skeleton is built from nothing on a phone, and the crew takes it up', async ({ freshPage, site }) => {
  const page = await freshPage({ baseURL: site, viewport: { width: 390, height: 844 }, hasTouch: true });
  await begin(page, 'hunt');
  await button(page, 'Add a skeleton').tap();
  await enter(page, 'Skeleton name', 'mine');
  await page.getByLabel('Action').selectOption('stand-on');
  await enter(page, 'Task name', 'hold');

  await button(page, 'Add a task').tap();
  await page.getByLabel('Action').selectOption('take');
  await page.getByLabel('Target').selectOption('treasure');
  await tie(page, 'Waits for', 'hold').tap();
  await tie(page, 'Other agent than', 'hold').tap();
  await openTask(page, 'hold');
  await tie(page, 'Held until', 'task').tap();

  await enter(page, 'Team size', '0');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByLabel('Team size')).toHaveValue('1');
  await enter(page, 'Team size', '2');
  await enter(page, 'Preference', '9');
  await expect(page.getByRole('application', { name: 'Stage' })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await button(page, 'Add to the game').tap();
  expect(await stepUntil(page, 'plan_started', 2 * SECOND)).toMatchObject({ plan: 'mine' });
  await button(page, 'Delete this skeleton').tap();
  expect(await stepUntil(page, 'plan_started', 2 * SECOND)).toMatchObject({ plan: 'key-and-door' });
});

test('a new task reaches the game only when it is added, and outlasts Cancel and a reload', async ({
  page,
}) => {
  await editRunningSkeleton(page);
  const before = await link(page);
  await button(page, 'Add a task').click();
  await button(page, 'Done').click();
  await button(page, 'Edit').click();
  await expect(task(page, 'task')).toBeHidden();

  await button(page, 'Add a task').click();
  await page.getByLabel('Action').selectOption('go-to');
  await page.getByLabel('Target').selectOption('agent of grab');
  await tie(page, 'Held until', 'leave').click();
  await enter(page, 'Task name', 'escort');
  await button(page, 'Cancel').click();
  await expect(task(page, 'escort')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(task(page, 'escort')).toBeVisible();
  expect(await link(page)).toBe(before);

  await page.reload();
  await page.evaluate(() => regroup.ready);
  await button(page, 'Edit').click();
  await button(page, 'Add to the game').click();
  await step(page, 1);
  expect(await events(page, 'edited')).toMatchObject([{ keys: ['plans.key-and-door.tasks.escort'] }]);
  await openTab(page, 'Log');
  await expect(page.getByRole('tabpanel')).toContainText(
    'You edited the task escort of the plan key-and-door.',
  );
  expect(await written(page, 'key-and-door')).toContain(
    'tasks.escort = { do = "go-to", target = "agent of grab", until = ["leave"] }',
  );
  await button(page, 'Undo').click();
  expect(await written(page, 'key-and-door')).not.toContain('escort');
});

test('a rename keeps comments and the order of tasks, through edits, Replay, a reload and Undo', async ({
  page,
}) => {
  const mine = `
# My own
[plans.mine]
for = "steal"
team_size = 2
# First
tasks.one = { do = "take", target = "key" } # quickly
tasks.another = { do = "take", target = "treasure" }
`;
  await visit(page, './');
  await page.evaluate((text) => regroup.load(text), `based_on = "hunt@1"\n${mine}`);
  await button(page, /^Mine/).click();
  await openTask(page, 'one');
  await enter(page, 'Task name', 'zed');
  await tie(page, 'Other agent than', 'another').click();
  await enter(page, 'Skeleton name', 'ours');
  await expect(page.locator('[data-task] b')).toHaveText(['zed', 'another']);

  const renamed = mine
    .replace('mine', 'ours')
    .replace('one', 'zed')
    .replace('"key"', '"key", other_agent = ["another"]');
  expect(await scenarioText(page)).toContain(renamed);
  await button(page, 'Replay').click();
  expect(await scenarioText(page)).toContain(renamed);
  for (let steps = 0; steps < 4; steps += 1) await button(page, 'Undo').click();
  expect(await scenarioText(page)).toContain(mine);

  await openTab(page, 'Plan');
  await button(page, /^Mine/).click();
  await enter(page, 'Skeleton name', 'ours');
  await page.reload();
  await page.evaluate(() => regroup.ready);
  expect(await scenarioText(page)).toContain(mine.replace('mine', 'ours'));
});

test('a field shows the scenario again after a refusal, or on Escape', async ({ page }) => {
  await editRunningSkeleton(page);
  await openTask(page, 'grab');
  const before = await link(page);
  const refused = [
    ['Team size', '2', ['0', '1.5', '']],
    ['Skeleton name', 'key-and-door', ['let-them-out', ' ']],
    ['Task name', 'grab', ['leave']],
  ] as const;
  for (const [label, value, entries] of refused) {
    for (const entry of entries) {
      await enter(page, label, entry);
      await expect(page.getByRole('alert').first()).toBeVisible();
      await expect(page.getByLabel(label)).toHaveValue(value);
    }
    await page.getByLabel(label).fill('7');
    await page.keyboard.press('Escape');
    await expect(page.getByLabel(label)).toHaveValue(value);
  }
  await button(page, 'Done').click();
  expect(await link(page)).toBe(before);
});
