// My work: whatever is edited, drawn or typed is kept, and can be found again.

import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import {
  append,
  begin,
  button,
  cell,
  cli,
  events,
  giveFile,
  link,
  openEditor,
  openTab,
  pieceRows,
  reload,
  SECOND,
  savedBy,
  scenarioText,
  setRelation,
  share,
  step,
  summary,
  visit,
} from './playground';

const TEXT = 'Scenario text';
const own = (title: string) => `based_on = "hunt@1"\n# About ${title}\ntitle = "${title}"\n`;
const set = (page: Page, key: string, value: unknown) =>
  page.evaluate(([key, value]) => regroup.set(key, value), [key, value] as [string, unknown]);
const seek = (page: Page, tick: number) => page.evaluate((tick) => regroup.seek(tick), tick);
const load = (page: Page, text: string) => page.evaluate((text) => regroup.load(text), text);
const row = (page: Page, title: string) => page.getByRole('listitem', { name: title, exact: true });

async function pickFromList(page: Page, name: RegExp): Promise<void> {
  await button(page, /^Scenario/).click();
  await button(page.locator(':popover-open'), name).click();
}

async function showWork(page: Page): Promise<void> {
  await pickFromList(page, /^My work/);
  await page.getByRole('heading', { name: 'My work' }).waitFor();
}

