import { expect, test } from './fixture';
import {
  begin,
  button,
  cell,
  centreOf,
  character,
  events,
  openTab,
  SECOND,
  setRelation,
  share,
  step,
  stepUntil,
  summary,
  task,
  visit,
} from './playground';

test('the first ten seconds: the invited stun reforms the team, and both sides tell it', async ({ page }) => {
  // Time stands still until the game is paused, so that a slow machine misses nothing.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await visit(page, './');
  await expect(button(page, /^Scenario/)).toContainText('Treasure Hunt');
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Pause').dispatchEvent('click');
  await page.clock.resume();
  await step(page, 2 * SECOND);

  const marked = page.locator('[data-marked]');
  const victim = `${await marked.getAttribute('data-agent')}`;
  const narration = page.getByRole('status', { name: 'Narration' });
  await expect(narration).toContainText(`stun ${victim}`);
  // The museum is dark in the light theme too, so its text must take the dark theme's ink.
  await expect(narration).toHaveCSS('color', 'rgb(237, 240, 247)');
  const name = await page.locator('[data-task]', { hasText: victim }).first().getAttribute('data-task');
  const card = task(page, `${name}`).locator('[data-stage]');
  await expect(card).not.toHaveAttribute('data-stage', 'trouble');

  await page.mouse.click(...(await centreOf(marked)));
  const stunned = await stepUntil(page, 'stunned', 1);
  expect(stunned.agent).toBe(victim);
  await expect(marked).toBeHidden();
  await expect(narration).toContainText(`${victim} is stunned`);

  await stepUntil(page, 'report_missed', 3 * SECOND);
  await expect(card).toHaveAttribute('data-stage', 'trouble');

  const { tick, handovers } = await stepUntil(page, 'reconfigured', 3 * SECOND);
  expect(tick - stunned.tick).toBeLessThanOrEqual(3 * SECOND);
  const heir = (handovers as { task: string; to: string }[]).find(({ task }) => task === name)?.to;
  await expect(card.getByRole('deletion')).toHaveText(victim);
  await expect(button(card, `${heir}`)).toBeVisible();
  await expect(narration).toContainText(`${heir} takes over`);
  await expect(narration).toContainText(`${victim} has been silent`);
  await expect(button(page, 'Reconfigured')).toBeVisible();
});

test('play the guard, edit a skeleton and a relation, and share the moment', async ({ page, freshPage }) => {
  await begin(page, 'hunt', SECOND);
  const [first] = await events(page, 'plan_started');
  expect(first).toMatchObject({ plan: 'key-and-door' });

  await test.step('the keys and the pointer move the guard', async () => {
    const guard = character(page, 'Gus');
    const start = await centreOf(guard);
    await page.getByRole('application', { name: 'Stage' }).focus();
    await page.keyboard.down('a');
    await step(page, SECOND / 2);
    await page.keyboard.up('a');
    await expect.poll(async () => (await centreOf(guard))[0]).toBeLessThan(start[0] - 20);

    const [x] = await centreOf(guard);
    await page.mouse.click(start[0] + 8, start[1] + 20);
    await step(page, SECOND / 2);
    await expect.poll(async () => (await centreOf(guard))[0]).toBeGreaterThan(x + 15);
  });

  await test.step('without its wait for the door the plan cannot work, and another team forms', async () => {
    await button(page, 'Edit').click();
    await button(page, 'Remove: grab waits for unlock').click();
    await button(page, 'Done').click();
    const next = await stepUntil(page, 'plan_started', 3 * SECOND);
    expect(next).toMatchObject({ goal: first?.goal, plan: 'hold-the-plate' });
    expect(next.members).not.toEqual(first?.members);
    await expect(button(page, /^Key and door/)).toContainText('Nobody can do grab');
    for (const member of next.members as string[]) {
      await expect(
        button(page.getByRole('region', { name: 'Hold the plate' }), member).first(),
      ).toBeVisible();
    }
  });

  await test.step('a click in the matrix takes a role away', async () => {
    await openTab(page, 'Relations');
    await setRelation(page, 'Crew', 'Guard', 'No role');
    expect(await stepUntil(page, 'role_lost', 1)).toMatchObject({ who: 'crew', role: 'opposing' });
    await expect(page.getByRole('status', { name: 'Narration' })).toContainText('loses the role opposing');
  });

  await step(page, 3 * SECOND);
  const elsewhere = await freshPage();
  await visit(elsewhere, await share(page));
  expect(await summary(elsewhere)).toEqual(await summary(page));
  await expect(elsewhere.getByRole('region', { name: 'Hold the plate' })).toBeVisible();
  await openTab(elsewhere, 'Relations');
  await expect(cell(elsewhere, 'Crew', 'Guard')).toHaveText('No role');
});

test('an agent picked in the plan is picked everywhere, and the last plan stays in view', async ({
  page,
}) => {
  await begin(page, 'hunt', SECOND);
  const chip = task(page, 'fetch').locator('[aria-pressed]');
  const name = await chip.innerText();
  await chip.click();
  await expect(button(task(page, 'unlock'), name)).toHaveAttribute('aria-pressed', 'true');
  await openTab(page, 'Agent');
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Steps' })).toContainText('key');

  await openTab(page, 'Plan');
  await step(page, 600 * SECOND);
  await expect(page.getByRole('region', { name: 'Game over' })).toBeVisible();
  await expect(task(page, 'grab')).toBeVisible();
});
