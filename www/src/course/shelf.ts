import { keep, keptKeys, recall } from '../state/storage';

/** Records of one kind, by name. They outlast a reload where storage allows, and the visit where it does not. */
export class Shelf<Kept> {
  #prefix: string;
  /** What storage would not take. */
  #unkept = new Map<string, string>();

  constructor(kind: string) {
    this.#prefix = `${kind}.`;
  }

  get(name: string): Kept | undefined {
    try {
      return JSON.parse(this.#unkept.get(name) ?? recall('localStorage', this.#prefix + name) ?? '');
    } catch {
      return undefined;
    }
  }

  /** Returns whether it will outlast a reload. Undefined removes the record. */
  set(name: string, record: Kept | undefined): boolean {
    const text = record === undefined ? null : JSON.stringify(record);
    const isKept = keep('localStorage', this.#prefix + name, text);
    if (isKept || text === null) this.#unkept.delete(name);
    else this.#unkept.set(name, text);
    return isKept;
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
