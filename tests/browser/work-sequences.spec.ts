// Seeded random acts, after each of which all that was ever made is in My work. More: SEEDS=1..40.

import type { BrowserContext, Page } from '@playwright/test';
import { expect, test } from './fixture';
import {
  append,
  button,
  cli,
  giveFile,
  openEditor,
  openTab,
  pieceRows,
  reload,
  savedBy,
  visit,
} from './playground';

const [FIRST = 1, END = 4] = process.env.SEEDS?.split('..').map(Number) ?? [];
const ACTS = 20;
const TEXT = 'Scenario text';

interface User {
  tab: Page;
  context: BrowserContext;
  /** Gives a word that has not been used, and notes that it must never be lost. */
  made: () => string;
  pick: <Item>(items: Item[]) => Item;
}

const load = (tab: Page, text: string) => tab.evaluate((text) => regroup.load(text), text);

/** Goes through the history, unless that would leave the site. */
async function travel({ tab }: User, way: 'back' | 'forward') {
  await tab.evaluate(async (way) => {
    if (way === 'back' ? navigation.canGoBack : navigation.canGoForward) await navigation[way]().finished;
  }, way);
  if (tab.url().endsWith('#work')) await button(tab, 'Playground').click();
}

async function openFromList(user: User) {
  await visit(user.tab, './?#work');
  await button(user.tab, 'Download all').waitFor();
  const rows = await pieceRows(user.tab).all();
  await (rows.length > 0
    ? user.pick(rows).getByRole('button').first()
    : button(user.tab, 'Playground')
  ).click();
}

const acts: Record<string, (user: User) => Promise<unknown>> = {
  edit: ({ tab, made }) => tab.evaluate((name) => regroup.set(`roles.${name}`, { goals: [] }), made()),
  async comment({ tab, made }) {
    await openEditor(tab, TEXT);
    await append(tab, TEXT, `\n# ${made()}\n`);
  },
  async draft({ tab, made }) {
    await openEditor(tab, TEXT);
    await append(tab, TEXT, `\n${made()} slip\n`);
  },
  async discard(user) {
    await acts.draft(user);
    await button(user.tab, 'Discard').click();
  },
  play: ({ tab }) => tab.evaluate(() => regroup.step(20)),
  rewind: ({ tab }) => tab.evaluate(async () => regroup.seek((await regroup.summary()).ticks >> 1)),
  async replay({ tab }) {
    await button(tab.getByRole('region', { name: 'Time' }), 'Replay').click();
  },
  async preset({ tab }) {
    await button(tab, /^Scenario/).click();
    await button(tab.locator(':popover-open'), /^All against all/).click();
  },
  link: ({ tab, pick }) =>
    tab.goto(cli('link', 'hunt', '--seed', pick(['2', '3']), '--base', tab.url()).trim()),
  text: ({ tab, made }) => load(tab, `based_on = "hunt@1"\n# ${made()}\nabout = "A file"`),
  async typo({ tab, made }) {
    await openTab(tab, 'Setup');
    await giveFile(button(tab, 'File…'), 'mine.toml', `based_on = "hunt@1"\n${made()} slip`);
    await button(tab, 'Discard').waitFor();
  },
  reload: ({ tab }) => reload(tab),
  back: (user) => travel(user, 'back'),
  forward: (user) => travel(user, 'forward'),
  list: openFromList,
  async close(user) {
    await user.tab.close();
    user.tab = await user.context.newPage();
    await openFromList(user);
  },
  async secondTab(user) {
    const other = { ...user, tab: await user.context.newPage() };
    await openFromList(other);
    await acts.edit(other);
    await other.tab.close();
  },
};

for (let seed = FIRST; seed < END; seed += 1) {
  test(`nothing is lost in the acts of seed ${seed}`, async ({ context }) => {
    test.slow();
    let state = seed * 7919;
    const words: string[] = [];
    const done: string[] = [];
    const user: User = {
      tab: await context.newPage(),
      context,
      made: () => words[words.push(`made-${words.length}-here`) - 1],
      pick: (items) => {
        state = (state * 48271) % 2147483647;
        return items[state % items.length];
      },
    };
    // Without a picture the acts take a fraction of the time.
    const watcher = await context.newPage();
    await visit(watcher, './');
    await button(watcher, 'Show the stage as text').press('Enter');
    await visit(watcher, './?#work');
    await visit(user.tab, './');

    for (let count = 0; count < ACTS; count += 1) {
      done.push(user.pick([...Object.keys(acts), 'edit', 'edit', 'play', 'rewind']));
      await acts[done[count]](user);
      await user.tab.evaluate(() => regroup.pause());
      if (words.length === 0) continue;
      await expect(async () => {
        const { pieces } = JSON.parse(await savedBy(button(watcher, 'Download all')));
        const texts = pieces.map(([, piece]) => `${piece.text} ${piece.pending?.typed}`).join();
        expect(
          words.filter((word) => !texts.includes(word)),
          done.join(', '),
        ).toEqual([]);
      }).toPass({ timeout: 15_000 });
    }

    // What the file holds can also be had on the stage.
    const shown: string[] = [];
    await visit(user.tab, './?#work');
    const count = await pieceRows(watcher).count();
    for (let place = 0; place < count; place += 1) {
      await visit(user.tab, './?#work');
      await pieceRows(user.tab).nth(place).getByRole('button').first().click();
      await openEditor(user.tab, TEXT);
      shown.push(await savedBy(button(user.tab, 'Save')));
    }
    expect(
      words.filter((word) => !shown.join().includes(word)),
      done.join(', '),
    ).toEqual([]);
  });
}