test('opening makes no piece, a text makes one once, and an edit makes one', async ({ page }) => {
  await begin(page, 'flags', SECOND);
  await load(page, await link(page));
  await page.evaluate(() => regroup.stun('red-cone'));
  await showWork(page);
  await expect(page).toHaveURL(/\?#work$/);
  await expect(page.getByText('Nothing yet.')).toBeVisible();

  for (const text of [own('Vault'), 'hunt', own('Vault'), 'flags']) await load(page, text);
  await set(page, 'title', 'Arena');
  await visit(page, './?#work');
  await expect(pieceRows(page).locator('b')).toHaveText(['Arena', 'Vault']);
  await expect(page.getByText(/Safari clears it after seven days|has promised/)).toBeVisible();
});

test('a piece is renamed, copied, downloaded, deleted, and moved to another computer', async ({
  page,
  freshPage,
  site,
}) => {
  await begin(page, own('Vault'), SECOND);
  await set(page, 'time_limit', 77);
  await showWork(page);
  await button(page, 'Rename: Vault').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Safe</b> "李"');
  await page.keyboard.press('Enter');
  const name = '<b>Safe</b> "李"';
  await button(page, `Copy: ${name}`).click();
  const file = await savedBy(button(page, `Download: ${name} (copy)`));
  for (const part of ['# About Vault', '(copy)', 'time_limit = 77']) expect(file).toContain(part);

  await button(page, `Delete: ${name} (copy)`).click();
  await expect(pieceRows(page)).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(pieceRows(page)).toHaveCount(2);
  const all = await savedBy(button(page, 'Download all'));
  await button(page, 'Playground').click();
  await expect(page).toHaveTitle(`${name} · Regroup`);

  const elsewhere = await freshPage();
  await visit(elsewhere, `${site}?#work`);
  await giveFile(button(elsewhere, 'Open a file'), 'work.json', all.slice(0, -20));
  await expect(elsewhere.getByRole('alert')).toContainText('damaged or cut short');
  for (const said of ['2 pieces added.', '0 pieces added.']) {
    await giveFile(button(elsewhere, 'Open a file'), 'work.json', all);
    await expect(elsewhere.getByText(said)).toBeVisible();
  }
  await row(elsewhere, name).getByRole('button').first().click();
  await expect.poll(() => summary(elsewhere)).toEqual(await summary(page));
  expect(await scenarioText(elsewhere)).toBe(await scenarioText(page));
});

test('Back and Forward return to a drawn map, and a link does not land in its editor', async ({
  page,
  site,
}) => {
  const editor = page.getByRole('region', { name: 'Map editor' });
  await begin(page, 'hunt');
  await pickFromList(page, /^Build your own map/);
  await button(editor, 'Start from a blank map').click();
  await editor.getByRole('textbox').fill('Cellar');
  await page.keyboard.press('Enter');
  const drawn = await link(page);
  await pickFromList(page, /^All against all/);
  await reload(page);
  await page.goBack();
  await expect(editor.getByRole('textbox')).toHaveValue('Cellar');
  expect(await link(page)).toBe(drawn);
  await page.goForward();
  await expect(page).toHaveTitle(/^All against all/);
  await page.goBack();
  await editor.waitFor();

  // With another query, the page loads anew.
  await visit(
    page,
    cli('link', 'hunt-revive', '--ticks', '60', '--base', site).trim().replace('?', '?from=mail'),
  );
  await expect(page.getByRole('region', { name: 'A shared moment' })).toBeVisible();
  await expect(editor).toBeHidden();
});

test('a map of one’s own arrives as that, and an unknown level is named', async ({ page }) => {
  await begin(page, 'hunt');
  await pickFromList(page, /^Build your own map/);
  await button(page, 'Start from a blank map').click();
  await load(page, await link(page));
  await expect(page.getByRole('region', { name: 'A shared moment' })).toContainText('a map of its own');
  await page.goto('./?#level-9');
  await expect(page.getByRole('alert')).toContainText('There is no preset called "level-9"');
});

test('after a rewind the later edits show, and Share carries them unless told not to', async ({
  page,
  freshPage,
}) => {
  await begin(page, 'flags', 5 * SECOND);
  await setRelation(page, 'Red', 'Blue', 'Teammate');
  await step(page, 2 * SECOND);
  const later = await summary(page);
  await seek(page, 2 * SECOND);
  await expect(page.getByRole('region', { name: 'Later edits' })).toContainText('Your edit at 0:05');

  const elsewhere = await freshPage();
  await visit(elsewhere, await share(page));
  expect(await summary(elsewhere)).toEqual(await summary(page));
  await button(elsewhere, 'Go there').click();
  await expect(cell(elsewhere, 'Red', 'Blue')).toHaveText('Teammate');
  await seek(elsewhere, later.ticks);
  expect(await summary(elsewhere)).toEqual(later);

  await button(page, 'Share').click();
  await page.getByLabel('Include what you did later, up to 0:07').uncheck();
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toHaveValue(await link(page));
  await page.getByLabel('Note').fill('Look at blue');
  await page.mouse.click(5, 400);
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Note')).toHaveValue('Look at blue');
});

test('comments, a draft and later edits outlast a rewind, a reload and a what-if', async ({ page }) => {
  await begin(page, 'hunt', 2 * SECOND);
  await openEditor(page, TEXT);
  await append(page, TEXT, '\n# my idea\n[roles.pal]\ngoals = []\n');
  await page.getByText(/^Changed/).waitFor();
  await step(page, SECOND);
  await append(page, TEXT, 'half a li');
  await seek(page, SECOND);
  await reload(page);
  const text = await scenarioText(page);
  for (const part of ['# my idea', '[roles.pal]', 'half a li']) expect(text).toContain(part);

  await seek(page, SECOND);
  await set(page, 'time_limit', 77);
  await visit(page, './?#work');
  const before = pieceRows(page).filter({ hasText: 'before a rewind' });
  expect(await savedBy(button(before, /^Download/))).toBe(text);
});

test('a draft outlasts Discard and a file with a typo, and Save has the other editors’ work', async ({
  page,
}) => {
  await begin(page, 'hunt', SECOND);
  await openEditor(page, TEXT);
  await append(page, TEXT, 'my draft');
  await set(page, 'teams.crew.min_score', 0.5);
  const text = await savedBy(button(page, 'Save'));
  for (const part of ['my draft', 'min_score = 0.5']) expect(text).toContain(part);

  await button(page, 'Discard').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(page.getByRole('alert')).toBeVisible();
  expect(await savedBy(button(page, 'Save'))).toBe(text);

  await giveFile(button(page, 'Open'), 'typo.toml', `${own('Typo')}titel = 1`);
  await expect(page.getByRole('alert')).toContainText('Did you mean "title"');
  await button(page, 'Undo').click();
  await expect.poll(() => savedBy(button(page, 'Save'))).toBe(text);
  await visit(page, './?#work');
  await expect(pieceRows(page)).toHaveCount(2);
  await expect(row(page, 'Typo')).toContainText('unfinished draft');
});

test('a file that is refused opens in the editor, with its problem', async ({ page }) => {
  await begin(page, 'flags');
  await openTab(page, 'Setup');
  await giveFile(button(page, 'File…'), 'long.toml', `${own('Long')}time_limit = 99999999`);
  await expect(page.getByRole('textbox', { name: TEXT })).toContainText('time_limit = 99999999');
  await expect(page.getByRole('alert')).toContainText('Line 4');
});

test('at a question in the coordinator’s seat, Share leaves the answer out', async ({ page }) => {
  await begin(page, 'hunt-new-team');
  await button(page, 'Be the coordinator').click();
  await button(page, 'Leave it to ARA').waitFor();
  const asked = await link(page);
  const { ticks } = await summary(page);
  await step(page, SECOND);
  await page.evaluate(() => regroup.stun('Rae'));
  await seek(page, ticks);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Include what you did later')).not.toBeChecked();
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toHaveValue(asked);
});

test('a seed set in Setup is in the text', async ({ page }) => {
  await begin(page, 'hunt');
  await openTab(page, 'Setup');
  await page.getByLabel('Seed (restarts)').fill('42');
  await page.keyboard.press('Enter');
  expect(await scenarioText(page)).toMatch(/^seed = 42$/m);
  expect((await summary(page)).seed).toBe(42);
});

test('"What it knew" returns to the present', async ({ page }) => {
  await begin(page, 'hunt-new-team', 15 * SECOND);
  await openTab(page, 'Log');
  await page
    .getByRole('tabpanel')
    .getByRole('button', { name: /^Why\?.*plan/ })
    .last()
    .click();
  await button(page, 'What it knew').click();
  await expect.poll(async () => (await summary(page)).ticks).toBeLessThan(15 * SECOND);
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await summary(page)).ticks).toBe(15 * SECOND);
});

