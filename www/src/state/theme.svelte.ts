import { MediaQuery } from 'svelte/reactivity';

const KEY = 'regroup.theme';
const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

/** Light or dark. It follows the system until the user chooses. Storage may throw, as in a sandboxed frame. */
class Theme {
  #chosen = $state<string>();

  readonly dark = $derived(this.#chosen ? this.#chosen === 'dark' : systemIsDark.current);

  restore(): void {
    try {
      const stored = localStorage.getItem(KEY);
      if (stored) this.#choose(stored);
    } catch {
      // The system's theme stays.
    }
  }

  toggle(): void {
    const other = this.dark ? 'light' : 'dark';
    this.#choose(other);
    try {
      localStorage.setItem(KEY, other);
    } catch {
      // The choice lasts for this visit.
    }
  }

  #choose(name: string): void {
    this.#chosen = name;
    document.documentElement.dataset.theme = name;
  }
}

export const theme = new Theme();
