import { expect, test } from './fixture';
import {
  begin,
  button,
  cell,
  link,
  openTab,
  SECOND,
  scenarioText,
  setRelation,
  step,
  stepUntil,
  summary,
} from './playground';

test('edits are undone in turn, by the button and by Ctrl+Z', async ({ page }) => {
  await begin(page, 'flags');
  const before = await scenarioText(page);
  await expect(button(page, 'Undo')).toBeHidden();
  await openTab(page, 'Relations');
  await setRelation(page, 'Red', 'Blue', 'Teammate');
  await setRelation(page, 'Red', 'Green', 'No role');
  await step(page, 1);

  await button(page, 'Undo').click();
  await expect(cell(page, 'Red', 'Green')).toHaveText('Opposing');
  await expect(cell(page, 'Red', 'Blue')).toHaveText('Teammate');
  expect(await stepUntil(page, 'role_gained', 1)).toMatchObject({ role: 'opposing', toward: 'green' });

  await page.keyboard.press('Control+z');
  expect(await scenarioText(page)).toBe(before);
  await expect(button(page, 'Undo')).toBeHidden();
});

test('picking a preset or opening a link over edits can be undone', async ({ page }) => {
  await begin(page, 'flags', SECOND);
  await setRelation(page, 'Red', 'Blue', 'Teammate');
  await step(page, SECOND);
  const before = await link(page);

  await button(page, /^Scenario/).click();
  await page.getByRole('region', { name: 'Capture the Flag' }).getByText('from the paper').click();
  await button(page, /^Two against one/).click();
  await expect(cell(page, 'Red', 'Blue')).toHaveText('Opposing');

  await button(page, 'Undo').click();
  await expect.poll(() => link(page)).toBe(before);
  await page.goto('./?#hunt');
  await expect(button(page, /^Scenario/)).toContainText('Treasure Hunt');
  await button(page, 'Undo').click();
  await expect.poll(() => link(page)).toBe(before);
  await button(page, 'Undo').click();
  await expect(cell(page, 'Red', 'Blue')).toHaveText('Opposing');
});

test('an edit that a rewind and a branch left behind can be had back', async ({ page }) => {
  await begin(page, 'flags', 2 * SECOND);
  await setRelation(page, 'Red', 'Blue', 'Teammate');
  await step(page, SECOND);
  const before = await summary(page);

  await page.evaluate(async () => {
    await regroup.seek(10);
    await regroup.stun('red-cone');
    await regroup.step(90);
  });
  await expect(cell(page, 'Red', 'Blue')).toHaveText('Opposing');

  await button(page, 'Undo').click();
  await expect.poll(() => summary(page)).toEqual(before);
  await expect(cell(page, 'Red', 'Blue')).toHaveText('Teammate');
});

for (const again of ['Replay', 'New seed']) {
  test(`${again} can be undone, and then the edits before it`, async ({ page }) => {
    await begin(page, 'hunt', SECOND);
    // A new game could not take this edit back: adding an agent needs a restart.
    await page.evaluate(() => regroup.remove('agents.Sam'));
    await step(page, SECOND);
    const before = await link(page);

    await button(page, again).click();
    await button(page, 'Undo').click();
    await expect.poll(() => link(page)).toBe(before);
    await button(page, 'Undo').click();
    expect(await scenarioText(page)).toContain('Sam = ');
    await expect(button(page, 'Undo')).toBeHidden();
  });
}
