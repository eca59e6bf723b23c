import { expect, test } from './fixture';
import { begin, button, cell, character, events, openTab, pick, SECOND, step } from './playground';

test('a transition is written as a sentence, and its change shows with its cause', async ({ page }) => {
  await begin(page, 'hunt', SECOND);
  await openTab(page, 'Relations');
  await button(page, 'Edit the rules').click();
  await button(page, 'Add a rule').click();
  const rule = page.getByRole('listitem', { name: 'My rule' });
  await pick(rule, 'Toward: the other', 'agent Rae');
  await button(rule, 'Add: For').click();
  await page.keyboard.type('3');
  await page.keyboard.press('Enter');
  await button(page, 'Done').click();

  await page.evaluate(() => regroup.stun('Ida'));
  await step(page, 2);
  await expect(cell(page, 'Crew', 'Rae')).toHaveAccessibleName(/opposing, by the rule my-rule/);
  await expect(page.getByRole('region', { name: 'Latest role changes' })).toContainText('Ida went down');
  await step(page, 3 * SECOND);
  await expect(cell(page, 'Crew', 'Rae')).toBeHidden();
});

test('a new role is defined and given to a single agent', async ({ page }) => {
  await begin(page, 'hunt-museum');
  await openTab(page, 'Relations');
  await button(page, /^Roles and their goals/).click();
  await page.getByLabel('Name a new role').fill('Teammate');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('The name "teammate" is taken.');
  await page.getByLabel('Name a new role').fill('minder');
  await page.keyboard.press('Enter');
  await pick(page.getByRole('listitem', { name: 'Minder' }), 'Add: Goal', 'attack');
  await button(page, 'Done').click();

  await button(page, 'Add: a role for a single agent').click();
  await page.getByRole('combobox', { name: 'Who' }).selectOption('Max');
  await page.getByRole('combobox', { name: 'Toward' }).selectOption('crew');
  await button(page, /^Minder/).click();
  await step(page, 1);
  expect((await events(page, 'role_gained'))[0]).toMatchObject({
    who: 'Max',
    role: 'minder',
    toward: 'crew',
  });

  await cell(page, 'Max', 'Crew').click();
  await button(page, 'The same as the team').click();
  await expect(cell(page, 'Max', 'Crew')).toBeHidden();
});

test('the guard sends the dog from a character’s menu', async ({ page }) => {
  await begin(page, 'hunt-museum');
  await character(page, 'Gus').click({ force: true });
  await page.getByRole('menuitem', { name: 'Take over' }).click();
  await step(page, 1);
  await character(page, 'Cleo').click({ force: true });
  await page.getByRole('menuitem', { name: 'Send Pip' }).click();
  await step(page, 1);
  expect(await events(page, 'ordered')).toMatchObject([{ agent: 'Gus', toward: 'Cleo' }]);
});
