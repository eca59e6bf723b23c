import { onKeptElsewhere } from '@/platform/storage';
import { type Keeping, PERSONAL, store } from './store.svelte';

/** Records of one kind, by name. Reading one is reactive. */
export class Shelf<Kept> {
  readonly #prefix: string;
  readonly #keeping: Keeping;

  constructor(kind: string, { isPersonal, ...keeping }: Keeping & { isPersonal?: boolean } = {}) {
    this.#prefix = `${isPersonal ? PERSONAL : ''}${kind}.`;
    this.#keeping = keeping;
  }

  /** Undefined for a record that is damaged, too. */
  get(name: string): Kept | undefined {
    return parsed<Kept>(store.read(this.#prefix + name));
  }

  /** Returns whether it will outlast the tab. Undefined removes the record. */
  set(name: string, record: Kept | undefined): boolean {
    return store.write(
      this.#prefix + name,
      record === undefined ? null : JSON.stringify(record),
      this.#keeping,
    );
  }

  /** Calls back when another tab changes a record. Returns how to stop. */
  watch(listener: (name: string) => void): () => void {
    return onKeptElsewhere((key) => key.startsWith(this.#prefix) && listener(key.slice(this.#prefix.length)));
  }

  entries(): [string, Kept][] {
    const names = store.keys(this.#prefix).map((key) => key.slice(this.#prefix.length));
    return names.sort().flatMap((name) => {
      const record = this.get(name);
      return record === undefined ? [] : [[name, record]];
    });
  }
}

export function parsed<Kept>(json: string | null): Kept | undefined {
  try {
    return JSON.parse(json ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}
