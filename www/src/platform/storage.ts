// The browser may refuse storage, as in a sandboxed frame. The page then only forgets more.

import { on } from 'svelte/events';

const STORES = ['localStorage', 'sessionStorage'] as const;
type Store = (typeof STORES)[number];

const PREFIX = 'regroup.';

let isForgotten = false;

/** The keys of work that the browser would not keep. While there are any, the page asks before it goes. */
export const atRisk = new Set<string>();

export function recall(store: Store, key: string): string | null {
  try {
    return window[store].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** What was kept as JSON, unless it is damaged. */
export function recallRecord<Kept>(store: Store, key: string): Kept | undefined {
  try {
    return JSON.parse(recall(store, key) ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Null forgets. Returns whether the browser has done it. */
export function keep(store: Store, key: string, value: string | null): boolean {
  try {
    if (value === null || isForgotten) window[store].removeItem(PREFIX + key);
    else window[store].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** Calls back when another tab changes what a key holds. Returns how to stop. */
export function onKeptElsewhere(key: string, listener: () => void): () => void {
  return on(window, 'storage', (event) => event.key === PREFIX + key && listener());
}

export function keptKeys(store: Store): string[] {
  try {
    return Object.keys(window[store]).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/** Nothing more is kept until the page loads again, not even what it puts by as it goes. */
export function forgetEverything(): void {
  isForgotten = true;
  atRisk.clear();
  for (const store of STORES) for (const key of keptKeys(store)) keep(store, key, null);
}
