import type { Page } from '@playwright/test';
import { expect, singleFile, test } from './fixture';
import {
  begin,
  button,
  cli,
  events,
  link,
  openEditor,
  openTab,
  SECOND,
  scenarioText,
  step,
  summary,
} from './playground';

const editor = (page: Page) => page.getByRole('textbox', { name: 'Scenario text' });

async function replaceText(page: Page, text: string): Promise<void> {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

test('the text and the editors follow each other without a restart, and comments stay', async ({ page }) => {
  await begin(page, 'hunt', SECOND);
  const text = await scenarioText(page);
  await replaceText(page, text.replace('min_score = 0.35', 'min_score = 0.5 # my guess'));
  await expect(page.getByText('Changed teams.crew.min_score')).toBeVisible();
  await step(page, 1);
  expect(await events(page, 'edited')).toMatchObject([{ tick: SECOND + 1, keys: ['teams.crew.min_score'] }]);

  // Comments alone are a step for Undo, and no edit of the game.
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.insertText('# afterthought');
  await openTab(page, 'Log');
  await button(page, 'Undo').click();
  await step(page, 1);
  expect(await events(page, 'edited')).toHaveLength(1);

  await openEditor(page, 'Crew');
  const score = page.getByRole('spinbutton', { name: 'Minimum score' });
  await expect(score).toHaveValue('0.5');
  await score.fill('0.2');
  await score.press('Enter');
  await page.reload();
  await page.evaluate(() => regroup.ready);
  expect(await scenarioText(page)).toBe(text.replace('min_score = 0.35', 'min_score = 0.2 # my guess'));
});

test('a faulty text is marked and keeps the game; one that needs a restart says so', async ({ page }) => {
  await begin(page, 'flags', SECOND);
  const before = await link(page);
  const text = await scenarioText(page);

  await replaceText(page, `# 🙂\n  titel = "x"\n${text}`);
  await expect(page.getByRole('alert')).toContainText(/Line 2, column 3:.*Did you mean "title"/s);
  await button(page, 'Line 2, column 3:').click();
  await expect(page.locator('.cm-lintRange-error')).toHaveText('titel');
  await openTab(page, 'Log');
  expect(await scenarioText(page)).toContain('titel');

  await replaceText(page, text.replace('seed = 1', 'seed = 7'));
  await expect(page.getByRole('alert')).toHaveText('seed: Changing this needs a restart.');
  expect(await link(page)).toBe(before);
  await button(page, 'Apply and restart').click();
  expect(await summary(page)).toMatchObject({ seed: 7 });
  await button(page, 'Undo').click();
  await expect.poll(() => link(page)).toBe(before);
});

test('in the single file, a file is opened, completed and explained, and the keyboard leaves', async ({
  page,
}) => {
  await page.goto(singleFile);
  await page.evaluate(() => regroup.pause());
  await openEditor(page, 'Scenario text');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open').click()]);
  const unfinished = 'based_on = "hunt@1"\r\n[teams.crew]\r\nt_n';
  await chooser.setFiles({ name: 'mine.toml', mimeType: 'text/plain', buffer: Buffer.from(unfinished) });
  await expect(page.getByRole('alert')).toContainText('Line 3');

  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.press('Control+Space');
  await page.getByRole('option', { name: 't_norm' }).click();
  await page.getByRole('option', { name: 'minimum' }).click();
  await expect(editor(page)).toContainText('t_norm = "minimum"');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('The lower of the two')).toBeVisible();
  await editor(page)
    .getByText('t_norm')
    .hover({ position: { x: 20, y: 8 } });
  await expect(page.locator('.cm-tooltip-hover')).toContainText('ability and opportunity');

  for (const key of ['Tab', 'Escape']) {
    await editor(page).press(key);
    await expect(button(page, 'Open')).toBeFocused();
  }
  await expect(page.getByRole('status').filter({ hasText: /^Changed/ })).toBeVisible();
});

test('the site serves the JSON Schema', async ({ request }) => {
  const schema = await (await request.get('./scenario.schema.json')).json();
  expect(schema).toEqual(JSON.parse(cli('schema')));
});

test('a line reaches the game when it is left, and not while it is typed or after a reload', async ({
  page,
}) => {
  const held = page.getByText('Applied when you leave the line');
  const limit = (seconds: number) => editor(page).getByText(String(seconds), { exact: true }).first();
  await begin(page, 'hunt', 2 * SECOND);
  await openEditor(page, 'Scenario text');
  await limit(120).dblclick();
  await page.keyboard.type('3');
  await expect(held).toBeVisible();
  await page.reload();
  await page.evaluate(() => regroup.ready);
  await openEditor(page, 'Scenario text');
  await expect(button(page, 'Apply')).toBeVisible();
  await step(page, 2 * SECOND);

  await limit(3).dblclick();
  await page.keyboard.type('300');
  await expect(held).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByText('Changed time_limit')).toBeVisible();
  await step(page, 1);
  expect(await events(page, 'edited')).toHaveLength(1);

  await limit(300).dblclick();
  await page.keyboard.type('2');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('alert')).toContainText('would end this game');
  await step(page, 1);
  expect(await summary(page)).toMatchObject({ over: false });
});

test('typing over a selection breaks no security policy, with a keyboard or an input method', async ({
  page,
}) => {
  await begin(page, 'hunt');
  await openEditor(page, 'Scenario text');
  const select = async (word: string) => {
    await editor(page).getByText(word, { exact: true }).first().selectText();
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  };
  await select('120');
  await page.keyboard.type('90');
  await select('90');
  await page.keyboard.type('[');
  await expect(editor(page)).toContainText('time_limit = [90]');

  await select('"Two ways in"');
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
  await input.send('Input.insertText', { text: '二' });
  await expect(editor(page)).toContainText('title = 二about');
});
