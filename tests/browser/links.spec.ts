import { randomBytes } from 'node:crypto';
import { expect, test } from './fixture';
import {
  begin,
  button,
  cell,
  cli,
  link,
  openTab,
  SECOND,
  setRelation,
  share,
  step,
  summary,
  visit,
} from './playground';

test('a link opens paused, with its note, its differences and a lead-in', async ({ page, freshPage }) => {
  await begin(page, 'flags', SECOND);
  await setRelation(page, 'Red', 'Blue', 'Teammate');
  await step(page, 7 * SECOND);

  const elsewhere = await freshPage();
  await visit(elsewhere, await share(page, 'Zażółć 团队 🙂'));
  const card = elsewhere.getByRole('region', { name: 'A shared moment, at 0:08' });
  await expect(card).toContainText('Zażółć 团队 🙂');
  await expect(card).toContainText('relations.red.blue = "teammate"');
  await expect(card).not.toContainText('differently');
  await expect(button(elsewhere, 'Play')).toBeVisible();
  expect(await summary(elsewhere)).toEqual(await summary(page));

  // Without frames the game stays where the lead-in starts.
  await elsewhere.evaluate(() => {
    const { requestAnimationFrame: request } = window;
    window.requestAnimationFrame = () => 0;
    return new Promise(request);
  });
  await button(card, 'Watch from five seconds before').dispatchEvent('click');
  await expect(button(elsewhere, 'Pause')).toBeVisible();
  expect((await summary(elsewhere)).ticks).toBe(3 * SECOND);
});

test('markup in a title or a note stays text', async ({ page, freshPage }) => {
  const markup = '<img src=x onerror="alert(1)"><b id="bold">&amp;</b>';
  await begin(page, 'flags');
  await openTab(page, 'Setup');
  await page.getByLabel('Title').fill(markup);
  await page.keyboard.press('Enter');

  const elsewhere = await freshPage();
  await visit(elsewhere, await share(page, markup));
  await expect(button(elsewhere, /^Scenario/)).toContainText(markup);
  await expect(elsewhere.getByRole('blockquote')).toHaveText(markup);
  await expect(elsewhere.locator('#bold, img[src="x"]')).toHaveCount(0);
});

