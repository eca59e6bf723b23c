import { beforeEach, expect, test, vi } from 'vitest';

/** A browser's storage, which holds so many characters. */
function storage(room = Number.POSITIVE_INFINITY) {
  const items: Record<string, string> = {};
  return Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, value: string) {
      if (Object.values({ ...items, [key]: value }).join('').length > room) throw new Error('full');
      items[key] = value;
    },
  });
}

let localStorage = storage();
beforeEach(() => {
  localStorage = storage(100);
});

/** The page as it loads in a tab. */
async function openTab(pathname = '/regroup/', sessionStorage = storage()) {
  vi.resetModules();
  vi.stubGlobal('location', { protocol: 'https:', pathname });
  vi.stubGlobal('window', { localStorage, sessionStorage });
  const [{ store }, { Shelf }] = [await import('@/work/store.svelte'), await import('@/work/shelf')];
  return { store, maps: new Shelf('map'), marks: new Shelf('mark', { isPersonal: true }) };
}

test('what is personal reaches a later tab only on a computer that is one’s own', async () => {
  for (const [computer, mark] of [
    [undefined, undefined],
    ['shared', undefined],
    ['own', 3],
  ] as const) {
    const first = await openTab();
    first.maps.set('a', 'map');
    first.marks.set('Ada', 3);
    if (computer) first.store.declare(computer);
    expect(first.marks.get('Ada')).toBe(3);
    expect(first.store.unkept.length > 0).toBe(computer !== 'own');
    expect(first.store.hasRefused).toBe(false);

    const later = await openTab();
    expect([later.maps.get('a'), later.marks.get('Ada')]).toEqual(['map', mark]);
  }
});

test('what does not fit stays in the tab, and is kept once there is room', async () => {
  const tab = storage();
  const first = await openTab('/', tab);
  expect([first.maps.set('a', 'x'.repeat(60)), first.maps.set('b', 'y'.repeat(60))]).toEqual([true, false]);

  const { store, maps } = await openTab('/', tab);
  expect(maps.entries().map(([name]) => name)).toEqual(['a', 'b']);
  expect(store.hasRefused).toBe(true);
  maps.set('a', undefined);
  store.retry();
  expect(store.hasRefused).toBe(false);
  expect((await openTab('/')).maps.get('b')).toBe('y'.repeat(60));
});

test('a copy in a folder inside another’s sees and erases only its own', async () => {
  (await openTab('/class/index.html')).maps.set('a', 1);
  const inner = await openTab('/class/next-year/');
  inner.maps.set('b', 2);
  expect(inner.maps.entries()).toEqual([['b', 2]]);

  const outer = await openTab('/class/regroup.html');
  expect(outer.maps.entries()).toEqual([['a', 1]]);
  outer.store.erase();
  expect((await openTab('/class/next-year/')).maps.get('b')).toBe(2);
});
