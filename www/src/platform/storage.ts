// The browser's storage, as this copy of the site has it. The browser may refuse it, as in a sandboxed frame.

import { on } from 'svelte/events';

export const STORES = ['localStorage', 'sessionStorage'] as const;
export type Store = (typeof STORES)[number];

/** Copies under one host differ in their folder. A file on a disk may be moved, and keeps its data. */
const site = location.protocol === 'file:' ? '' : location.pathname.replace(/(index|regroup)\.html$/, '');
/** No path has a space, so no copy's prefix begins with another's. */
const PREFIX = `regroup:${site} `;

export function recall(store: Store, key: string, prefix = PREFIX): string | null {
  try {
    return window[store].getItem(prefix + key);
  } catch {
    return null;
  }
}

/** Null forgets. Returns whether the browser has done it. */
export function keep(store: Store, key: string, value: string | null, prefix = PREFIX): boolean {
  try {
    if (value === null) window[store].removeItem(prefix + key);
    else window[store].setItem(prefix + key, value);
    return true;
  } catch {
    return false;
  }
}

export function keptKeys(store: Store, prefix = PREFIX): string[] {
  try {
    return Object.keys(window[store]).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  } catch {
    return [];
  }
}

/** Whether the browser allows no lasting storage at all, as opposed to having no room in it. */
export function isBlocked(): boolean {
  return !keep('localStorage', '', null);
}

/** Calls back with each key that another tab changes. Returns how to stop. */
export function onKeptElsewhere(listener: (key: string) => void): () => void {
  return on(window, 'storage', ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}

/** Carries a message to this copy's other tabs. */
export function channelOfTabs(): BroadcastChannel {
  return new BroadcastChannel(PREFIX);
}

let request: Promise<boolean> | undefined;

/** Asks the browser, once, never to clear the storage by itself. Resolves to whether it has promised that. */
export function askToPersist(): Promise<boolean> {
  // A plain http address has no `storage`, and a sandboxed frame refuses.
  request ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return request;
}
