import { expect, singleFile, test } from './fixture';
import { shareOfStage } from './pixels';

const CREW = '#4FD8C2';
const TOO_OLD = /^This browser is too old for Regroup[^.]*\.$/;
const OLD_BROWSERS = {
  'light-dark()': () => {
    CSS.supports = (...condition) => !condition.join().includes('light-dark');
  },
  popovers: () => delete HTMLElement.prototype.showPopover,
};

for (const [build, address] of Object.entries({ site: './', 'single file': singleFile })) {
  test(`the ${build} starts and draws`, async ({ page }) => {
    await page.goto(address);
    await expect.poll(() => shareOfStage(page, CREW)).toBeGreaterThan(0);
    await expect(page.getByText('too old')).toBeHidden();
  });

  test(`the ${build} refuses a script that is not its own`, async ({ page, complaints }) => {
    await page.goto(address);
    const ran = await page.evaluate(() => {
      const script = document.createElement('script');
      script.textContent = 'document.body.dataset.ran = "yes"';
      document.body.append(script);
      return document.body.dataset.ran;
    });
    expect(ran).toBeUndefined();
    await expect.poll(() => complaints).toEqual([expect.stringContaining('Content Security Policy')]);
    complaints.length = 0;
  });

  for (const [lack, takeAway] of Object.entries(OLD_BROWSERS)) {
    test(`the ${build} has one sentence for a browser without ${lack}`, async ({ page }) => {
      await page.addInitScript(takeAway);
      await page.goto(address);
      await expect(page.locator('body')).toHaveText(TOO_OLD, { useInnerText: true });
    });
  }
}

test('a browser that cannot parse the bundle gets the sentence too', async ({ page, complaints }) => {
  await page.route('**/assets/index-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\nsyntax of the future` });
  });
  await page.goto('./');
  await expect(page.locator('body')).toHaveText(TOO_OLD, { useInnerText: true });
  await expect.poll(() => complaints).toEqual([expect.stringContaining('uncaught')]);
  complaints.length = 0;
});
