// Names, answers and marks are shown to a later visit only on a computer that is the person's own.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import {
  button,
  cli,
  giveFile,
  mayLeave,
  openEditor,
  ownComputer,
  pieceRows,
  reload,
  savedBy,
  visit,
} from './playground';

const FILE = 'tests/browser/lesson.toml';
const LESSON = readFileSync(FILE, 'utf8');

const question = (page: Page) => page.getByRole('region', { name: 'Is this computer your own?' });
const explanation = (page: Page) => page.getByLabel('Your explanation');
const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

async function explain(page: Page, lesson = LESSON): Promise<void> {
  if (!page.url().startsWith('http')) await visit(page, './');
  await page.evaluate((lesson) => regroup.load(lesson), lesson);
  await button(page, /^Step 4/).click();
}

async function handIn(page: Page, name: string): Promise<string> {
  await button(page, 'Last step: hand in').click();
  await page.getByLabel('Your name').fill(name);
  return page.getByLabel('Your hand-in').inputValue();
}

test('on a shared computer answers live in the tab, and scenarios stay', async ({ page, context }) => {
  await visit(page, './');
  await page.evaluate(() => regroup.set('title', 'A map for all'));
  await explain(page);
  await expect(question(page)).toBeHidden();
  expect(await mayLeave(page)).toBe(true);
  await explanation(page).fill('My secret');
  await button(question(page), 'No, it is shared').click();
  expect(await mayLeave(page)).toBe(false);
  await reload(page);
  await expect(explanation(page)).toHaveValue('My secret');
  await expect(question(page)).toBeHidden();

  await handIn(page, 'Żaneta');
  await visit(page, './?#marking');
  await page.getByRole('textbox', { name: 'Hand-ins' }).fill('Class 7b');
  expect(await stored(page)).not.toMatch(/My secret|Żaneta|Class 7b/);
  const next = await context.newPage();
  await visit(next, './?#work');
  await expect(pieceRows(next).locator('b')).toHaveText(['A map for all']);
  await explain(next);
  await expect(explanation(next)).toHaveValue('');
  await explanation(next).fill('Another');
  await expect(question(next)).toBeVisible();
});

test('on one’s own computer they stay, until it is called shared', async ({ page, context }) => {
  await explain(page);
  await explanation(page).fill('My secret');
  await button(question(page), 'Yes, it is mine').click();
  await expect.poll(() => mayLeave(page)).toBe(true);
  await page.close();

  const later = await context.newPage();
  await explain(later);
  await expect(explanation(later)).toHaveValue('My secret');
  await button(later, 'Lessons').click();
  await button(later, 'This computer is shared').click();
  expect(await stored(later)).not.toContain('My secret');
  await later.goBack();
  await expect(explanation(later)).toHaveValue('My secret');
});

test('Clear my data reaches the other tabs', async ({ page, context }) => {
  const other = await context.newPage();
  await explain(other);
  await explanation(other).fill('My secret');
  await visit(page, './');
  await page.evaluate(() => regroup.set('title', 'Mine'));
  await visit(page, './?#work');
  await button(page, 'Clear my data').click();
  await Promise.all([
    ...[page, other].map((tab) => tab.waitForEvent('load')),
    button(page, 'Clear everything').click(),
  ]);
  for (const tab of [page, other]) {
    await tab.evaluate(() => regroup.ready);
    expect(await tab.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
      /secret|Mine/,
    );
  }
  await expect(page.getByText('Nothing yet.')).toBeVisible();
});

test('two lessons with one title have their own answers, which can be copied over', async ({ page }) => {
  await explain(page);
  await explanation(page).fill('For the first');
  await explain(page, LESSON.replace('Run it.', 'Run it twice.'));
  await expect(explanation(page)).toHaveValue('');
  await button(page, 'Copy them here').click();
  await expect(explanation(page)).toHaveValue('For the first');
  await explanation(page).fill('For the second');
  await explain(page);
  await expect(explanation(page)).toHaveValue('For the first');
});

test('changes to one’s own hand-in stay, and those to another’s are kept apart', async ({ page, site }) => {
  await ownComputer(page);
  await explain(page);
  await explanation(page).fill('First try');
  await page.goto(await handIn(page, 'Ada'));
  await page.getByText('The hand-in of Ada.').waitFor();
  await button(page, /^Step 4/).click();
  await explanation(page).fill('Second try');
  await reload(page);
  await expect(explanation(page)).toHaveValue('Second try');

  await page.goto(cli('hand-in', FILE, '--name', 'Bo', '--say', 'why=By Bo', '--base', site).trim());
  await page.getByText('The hand-in of Bo.').waitFor();
  await button(page, /^Step 4/).click();
  await explanation(page).fill('By Bo, mended');
  await reload(page);
  await button(page, /^Step 4/).click();
  await expect(explanation(page)).toHaveValue('By Bo, mended');
  await explain(page);
  await expect(explanation(page)).toHaveValue('Second try');
});

test('a trial is still a trial after a reload, and leads back to its text', async ({ page }) => {
  await visit(page, './?#writing');
  await giveFile(button(page, 'Open'), 'lesson.toml', LESSON);
  await page.getByText('No problems. 4 steps').waitFor();
  await button(page, 'Try it').click();
  await page.getByText('A trial').waitFor();
  await reload(page);
  await expect(page.getByText('A trial')).toBeVisible();
  await button(page, 'Edit the text').click();
  await expect(page).toHaveURL(/\?#writing$/);
  await expect(page.getByText('No problems. 4 steps')).toBeVisible();
  await button(page, 'Lessons').click();
  await expect(page.getByRole('region', { name: 'From your teacher' })).toBeHidden();
});

test('a file with names in it does not become a piece that everyone sees', async ({ page }) => {
  const marks = 'name,mark\nŻaneta,3\n';
  await visit(page, './?#writing');
  await giveFile(button(page, 'Open'), 'marks.csv', marks);
  await expect(page.getByRole('alert')).toContainText('neither a lesson’s link nor its file');
  await visit(page, './?#hunt');
  await openEditor(page, 'Scenario text');
  await giveFile(button(page, 'Open'), 'marks.csv', marks);
  await expect(page.getByText('This file could not be opened')).toBeVisible();
  expect(await stored(page)).not.toContain('Żaneta');
});

test('what one tab says of the computer holds for the other', async ({ page, context }) => {
  await explain(page);
  await explanation(page).fill('My secret');
  const other = await context.newPage();
  await visit(other, './?#work');
  await button(other, 'This computer is my own').click();
  await expect(pieceRows(other)).toHaveCount(1);
  expect(await mayLeave(page)).toBe(true);
});

test('marks from a file join those that are here', async ({ page }) => {
  const bundle = (marks: [string, number][]) =>
    JSON.stringify({
      regroup: 'my-work',
      format: 1,
      pieces: [],
      records: [['personal.edited-marks.lesson-1', JSON.stringify({ title: 'One', marks })]],
    });
  await visit(page, './?#work');
  await giveFile(button(page, 'Open a file'), 'school.json', bundle([['ada', 1]]));
  await expect(button(page, 'Download all')).toBeEnabled();
  await visit(page, './?from=home#work');
  const fromHome = bundle([
    ['ada', 3],
    ['bo', 2],
  ]);
  await giveFile(button(page, 'Open a file'), 'home.json', fromHome);
  await page.getByText('0 pieces added.').waitFor();
  const [[, joined]] = JSON.parse(await savedBy(button(page, 'Download all'))).records;
  expect(Object.fromEntries(JSON.parse(joined).marks)).toEqual({ ada: 1, bo: 2 });
});
