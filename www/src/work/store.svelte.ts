// Where each record of a user's is kept, and the one rule for shared computers.

import { createSubscriber } from 'svelte/reactivity';
import { keep, keptKeys, onKeptElsewhere, recall, STORES } from '@/platform/storage';

/** Begins the key of what only the computer's owner may leave on it: names, answers and marks. */
export const PERSONAL = 'personal.';
/** In the tab's storage: work that is not on the computer. */
const UNKEPT = 'unkept.';
/** In the tab's storage: what is this tab's own. */
const TAB = 'tab.';
export const COMPUTER = 'computer';

export interface Keeping {
  /** The tab sticks to its own record, and a new tab starts from the latest of any. */
  eachTab?: boolean;
  /** It means nothing to another tab. */
  tabOnly?: boolean;
  /** False for what is not worth a warning if it cannot be kept. */
  isWork?: boolean;
}

class Store {
  /** What even the tab's storage has refused, under the key that it would have there. */
  #memory = new Map<string, string>();
  #isErased = false;
  #changed = () => {};
  readonly #subscribe = createSubscriber((update) => {
    this.#changed = update;
    return onKeptElsewhere(update);
  });

  /** What the person has said of this computer. "Shared" lasts for the tab, so that the next one is asked. */
  get computer(): 'own' | 'shared' | undefined {
    const said = this.read(COMPUTER);
    return said === 'own' || said === 'shared' ? said : undefined;
  }

  /** The keys of the work that would go with this tab. */
  get unkept(): string[] {
    this.#subscribe();
    return this.#tabKeys(UNKEPT);
  }

  /** Whether the browser has refused some work that it should have kept. */
  get hasRefused(): boolean {
    return this.unkept.some((key) => this.#mayStay(key));
  }

  read(key: string): string | null {
    this.#subscribe();
    return (
      this.#readInTab(UNKEPT + key) ??
      this.#readInTab(TAB + key) ??
      (this.#mayStay(key) ? recall('localStorage', key) : null)
    );
  }

  keys(prefix = ''): string[] {
    this.#subscribe();
    const lasting = keptKeys('localStorage').filter((key) => key.startsWith(prefix) && this.#mayStay(key));
    const inTab = [UNKEPT, TAB].flatMap((place) => this.#tabKeys(place));
    return [...new Set([...lasting, ...inTab.filter((key) => key.startsWith(prefix))])];
  }

  /** Null removes the record. Returns whether it will outlast the tab. */
  write(key: string, text: string | null, { eachTab, tabOnly, isWork = !tabOnly }: Keeping = {}): boolean {
    if (this.#isErased) return false;
    const isKept = !tabOnly && this.#mayStay(key) && keep('localStorage', key, text);
    this.#writeInTab(UNKEPT + key, !isKept && isWork ? text : null);
    this.#writeInTab(TAB + key, (isKept ? eachTab : !isWork) ? text : null);
    this.#changed();
    return isKept || text === null;
  }

  /** Moves what is personal onto the computer, or off it and into this tab. */
  declare(computer: 'own' | 'shared'): void {
    const personal = this.keys(PERSONAL).map((key) => [key, this.read(key)] as const);
    if (this.computer === 'own') for (const key of [...this.keys(PERSONAL), COMPUTER]) this.write(key, null);
    this.write(COMPUTER, computer, { tabOnly: computer === 'shared', isWork: false });
    for (const [key, text] of personal) this.write(key, text);
  }

  /** Offers the browser again what it has refused, as when there is more room. */
  retry(): void {
    for (const key of this.unkept) this.write(key, this.read(key));
  }

  /** Nothing more is kept until the page loads again, not even what it saves as it goes. */
  erase(): void {
    this.#isErased = true;
    this.#memory.clear();
    for (const store of STORES) for (const key of keptKeys(store)) keep(store, key, null);
  }

  #mayStay(key: string): boolean {
    return !key.startsWith(PERSONAL) || this.computer === 'own';
  }

  #readInTab(key: string): string | null {
    return this.#memory.get(key) ?? recall('sessionStorage', key);
  }

  #writeInTab(key: string, text: string | null): void {
    this.#memory.delete(key);
    if (!keep('sessionStorage', key, text) && text !== null) this.#memory.set(key, text);
  }

  #tabKeys(place: string): string[] {
    const keys = new Set([...this.#memory.keys(), ...keptKeys('sessionStorage')]);
    return [...keys].flatMap((key) => (key.startsWith(place) ? key.slice(place.length) : []));
  }
}

export const store = new Store();
