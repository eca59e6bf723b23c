import { expect, singleFile, test } from './fixture';
import { shareOfStage } from './pixels';

const CREW = '#4FD8C2';

for (const [build, address] of Object.entries({ site: './', 'single file': singleFile })) {
  test(`the ${build} starts and draws`, async ({ page }) => {
    await page.goto(address);
    await expect.poll(() => shareOfStage(page, CREW)).toBeGreaterThan(0);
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
}
