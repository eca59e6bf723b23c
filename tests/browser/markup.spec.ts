import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import {
  begin,
  button,
  cli,
  enterNumber,
  openTab,
  SECOND,
  scenarioText,
  share,
  step,
  visit,
} from './playground';

/** It would end a quoted attribute, make an element and stand for a character, if it were read as HTML or SVG. */
const MARKUP = `"'><mark-up>&lt;`;

/** A preset's text, in which each of the names is followed by markup wherever it is a key or a whole value. */
function marked(preset: string, names: string[]): string {
  const quoted = (name: string) => JSON.stringify(name + MARKUP);
  const any = `(${names.join('|')})`;
  return cli('show', preset)
    .replace(
      new RegExp(`(?<!(?:figure|game|do|for|goal|target) = )"((?:agent |team )?${any})"`, 'g'),
      (_, name) => quoted(name),
    )
    .replace(new RegExp(`(?<=^|^\\[[\\w.]+\\.|^tasks\\.)${any}(?= = |\\])`, 'gm'), quoted)
    .replace(/^(title|about) = .*/gm, (_, key) => `${key} = ${quoted(key)}`);
}

async function expectText(page: Page, view: string): Promise<void> {
  await expect(page.getByText(MARKUP).filter({ visible: true }).first(), view).toBeVisible();
  await expect(page.getByText('Loading…')).toHaveCount(0);
  await expect(page.locator('mark-up'), view).toHaveCount(0);
}

async function visitTabs(page: Page): Promise<void> {
  for (const tab of ['Plan', 'Relations', 'Agent', 'Log', 'Setup']) {
    await openTab(page, tab);
    await expectText(page, tab);
  }
}

test('markup in every name of a hunt stays text, from the stage to the worksheet', async ({ page }) => {
  const names = ['Kit', 'Rae', 'Gus', 'crew', 'robber', 'crown', 'vault', 'key-and-door', 'grab'];
  const text = marked('hunt-new-team', names);
  await begin(page, text, 7 * SECOND);
  await expect(page).toHaveTitle(`title${MARKUP} · Regroup`);
  await visitTabs(page);

  for (const editor of [/^Crew/, /^Robber/]) {
    await openTab(page, 'Setup');
    await button(page.getByRole('tabpanel'), editor).click();
    await expectText(page, `the editor of ${editor}`);
  }
  await openTab(page, 'Agent');
  await button(page.getByRole('tabpanel'), `Rae${MARKUP}`).click();
  await button(page, `What does Rae${MARKUP} know?`).click();
  await expectText(page, 'what an agent knows');
  await openTab(page, 'Log');
  await button(page, /^Why\? .*report is missing/)
    .first()
    .click();
  await expectText(page, 'the diagram of messages');

  await openTab(page, 'Plan');
  await button(page, /^Why does Rae/)
    .first()
    .press('Enter');
  await page.evaluate(() => Object.assign(window, { print: () => {} }));
  await button(page, 'Print as a worksheet').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toContainText(`Rae${MARKUP}`);
  await expectText(page, 'the worksheet');
  await page.emulateMedia({ media: 'screen' });

  await button(page, 'Theme').click();
  await button(page, /^Stage as text/).click();
  await expect(page.getByRole('table', { name: 'Characters' })).toContainText(`Kit${MARKUP}`);
  await step(page, 120 * SECOND);
  await expect(page.getByRole('region', { name: 'Game over' })).toContainText(MARKUP);
  await expectText(page, 'the text view and the ending');

  await openTab(page, 'Setup');
  await page.getByLabel('Paste a link').fill(`based_on = ${JSON.stringify(MARKUP)}`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('<mark-up>');
  await expectText(page, 'a problem');
});

test('markup in the names of teams and variants stays text in the Lab, its pictures and its CSV', async ({
  page,
}) => {
  await begin(page, marked('flags', ['red', 'blue']), 5 * SECOND);
  await visitTabs(page);
  await page.evaluate(() => regroup.set('time_limit', 10));
  await button(page, 'Lab').click();
  const name = page.getByRole('textbox', { name: /name/i }).last();
  await name.fill(`=1+1${MARKUP}`);
  await name.press('Enter');
  await enterNumber(page, 'Last seed', 2);
  await button(page, 'Run 4 games').click();
  await button(page, 'Run again').waitFor();
  await expectText(page, 'the results');

  const saved = async (pressed: Promise<void>) => {
    const [download] = await Promise.all([page.waitForEvent('download'), pressed]);
    return readFileSync(await download.path(), 'latin1');
  };
  const saveButtons = await button(page, 'Save as a picture').all();
  expect(saveButtons.length).toBeGreaterThan(1);
  for (const save of saveButtons) expect(await saved(save.click())).toMatch(/^\x89PNG/);

  await button(page, 'Download CSV').click();
  expect(await saved(button(page, /^With commas/).click())).toContain(`"'=1+1"${MARKUP}"`);
});

test('names in any script show on the stage, after a link and after a file in UTF-16', async ({
  page,
  freshPage,
}) => {
  const names = { Ida: 'Żółć', Kit: '李小龙', Rae: 'ليلى', Sam: '🦊👩‍🔧' };
  const text = cli('show', 'hunt').replace(
    /^(Ida|Kit|Rae|Sam)(?= =)/gm,
    (name) => `"${names[name as 'Ida']}"`,
  );
  const expectNames = async (page: Page) => {
    for (const name of Object.values(names)) {
      await expect(
        page.getByRole('application', { name: 'Stage' }).getByText(name, { exact: true }),
      ).toBeVisible();
    }
  };
  await begin(page, text, 1);

  const elsewhere = await freshPage();
  await visit(elsewhere, await share(page));
  await expectNames(elsewhere);

  const buffer = Buffer.from(`\ufeff${await scenarioText(elsewhere)}`, 'utf16le');
  await begin(page, 'flags');
  await openTab(page, 'Setup');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'names.toml', mimeType: 'text/plain', buffer });
  await expectNames(page);
});
