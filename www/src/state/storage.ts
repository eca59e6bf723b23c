// The browser may refuse storage, as in a sandboxed frame. The page then only forgets more.

type Store = 'localStorage' | 'sessionStorage';

export function recall(store: Store, key: string): string | null {
  try {
    return window[store].getItem(`regroup.${key}`);
  } catch {
    return null;
  }
}

/** Null forgets. */
export function keep(store: Store, key: string, value: string | null): void {
  try {
    if (value === null) window[store].removeItem(`regroup.${key}`);
    else window[store].setItem(`regroup.${key}`, value);
  } catch {
    // It lasts for this visit.
  }
}
