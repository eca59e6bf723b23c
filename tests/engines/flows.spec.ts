import { Key } from 'selenium-webdriver';
import { singleFile } from '../browser/fixture';
import { cli, SECOND } from '../browser/playground';
import { startFirefox } from './drivers';
import { expect, test } from './fixture';
import { Tab } from './tab';

const GUARD_BELT = [0x33, 0x47, 0x7f];
const NARRATION = '[aria-label="Narration"]';

async function begin(tab: Tab, preset: string, tick: number, page = './'): Promise<void> {
  await tab.visit(`${page}?#level-1`);
  await tab.call('load', preset);
  await tab.call('step', tick);
}

const native = (...args: string[]) => JSON.parse(cli('run', ...args, '--json'));

test('the first screen plays, and a click stuns a thief whom the crew replaces', async ({ tab }) => {
  await tab.visit('./');
  await expect.poll(async () => (await tab.call('summary')).ticks).toBeGreaterThan(0);
  await tab.call('load', 'hunt');
  await tab.call('step', 2 * SECOND);
  await expect.poll(() => tab.pixels(...GUARD_BELT)).toBeGreaterThan(0);

  const marked = await tab.find('[data-marked]');
  const victim = await marked.getAttribute('data-agent');
  await tab.driver.actions().move({ origin: marked }).click().perform();
  await tab.call('step', 1);
  await tab.shows(`${victim} is stunned`, NARRATION);
  await tab.call('step', 3 * SECOND);
  await tab.find('button', 'Reconfigured');
  await tab.shows(victim, '[data-task] del');
});

test('play and edits are shared, and reopen here and on the command line', async ({ tab }) => {
  await begin(tab, 'hunt', SECOND);
  const guardsPlace = async () => (await (await tab.find('[data-agent="Gus"]')).getRect()).x;
  const start = await guardsPlace();
  await tab.driver.executeScript('arguments[0].focus()', await tab.find('[role=application]', 'Stage'));
  await tab.driver.actions().keyDown('a').perform();
  await tab.call('step', SECOND / 2);
  await tab.driver.actions().keyUp('a').perform();
  await expect.poll(guardsPlace).toBeLessThan(start - 20);

  for (const name of ['Edit', 'Remove: grab waits for unlock', 'Done']) await tab.press(name);
  for (const name of ['Relations', 'Crew toward Guard', 'No role']) await tab.press(name);
  await tab.call('step', 3 * SECOND);
  const played = await tab.call('summary');

  await tab.press('Share');
  const link = await (await tab.find('input, textarea', 'Link')).getAttribute('value');
  expect(native(link, '--ticks', `${played.ticks}`)).toEqual(played);
  await tab.visit(link);
  await tab.shows('A shared moment');
  await tab.shows('Hold the plate');
  expect(await tab.call('summary')).toEqual(played);
});

test('typed text reaches the game, and an unfinished draft outlasts a reload', async ({ tab }) => {
  const openText = async () => {
    for (const name of ['Setup', 'Scenario text']) await tab.press(name);
    return tab.find('.scenario-text .host');
  };
  await begin(tab, 'flags', SECOND);
  await (await openText()).click();
  await tab.driver.actions().keyDown(Key.CONTROL).sendKeys(Key.END).keyUp(Key.CONTROL).perform();
  await tab.driver.actions().sendKeys(Key.ENTER, 'oops').perform();
  await tab.shows(/Line \d+, column \d+/);
  await tab.call('stun', 'red-cone');
  await tab.call('step', 1);
  const played = await tab.call('summary');

  await tab.reload();
  await openText();
  await tab.shows(/Line \d+, column \d+/);
  expect(await tab.call('summary')).toEqual(played);
});

test('every preset comes to the hash of the command line', async ({ tab }) => {
  /** The last tick for those that are too large to play out here. */
  const cutShort: Record<string, number> = { 'flags-crowd': 150, 'flags-horde': 30 };
  const presets = cli('presets').match(/^\S+/gm) ?? [];
  expect(presets).toEqual(expect.arrayContaining(['hunt', 'flags']));
  await tab.visit('./?#level-1');
  // In one call, so that the stage does not draw each.
  const summaries = await tab.driver.executeScript<string>(
    async (presets: string[], cutShort: Record<string, number>) => {
      const summaries = [];
      for (const preset of presets) {
        await regroup.load(preset, { seed: 7 });
        await regroup.seek(cutShort[preset] ?? 1_000_000);
        summaries.push(await regroup.summary());
      }
      return JSON.stringify(summaries);
    },
    presets,
    cutShort,
  );
  expect(JSON.parse(summaries)).toEqual(
    presets.map((preset) => native(preset, '--seed', '7', '--ticks', `${cutShort[preset] ?? 1_000_000}`)),
  );
});

for (const [build, page] of Object.entries({ site: './', 'single file': singleFile })) {
  test(`the Lab of the ${build} plays the games of the command line on its workers`, async ({ tab }) => {
    await begin(tab, 'hunt-guarded', 0, page);
    await tab.press('Lab');
    await tab.fill('input', 'Last seed', '3');
    await tab.press('Run 6 games');
    await tab.find('button', 'Run again');

    // The file is taken as it leaves the page, since WebDriver knows nothing of downloads.
    await tab.driver.executeScript(() => {
      URL.createObjectURL = (file) => {
        Object.assign(window, { saved: (file as Blob).text() });
        return '';
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    for (const name of ['Download CSV', 'With commas']) await tab.press(name);
    expect(await tab.driver.executeScript('return saved')).toBe(
      cli('batch', await tab.driver.getCurrentUrl()),
    );
  });
}

test('a lesson is solved, kept over a reload, handed in and marked', async ({ tab }) => {
  await tab.visit('./?#lesson-1');
  await tab.press('Step 3');
  await tab.choose('ara');
  await tab.press('Check');
  await tab.shows('Solved');
  await tab.reload();
  await tab.press('Last step: hand in');
  await tab.fill('input[type=text]', '', 'Ada');
  const handIn = await (await tab.find('[readonly]')).getAttribute('value');

  await tab.visit('./?#marking');
  await (await tab.find('textarea')).sendKeys(handIn);
  await tab.press('Mark');
  await tab.shows('1 submission read, 1 marked');
  await tab.shows('Ada', 'tbody');
});

test('without WebGL the text view and the inspector work', async ({ browserName, site }) => {
  test.skip(browserName === 'webkit', 'its driver cannot turn WebGL off');
  const driver = await startFirefox({ webGl: false });
  try {
    const tab = new Tab(driver, site.address);
    await begin(tab, 'hunt-new-team', 7 * SECOND);
    await tab.shows('This browser has no WebGL');
    await tab.shows(/Kit.*stunned/s, 'table');
    await tab.press('Why does Rae have grab?');
    await tab.shows('Why Rae?');
    expect(await tab.takeComplaints()).toEqual([]);
  } finally {
    await driver.quit();
  }
});