test('"Without teamwork" leaves a level of one’s own as it is', async ({ page }) => {
  await begin(page, 'based_on = "level-2@1"\ntitle = "Mine"\nlevel = 7', 60 * SECOND);
  await button(page, 'Without teamwork').click();
  await step(page, 60 * SECOND);
  expect(await events(page, 'plan_started')).toEqual([]);
  await button(page, 'With teamwork').click();
  await step(page, 5 * SECOND);
  expect(await events(page, 'plan_started')).not.toEqual([]);
  await showWork(page);
  await expect(pieceRows(page)).toHaveCount(1);
  expect(await savedBy(button(page, 'Download: Mine'))).not.toMatch(/\[teams.crew\][^[]*"solo"/);
});

test('two tabs that edit one piece keep both versions', async ({ page, context }) => {
  await begin(page, own('Vault'));
  const other = await context.newPage();
  await visit(other, './?#work');
  await row(other, 'Vault').getByRole('button').first().click();
  await set(other, 'time_limit', 66);
  await set(page, 'time_limit', 77);
  await showWork(other);
  await expect(pieceRows(other)).toHaveCount(2);
  expect(await savedBy(button(pieceRows(other).first(), /^Download/))).toContain('time_limit = 77');
  expect(await savedBy(button(pieceRows(other).last(), /^Download/))).toContain('time_limit = 66');
});

test('two copies under one host keep their work apart', async ({ page, context, site }) => {
  const copy = new URL('../other/', site).href;
  await context.route(`${copy}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(copy, site) }) }),
  );
  await begin(page, own('First copy'));
  await visit(page, copy);
  await load(page, own('Second copy'));
  await visit(page, `${copy}?#work`);
  await expect(pieceRows(page).locator('b')).toHaveText(['Second copy']);
  await visit(page, `${site}regroup.html?#work`);
  await expect(pieceRows(page).locator('b')).toHaveText(['First copy']);
});

test('Undo to an older state of a piece leaves the newer one as it is', async ({ page, context }) => {
  await begin(page, own('Vault'));
  await load(page, 'flags');
  const other = await context.newPage();
  await visit(other, './?#work');
  await row(other, 'Vault').getByRole('button').first().click();
  await set(other, 'time_limit', 77);
  await showWork(page);
  await row(page, 'Vault').getByRole('button').first().click();
  await expect(page).toHaveTitle(/^Vault/);
  for (const title of [/^All against all/, /^Vault/]) {
    await button(page, 'Undo').click();
    await expect(page).toHaveTitle(title);
  }
  await showWork(page);
  expect(await savedBy(button(page, 'Download: Vault'))).toContain('time_limit = 77');
});

test('to undo Discard keeps the draft that was typed since', async ({ page }) => {
  await begin(page, 'hunt', SECOND);
  await openEditor(page, TEXT);
  await append(page, TEXT, 'first draft');
  await button(page, 'Discard').click();
  await append(page, TEXT, 'second draft');
  await button(page, 'Undo').click();
  expect(await savedBy(button(page, 'Save'))).toContain('first draft');
  await showWork(page);
  const discarded = pieceRows(page).filter({ hasText: 'a draft that you discarded' });
  expect(await savedBy(button(discarded, /^Download/))).toContain('second draft');
});

test('a piece that is now too large opens in the editor, with its problem', async ({ page }) => {
  const text = `based_on = "flags@1"
title = "Huge"
teams.red.coordination = "ara"
agents.red-cone.count = 1989
flags.flags_per_base = 1000
flags.flags_to_win = 3000
`;
  const pieces = [['old', { kind: 'scenario', title: 'Huge', changed: 1, link: '', text }]];
  await visit(page, './?#work');
  const bundle = JSON.stringify({ regroup: 'my-work', format: 1, pieces, records: [] });
  await giveFile(button(page, 'Open a file'), 'work.json', bundle);
  await row(page, 'Huge').getByRole('button').first().click();
  await expect(page.getByRole('alert')).toContainText('flags_per_base');
  expect(await savedBy(button(page, 'Save'))).toBe(text);
});
