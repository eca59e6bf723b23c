import { writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { startFirefox, startWebKit } from './drivers';
import { host } from './host';
import { Tab } from './tab';

export { expect };

interface WorkerFixtures {
  site: Awaited<ReturnType<typeof host>>;
  /** Starting a browser takes seconds, so the tests share one. */
  sharedTab: Tab;
}

/** Playwright's `test` with a `tab` of the project's browser. Each test leaves a screenshot, and no complaint. */
export const test = base.extend<{ tab: Tab }, WorkerFixtures>({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await host();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],

  sharedTab: [
    async ({ browserName, site }, use) => {
      const driver = await (browserName === 'firefox' ? startFirefox() : startWebKit());
      await driver.manage().window().setRect({ width: 1366, height: 860 });
      await use(new Tab(driver, site.address));
      await driver.quit();
    },
    { scope: 'worker' },
  ],

  tab: async ({ sharedTab, site }, use, info) => {
    await use(sharedTab);
    writeFileSync(info.outputPath('end.png'), await sharedTab.screenshot());
    expect([...(await sharedTab.takeComplaints()), ...site.missing.splice(0)]).toEqual([]);
  },
});
