import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { preview } from 'vite';
import { expect, test } from './fixture';
import { begin, button, events, openEditor, setRelation, share, step, summary, visit } from './playground';

async function openShare(page: Page, form: string): Promise<void> {
  await button(page, 'Share').click();
  await page.getByRole('radio', { name: form }).check();
}

test('in the projector theme, a remote steps from one change of the team to the next', async ({ page }) => {
  await begin(page, 'hunt-new-team');
  await page.keyboard.press('PageDown');
  expect(await summary(page)).toMatchObject({ ticks: 0 });

  await button(page, 'Theme').click();
  await button(page, /^Projector/).click();
  await page.keyboard.press('PageDown');
  await expect.poll(() => events(page, 'reconfigured')).toHaveLength(1);
  expect(await events(page, 'reconfigured')).toMatchObject([{ tick: (await summary(page)).ticks }]);
  await page.keyboard.press('PageUp');
  await expect.poll(() => summary(page)).toMatchObject({ ticks: 0 });
  await page.keyboard.press('b');
  await expect(button(page, 'Pause')).toBeVisible();
});

test('the QR code holds the link, and the snippet plays it in a sandboxed frame', async ({ page, site }) => {
  await begin(page, 'flags', 45);
  const [link, { hash }] = [await share(page), await summary(page)];

  await openShare(page, 'QR code');
  const picture = sharp(await page.getByRole('img', { name: 'QR code' }).screenshot());
  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(link);
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('regroup.html').click()]);
  expect(readFileSync(await file.path()).equals(readFileSync('www/dist/regroup.html'))).toBe(true);

  await page.getByRole('radio', { name: 'Embed' }).check();
  const body = await page.getByRole('textbox', { name: 'Embed code' }).inputValue();
  await page.route(`${site}course`, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${site}course`);
  await expect(page.frameLocator('iframe').getByText('A shared moment')).toBeVisible();
  expect(await page.frames()[1]?.evaluate(() => regroup.summary())).toMatchObject({ hash });
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe('BODY');
});

test('after one visit the site works offline, and an update keeps the work', async ({ browser }) => {
  const root = mkdtempSync(join(tmpdir(), 'regroup-'));
  cpSync('www/dist', join(root, 'dist'), { recursive: true });
  const serve = (port: number) =>
    preview({ configFile: false, root, base: '/class/', preview: { host: '127.0.0.1', port } });
  let server = await serve(0);
  const address = server.resolvedUrls?.local[0] ?? '';
  const page = await browser.newPage({ serviceWorkers: 'allow' });
  const nextWorker = () =>
    page.evaluate(
      () =>
        new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', () => done(0))),
    );
  const reload = () => page.reload().then(() => page.evaluate(() => regroup.ready));

  await visit(page, `${address}?#flags`);
  await Promise.all([nextWorker(), page.evaluate(() => regroup.pause())]);
  await server.close();
  await reload();
  await page.evaluate(() => regroup.pause());
  await setRelation(page, 'Red', 'Blue', 'Teammate');
  await step(page, 1);
  await openEditor(page, 'Scenario text');
  await expect(button(page, 'Save')).toBeVisible();
  const work = await summary(page);

  const [index, worker] = [join(root, 'dist/index.html'), join(root, 'dist/offline.js')];
  writeFileSync(index, readFileSync(index, 'utf8').replace('<body', '<body data-build="next"'));
  writeFileSync(worker, readFileSync(worker, 'utf8').replace('"name":"', '"name":"next'));
  server = await serve(Number(new URL(address).port));
  await reload();
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(2);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing === null))
    .toBe(true);
  await server.close();
  await reload();
  await expect(page.locator('body')).toHaveAttribute('data-build', 'next');
  expect(await summary(page)).toEqual(work);

  await page.close();
  rmSync(root, { recursive: true });
});
