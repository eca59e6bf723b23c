import { expect, test } from './fixture';
import { begin, button, openTab, SECOND, step, stepUntil, task } from './playground';

test('a raid shows on the stage and in the Plan tab, where its skeleton is edited', async ({ page }) => {
  await begin(page, 'flags-teamwork', SECOND);
  await openTab(page, 'Plan');
  await expect(page.locator('[data-label-of="red-cube"]')).toContainText('grab');
  await expect(task(page, 'carry-1')).toContainText('bring the flag home', { ignoreCase: true });

  await button(page, 'Edit').click();
  await task(page, 'carry-2').getByRole('button', { expanded: false }).click();
  await button(page, 'Remove task').click();
  expect(await stepUntil(page, 'reconfigured', SECOND)).toMatchObject({ team: 'red', plan: 'pair-run' });
  await button(page, 'Done').click();
  await expect(task(page, 'carry-1')).toBeVisible();
  await expect(task(page, 'carry-2')).toBeHidden();
});

test('a person in a flags team accepts a task and is shown where it is', async ({ page }) => {
  await begin(page, 'flags-teamwork');
  await openTab(page, 'Agent');
  await button(page, 'red-cube').click();
  await button(page, 'Take over').click();
  await stepUntil(page, 'task_offered', SECOND);
  await button(page, 'Accept').click();
  expect((await stepUntil(page, 'plan_started', SECOND)).members).toContain('red-cube');
  await step(page, 10);
  await expect(page.getByRole('region', { name: 'Your part in the team' })).toContainText('Your task: take');
  await expect(page.locator('[data-errand]').getByText('Here')).toBeVisible();
});
