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
  visit,
} from './playground';

test('play Capture the Flag, change a relation, and share the moment', async ({ page, freshPage }) => {
  await begin(page, 'flags', SECOND);
  const cone = character(page, 'red-cone');
  await openTab(page, 'Agent');
  await button(page, 'red-cone').click();
  await button(page, 'Take over').click();
  await step(page, 1);
  await expect(button(page, 'Let go')).toBeVisible();

  await test.step('the keys and the pointer move the cone', async () => {
    const [startX] = await centreOf(cone);
    await page.getByRole('application', { name: 'Stage' }).focus();
    await page.keyboard.down('ArrowRight');
    await step(page, SECOND);
    await page.keyboard.up('ArrowRight');
    await expect.poll(async () => (await centreOf(cone))[0]).toBeGreaterThan(startX + 30);

    const [x, y] = await centreOf(cone);
    await page.mouse.click(x - 250, y);
    await step(page, SECOND);
    await expect.poll(async () => (await centreOf(cone))[0]).toBeLessThan(x - 30);
  });

  await test.step('a click in the matrix changes the roles at the next tick', async () => {
    const roles = page.getByRole('region', { name: 'Roles', exact: true });
    await expect(roles.getByRole('listitem').filter({ hasText: 'Opposing' })).toContainText('blue');

    await openTab(page, 'Relations');
    await setRelation(page, 'Red', 'Blue', 'Teammate');
    await expect(cell(page, 'Red', 'Blue')).toHaveText('Teammate');
    await expect(cell(page, 'Blue', 'Red')).toHaveText('Opposing');
    expect(await stepUntil(page, 'role_gained', 1)).toMatchObject({
      who: 'red',
      role: 'teammate',
      toward: 'blue',
    });
    await expect(page.getByRole('region', { name: 'Latest role changes' })).toContainText(
      'Red loses the role opposing and gains teammate toward blue',
    );

    await openTab(page, 'Agent');
    await expect(roles.getByRole('listitem').filter({ hasText: 'Teammate' })).toContainText('blue');
    await expect(roles.getByRole('listitem').filter({ hasText: 'Opposing' })).not.toContainText('blue');
  });

  await step(page, 3 * SECOND);
  const elsewhere = await freshPage();
  await visit(elsewhere, await share(page));
  expect(await summary(elsewhere)).toEqual(await summary(page));
  await expect(cell(elsewhere, 'Red', 'Blue')).toHaveText('Teammate');
});

test('a cell holds several roles, or none', async ({ page }) => {
  await begin(page, 'flags');
  await expect(cell(page, 'Green', 'Green')).toHaveText('Teammate');
  await cell(page, 'Green', 'Blue').click();
  await page.getByRole('checkbox', { name: 'Hold provider' }).check();
  await expect(cell(page, 'Green', 'Blue')).toHaveAccessibleName(/opposing and provider$/);

  await button(page, 'No role').click();
  await step(page, 1);
  await expect(cell(page, 'Green', 'Blue')).toHaveText('No role');
  const lost = await events(page, 'role_lost');
  expect(lost.map(({ role }) => role)).toEqual(['opposing', 'provider']);
});

test('teams and allegiances are told by letters and words, besides colour', async ({ page }) => {
  await begin(page, 'flags');
  const rows = page.getByRole('region', { name: 'allegiance' }).getByRole('listitem');
  await expect(rows).toHaveText([/Neutral/, /Neutral/, /Neutral/]);

  const { agent, team } = await stepUntil(page, 'delivered', 30 * SECOND);
  await expect(rows.filter({ hasText: `${agent}` })).toContainText(`With ${team}`, { ignoreCase: true });

  const badges = (within: string) => page.locator(within).getByRole('img', { includeHidden: true });
  await expect(badges('.score')).toContainText(['R', 'G', 'B']);
  await expect(badges(`.tag:has-text("${agent}")`)).toHaveText([`${team}`.charAt(0).toUpperCase()]);
});

test('the Plan tab says what solo means, and leads to Relations', async ({ page }) => {
  await begin(page, 'flags');
  await openTab(page, 'Plan');
  await expect(page.getByRole('tabpanel')).toContainText('Nobody coordinates');
  await button(page, 'Open Relations').click();
  await expect(cell(page, 'Red', 'Blue')).toBeVisible();
});
