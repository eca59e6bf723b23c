import { fileURLToPath } from 'node:url';
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from '@playwright/test';
import { preview } from 'vite';

export { expect };

const www = new URL('../../www/', import.meta.url);

/** The address of the single-file build on disk. */
export const singleFile = new URL('dist/regroup.html', www).href;

interface TestFixtures {
  /** Console warnings, errors and requests to other origins. The test fails if any are left at its end. */
  complaints: string[];
  /** Opens a page that shares nothing with the others, as on another machine. */
  freshPage: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Playwright's `test` on the built site, which `page.goto('./')` opens. */
export const test = base.extend<TestFixtures, { site: string }>({
  site: [
    async ({ browserName: _ }, use) => {
      const server = await preview({
        configFile: false,
        root: fileURLToPath(www),
        appType: 'mpa',
        // Not at the root, as on GitHub Pages.
        base: '/some/path/',
        preview: { host: '127.0.0.1', port: 0 },
      });
      await use(server.resolvedUrls?.local[0] ?? '');
      await server.close();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ site }, use) => use(site),

  complaints: [
    async ({ context, site }, use) => {
      const complaints: string[] = [];
      listen(context, site, complaints);
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],

  freshPage: async ({ browser, site, complaints }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      listen(context, site, complaints);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

function listen(context: BrowserContext, site: string, complaints: string[]): void {
  context.on('weberror', (thrown) => complaints.push(`uncaught: ${thrown.error().stack}`));
  context.on('console', (message) => {
    const serious = message.type() === 'warning' || message.type() === 'error';
    // Chromium's software renderer says the first whenever a screenshot is taken.
    if (serious && !/GPU stall|blocked by Playwright/.test(message.text()))
      complaints.push(`console: ${message.text()}`);
  });
  context.on('request', (request) => {
    const { protocol, origin, href } = new URL(request.url());
    const local = ['data:', 'blob:'].includes(protocol) || href.startsWith(singleFile);
    if (!local && origin !== new URL(site).origin) complaints.push(`request: ${href}`);
  });
}
