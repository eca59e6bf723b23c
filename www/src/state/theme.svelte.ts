import { MediaQuery } from 'svelte/reactivity';
import { keep, recall } from './storage';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

/** Light or dark. It follows the system until the user chooses. */
class Theme {
  #chosen = $state<string>();

  readonly dark = $derived(this.#chosen ? this.#chosen === 'dark' : systemIsDark.current);

  restore(): void {
    const stored = recall('localStorage', 'theme');
    if (stored) this.#choose(stored);
  }

  toggle(): void {
    const other = this.dark ? 'light' : 'dark';
    this.#choose(other);
    keep('localStorage', 'theme', other);
  }

  #choose(name: string): void {
    this.#chosen = name;
    document.documentElement.dataset.theme = name;
  }
}

export const theme = new Theme();
