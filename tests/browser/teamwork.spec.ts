import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import { begin, button, character, enterNumber, events, pick, SECOND, step, stepUntil } from './playground';

/** The guard stays at his post when the person leaves him. */
const UNGUARDED = 'based_on = "hunt@1"\ntypes.guard.goals = []';

const duty = (page: Page) => page.getByRole('region', { name: 'Your part in the team' });
const team = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const coordination = (page: Page, name: string) => button(page, new RegExp(`^How ${name} coordinates`));

/** Takes over Rae before the first plan is made, and waits for the offer. */
async function beAsked(page: Page): Promise<void> {
  await begin(page, UNGUARDED);
  await character(page, 'Rae').click();
  await page.getByRole('menuitem', { name: 'Take over' }).click();
  await stepUntil(page, 'task_offered', SECOND);
}

test('a person accepts a task, is shown where it is, and is replaced for dawdling', async ({ page }) => {
  await beAsked(page);
  await expect(duty(page)).toContainText('Will you take the crown and get out?');
  await step(page, 2 * SECOND);
  await expect(duty(page).getByRole('timer')).toHaveText('4 s to answer');
  await button(page, 'Accept').click();
  expect((await stepUntil(page, 'plan_started', SECOND)).members).toContain('Rae');
  await expect(page.getByRole('application')).toBeFocused();

  const { tick: opened } = await stepUntil(page, 'door_unlocked', 25 * SECOND);
  await step(page, 4 * SECOND);
  await expect(duty(page).getByRole('timer')).toContainText('be replaced in');
  await step(page, 4 * SECOND);
  await expect(duty(page)).toContainText('You were getting nowhere with grab, so Kit has replaced you.');

  await page.evaluate((tick) => regroup.seek(tick), opened + SECOND);
  await page.locator('[data-errand]').getByText('Here').click();
  expect(await stepUntil(page, 'treasure_taken', 15 * SECOND)).toMatchObject({ agent: 'Rae' });
});

test('a person refuses by a key, and the team forms without them', async ({ page }) => {
  await beAsked(page);
  await page.keyboard.press('n');
  expect(await stepUntil(page, 'task_refused', 1)).toMatchObject({ agent: 'Rae' });
  expect((await stepUntil(page, 'plan_started', 2 * SECOND)).members).not.toContain('Rae');
  await expect(duty(page)).toContainText('leaves you in peace');
});

test('on a phone, taps take over a member, accept its task and give it up', async ({ freshPage }) => {
  const page = await freshPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await begin(page, UNGUARDED);
  await character(page, 'Rae').tap();
  await page.getByRole('menuitem', { name: 'Take over' }).tap();
  await stepUntil(page, 'task_offered', SECOND);
  await button(page, 'Accept').tap();
  expect((await stepUntil(page, 'plan_started', SECOND)).members).toContain('Rae');
  await expect(page.locator('[data-marked]')).toBeHidden();

  await step(page, SECOND);
  await button(page, 'Give up').tap();
  expect((await stepUntil(page, 'reconfigured', 2 * SECOND)).members).not.toContain('Rae');
});

test('several plans each get a row, and a click shows one in full', async ({ page }) => {
  await begin(page, 'based_on = "hunt@1"\nteams.crew.plans_at_once = 2', 2 * SECOND);
  const started = await events(page, 'plan_started');
  const rows = team(page, 'Crew').getByRole('button', { name: /^Plan \d of Crew/ });
  await expect(rows).toHaveCount(2);
  for (const [index, { members }] of [...started.entries()].reverse()) {
    const [member] = members as string[];
    await rows.nth(index).click();
    await expect(button(page.locator('[data-task]'), `${member}`).first()).toBeVisible();
    await expect(page.locator(`[data-label-of="${member}"]`).getByLabel(`Plan ${index + 1}`)).toBeVisible();
  }
});

test('the Plan tab switches a team to solo and to a contract net, and makes it lose messages', async ({
  page,
}) => {
  await begin(page, 'hunt', SECOND);
  await expect(coordination(page, 'Crew')).toContainText('ARA');
  await coordination(page, 'Crew').click();
  await expect(team(page, 'Crew')).toContainText(/[1-9]\d* messages so far/);
  await button(page, /^Solo/).click();
  await step(page, 1);
  await expect(page.getByRole('heading', { name: 'Crew plays solo' })).toBeVisible();

  await button(page, /^Contract net/).click();
  const { manager } = await stepUntil(page, 'plan_started', 5 * SECOND);
  await expect(page.getByText('Managed by')).toContainText(`${manager}`);
  await expect(page.locator(`[data-label-of="${manager}"]`).getByLabel('Manages a plan')).toBeVisible();

  expect(await events(page, 'report_missed')).toEqual([]);
  await enterNumber(page, 'Message loss', 1);
  await stepUntil(page, 'report_missed', 2 * SECOND);
});

test('the plans, rules and roles are exported with their edits, and nothing else', async ({ page }) => {
  await begin(page, 'hunt', SECOND);
  await button(page, 'Edit').click();
  await pick(page, 'Add: Tried only when', 'in vault');
  await pick(page, 'Add: Tried only when', 'not after 10');
  await page.getByLabel('Time since the start').fill('2.5');
  await page.keyboard.press('Enter');
  await button(page, 'Done').click();

  const download = page.waitForEvent('download');
  await button(page, 'Export plans and roles').click();
  const text = await readFile(await (await download).path(), 'utf8');
  expect(text).toContain('when = ["key-door", "in vault", "not after 2.5"]');
  expect(new Set(text.match(/^\[\w+/gm))).toEqual(
    new Set(['[roles', '[plans', '[options', '[filters', '[selector']),
  );
});
