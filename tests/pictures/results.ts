import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { expect, test } from '../browser/fixture';
import { button, visit } from '../browser/playground';

/** For each study, the plots to save: a file's name, the measure to choose, and the plot's title. */
const PLOTS: Record<string, [file: string, measure: string, title: string | RegExp][]> = {
  'study-two-on-one': [
    ['two-on-one-length', 'seconds', 'Game length'],
    ['two-on-one-places', 'seconds', 'Where they spend their time'],
  ],
  'study-teamwork': [
    ['teamwork-wins', 'locked_treasures', 'Who wins'],
    ['teamwork-recovery', 'recovery_time', 'Time to recover'],
  ],
  'study-search': [['search-length', 'seconds', 'Game length']],
  'study-boldness': [['boldness-wins', 'wins_crew', /^Wins of Crew, by/]],
  'study-lost-messages': [['lost-messages-wins', 'wins_crew', /^Wins of Crew, by/]],
};

for (const [study, plots] of Object.entries(PLOTS)) {
  test(`the plots of ${study}`, async ({ page }) => {
    await visit(page, `./?#${study}`);
    await expect(button(page, 'Run again')).toBeVisible({ timeout: test.info().timeout });
    for (const [file, measure, name] of plots) {
      await page.getByLabel('Measure', { exact: true }).selectOption(measure);
      const save = button(page.getByRole('figure', { name }).first(), 'Save as a picture');
      const [download] = await Promise.all([page.waitForEvent('download'), save.click()]);
      await sharp(await download.path())
        .png({ palette: true })
        .toFile(fileURLToPath(new URL(`../../docs/pictures/${file}.png`, import.meta.url)));
    }
  });
}
