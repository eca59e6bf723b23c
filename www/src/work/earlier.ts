// What 0.1.0 stored. Its keys name no site, so each copy of Regroup takes its own copy of them, once.

import { keptKeys, STORES, type Store } from '@/platform/storage';
import { Shelf } from './shelf';
import { store } from './store.svelte';

export const EARLIER_PREFIX = 'regroup.';

/** The keys that hold names, answers or marks. */
const PERSONAL = /^(lesson-work|marks|marking)\./;

/** One key of 0.1.0's. One that is personal is looked at twice: for what anyone may see, and for the rest. */
export interface EarlierRecord {
  place: Store;
  key: string;
  isPersonal: boolean;
}

const adopted = {
  localStorage: new Shelf<true>('adopted', { isWork: false }),
  sessionStorage: new Shelf<true>('adopted-in-tab', { tabOnly: true }),
};

const nameOf = ({ key, isPersonal }: EarlierRecord) => `${isPersonal ? 'whole' : 'public'}.${key}`;

function waitingRecords(): EarlierRecord[] {
  const records = STORES.toReversed().flatMap((place) =>
    keptKeys(place, EARLIER_PREFIX).flatMap((key) =>
      (PERSONAL.test(key) ? [false, true] : [false]).map((isPersonal) => ({ place, key, isPersonal })),
    ),
  );
  return records.filter((record) => !adopted[record.place].get(nameOf(record)));
}

/** Whether there is personal work that is shown only to the computer's owner. */
export function hasHiddenWork(): boolean {
  return store.computer !== 'own' && waitingRecords().some(({ isPersonal }) => isPersonal);
}

/** It needs the module. What cannot be fetched or stored now waits for the next visit. */
export async function adoptEarlierWork(): Promise<void> {
  const records = waitingRecords().filter(({ isPersonal }) => !isPersonal || store.computer === 'own');
  if (records.length === 0) return;
  const { migrate } = (await import('./migration').catch(() => undefined)) ?? {};
  for (const record of records) if (migrate?.(record)) adopted[record.place].set(nameOf(record), true);
}
