import { MediaQuery } from 'svelte/reactivity';
import { keep, recall } from '@/platform/storage';

export const THEMES = ['light', 'dark', 'projector'] as const;
type ThemeName = (typeof THEMES)[number];

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

/** It follows the system until the user chooses. */
class Theme {
  #chosen = $state<ThemeName>();

  readonly name: ThemeName = $derived(this.#chosen ?? (systemIsDark.current ? 'dark' : 'light'));
  readonly dark = $derived(this.name === 'dark');

  restore(): void {
    const stored = THEMES.find((name) => name === recall('localStorage', 'theme'));
    if (stored) this.choose(stored);
  }

  choose(name: ThemeName): void {
    this.#chosen = name;
    document.documentElement.dataset.theme = name;
    keep('localStorage', 'theme', name);
  }
}

export const theme = new Theme();
