import { atRisk, keep, keptKeys, onKeptElsewhere, recallRecord } from '@/platform/storage';

/** Records of one kind, by name. They outlast a reload where storage allows, and the visit where it does not. */
export class Shelf<Kept> {
  #prefix: string;
  #eachTab: boolean;
  /** What storage would not take. */
  #unkept = new Map<string, Kept>();

  /** With `eachTab`, a tab sticks to its own records, and a new one starts from the latest of any. */
  constructor(kind: string, { eachTab = false } = {}) {
    this.#prefix = `${kind}.`;
    this.#eachTab = eachTab;
  }

  get(name: string): Kept | undefined {
    const key = this.#prefix + name;
    return this.#unkept.get(name) ?? recallRecord('sessionStorage', key) ?? recallRecord('localStorage', key);
  }

  /** Returns whether it will outlast a reload. Undefined removes the record. */
  set(name: string, record: Kept | undefined, { isWork = true } = {}): boolean {
    const key = this.#prefix + name;
    const text = record === undefined ? null : JSON.stringify(record);
    const isKept = [
      keep('localStorage', key, text),
      !this.#eachTab || keep('sessionStorage', key, text),
    ].every(Boolean);
    this.#unkept.delete(name);
    atRisk.delete(key);
    if (!isKept && record !== undefined) {
      this.#unkept.set(name, record);
      if (isWork) atRisk.add(key);
    }
    return isKept;
  }

  /** Calls back when another tab changes a record. Returns how to stop. */
  watch(name: string, listener: () => void): () => void {
    return onKeptElsewhere(this.#prefix + name, listener);
  }

  entries(): [string, Kept][] {
    const kept = keptKeys('localStorage').filter((key) => key.startsWith(this.#prefix));
    const names = new Set([...kept.map((key) => key.slice(this.#prefix.length)), ...this.#unkept.keys()]);
    return [...names].sort().flatMap((name) => {
      const record = this.get(name);
      return record === undefined ? [] : [[name, record]];
    });
  }
}
