import { writeFileSync } from 'node:fs';
import { expect, test } from '../browser/fixture';
import { begin, button, openEditor, ownComputer, visit } from '../browser/playground';
import { addressOf, type Drafts, stored, TYPED, textOf } from './drafts';

const release = process.env.REGROUP_RELEASE ?? '';

test('unfinished work of every kind is put by', async ({ page }) => {
  await ownComputer(page);
  await visit(page, addressOf(release, 'lesson.link'));
  await button(page, /^Step 3/).click();
  await page.getByRole('combobox', { name: 'Coordination' }).selectOption('fixed');
  await button(page, 'Next').click();
  await page.getByLabel('Your explanation').fill(TYPED.explanation);

  await visit(page, './?#writing');
  const writing = page.locator('.cm-content');
  await writing.press('ControlOrMeta+a');
  await page.keyboard.insertText(`${TYPED.comment}\n${textOf(release, 'lesson.toml')}`);
  await expect(page.getByText(/^No problems/)).toContainText('4 steps');

  await visit(page, './?#marking');
  await page.getByRole('textbox', { name: 'Hand-ins' }).fill(textOf(release, 'hand-in.link'));
  await button(page, 'Mark').click();
  await page.getByLabel('Mark for').fill(TYPED.mark);
  await page.keyboard.press('Enter');

  await begin(page, 'flags');
  await page.evaluate(() => regroup.set('time_limit', 77));
  await openEditor(page, 'Scenario text');
  await page.getByRole('textbox', { name: 'Scenario text' }).press('ControlOrMeta+Home');
  await page.keyboard.insertText(`${TYPED.comment}\n${TYPED.slip}\n`);
  await page.reload();
  await page.evaluate(() => regroup.ready);

  const drafts: Drafts = await page.evaluate(() => ({
    fragment: location.hash,
    entry: history.state,
    localStorage: { ...localStorage },
    sessionStorage: { ...sessionStorage },
  }));
  writeFileSync(stored(release, 'drafts.json'), `${JSON.stringify(drafts, null, 2)}\n`);
});