test('the address follows edits, so a reload keeps them', async ({ page }) => {
  await begin(page, 'flags', SECOND);
  await expect(page).toHaveURL(/\?#flags$/);
  await setRelation(page, 'Red', 'Blue', 'Teammate');
  await expect(page).toHaveURL(await link(page));

  // The address bar is offered this edit, and does not take it.
  const reloaded = page.waitForEvent('load');
  await page.evaluate(async () => {
    const offered = new Promise((resolve) => {
      history.replaceState = resolve;
    });
    await regroup.set('title', 'Just in time');
    await offered;
    setTimeout(() => location.reload());
  });
  await reloaded;
  await expect(page).toHaveTitle(/^Just in time/);
  await expect(cell(page, 'Red', 'Blue')).toHaveText('Teammate');
  await expect(page.getByRole('region', { name: 'Back at your last change' })).toBeVisible();
});

test('the address changes once a second at most, however fast the edits come', async ({ page }) => {
  await page.clock.install();
  await begin(page, 'flags');
  await page.clock.pauseAt(Date.now() + 600_000);
  const changes = await page.evaluateHandle(() => {
    const addresses: unknown[] = [];
    history.replaceState = (_state, _title, address) => addresses.push(address);
    return addresses;
  });
  for (let tenth = 0; tenth < 15; tenth += 1) {
    await page.evaluate((title) => regroup.set('title', title), `Title ${tenth}`);
    await page.clock.runFor(100);
  }
  expect(await changes.jsonValue()).toHaveLength(2);
  await page.clock.runFor(1000);
  expect((await changes.jsonValue()).slice(2)).toEqual([await link(page)]);
});

test('an edit that waits at the tick reached is shown', async ({ page }) => {
  await begin(page, 'flags', SECOND);
  await page.evaluate(() => regroup.set('title', 'Waiting'));
  await page.evaluate(() => regroup.seek(5));
  await expect(page).toHaveTitle(/^All against all/);
  await page.evaluate((tick) => regroup.seek(tick), SECOND);
  await expect(page).toHaveTitle(/^Waiting/);
});

test('a reload keeps the play since the last edit, even after a rewind', async ({ page }) => {
  await begin(page, 'hunt', SECOND);
  await expect(page).toHaveURL(/\?#hunt$/);
  await page.evaluate(() => regroup.stun('Kit'));
  await page.evaluate(() => regroup.step(30));
  const played = await summary(page);
  await page.evaluate(() => regroup.seek(5));

  await page.reload();
  expect(await summary(page)).toEqual(played);
});

test('a second link loads in the open tab, and a damaged one keeps the game', async ({ page, site }) => {
  const second = cli('link', 'flags-two-on-one', '--seed', '5', '--ticks', '90', '--base', site).trim();
  await visit(page, './?#flags');
  await page.goto(second);
  await expect.poll(() => summary(page)).toMatchObject({ seed: 5, ticks: 90 });

  await setRelation(page, 'Red', 'Blue', 'Teammate');
  const before = await link(page);
  await page.goto(second.slice(0, -6));
  await expect(page.getByRole('alert')).toContainText('This link is incomplete');
  expect(await link(page)).toBe(before);
  await expect(page).toHaveURL(before);
});

test('a damaged link says so, and the page still works', async ({ page, site }) => {
  await visit(page, cli('link', 'flags', '--base', site).trim().slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('This link is incomplete');
  await expect(button(page, /^Scenario/)).toContainText('Treasure Hunt');
});

test('a link that mail has wrapped opens from the address bar and the paste box', async ({ page, site }) => {
  const address = (seed: string) => cli('link', 'flags', '--seed', seed, '--base', site).trim();
  await visit(page, address('8').replace('#', '%23'));
  expect((await summary(page)).seed).toBe(8);

  const wrappings: Record<string, (link: string) => string> = {
    brackets: (link) => `<${link}>.`,
    lines: (link) => `${link.slice(0, -9)}\r\n${link.slice(-9)}`,
    'tracking before': (link) => link.replace('?', '?utm_source=mail'),
    'tracking after': (link) => `${link}&utm_source=mail`,
  };
  let seed = 8;
  const opened = async () => (await summary(page)).seed;
  for (const [name, wrap] of Object.entries(wrappings)) {
    await openTab(page, 'Setup');
    await page.getByLabel('Paste a link').fill(wrap(address(`${++seed}`)));
    await page.keyboard.press('Enter');
    await expect.poll(opened, `pasted with ${name}`).toBe(seed);

    // An address bar takes no bracket before the address.
    await page.goto(wrap(address(`${++seed}`)).replace('<', ''));
    await expect.poll(opened, `the address with ${name}`).toBe(seed);
  }
});

test('Share says "Copied" when it was, and that a loopback link stays here', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await begin(page, 'flags');
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await link(page));
  await expect(page.getByRole('dialog')).toContainText('works only on this computer');
});

test('everything works when storage, history and the clipboard throw', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
    Object.defineProperty(navigator, 'clipboard', { get: refuse });
    history.replaceState = refuse;
  });
  await begin(page, 'flags');
  await setRelation(page, 'Red', 'Blue', 'Teammate');
  await button(page, 'Theme').click();
  await button(page, 'Dark').click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await expect(page.getByRole('dialog')).toContainText('Select the link and copy it yourself');
  await expect(button(page, 'Copied')).toBeHidden();
  const field = page.getByRole('textbox', { name: 'Link', exact: true });
  await field.selectText();
  expect(await page.evaluate(() => `${getSelection()}`)).toBe(await link(page));
});

test('a long link comes with a warning, and a file that opens', async ({ page, freshPage }) => {
  await begin(page, 'flags', SECOND);
  await page.evaluate((noise) => regroup.set('about', noise), randomBytes(1800).toString('base64url'));
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('may cut this link');
  const download = page.waitForEvent('download');
  await button(page, 'Download').click();

  const elsewhere = await freshPage();
  await visit(elsewhere, page.url().replace(/\?.*/, ''));
  await openTab(elsewhere, 'Setup');
  await elsewhere.locator('input[type=file]').setInputFiles(await (await download).path());
  await expect.poll(() => link(elsewhere)).toBe(await link(page));
});
