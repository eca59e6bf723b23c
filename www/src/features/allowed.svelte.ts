// What the present mode allows. A feature asks this, and never which mode it is.

import type { Control } from '@/engine/types';

/** The parts of the page that a mode may hide, beside those that a lesson can name. */
export type Part =
  | Control
  /** What leads out of the scenario: exporting, the map editor, and the search and the seat in the Plan tab. */
  | 'tools'
  /** The menus of doors and keys. */
  | 'props'
  /** The line on the stage that says how to play. */
  | 'hint'
  /** The score, the names and all else that belongs to a game under way. */
  | 'game'
  | 'timeline';

export interface Allowed {
  shows: (part: Part) => boolean;
  /** Whether a control for this key is worth showing: it, or a key below it, may be changed. */
  unlocks: (...path: string[]) => boolean;
  /** Whether all at and below this key may be changed, as it takes to add or remove it. `*` is a new name. */
  frees: (...path: string[]) => boolean;
  /** What a click on the stage is for: a character's menu, going after someone, firing too, or drawing. */
  pointer: 'inspect' | 'chase' | 'aim' | 'draw';
  /** Whether any edit starts the game again, so that none needs a word about that. */
  restartsOnEdit: boolean;
}

export const EVERYTHING: Allowed = {
  shows: () => true,
  unlocks: () => true,
  frees: () => true,
  pointer: 'inspect',
  restartsOnEdit: false,
};

export function without(allows: Allowed, ...parts: Part[]): Allowed {
  return { ...allows, shows: (part) => !parts.includes(part) && allows.shows(part) };
}

let present = () => EVERYTHING;

export function followMode(allows: () => Allowed): void {
  present = allows;
}

export const allowed: Readonly<Allowed> = {
  shows: (part) => present().shows(part),
  unlocks: (...path) => present().unlocks(...path),
  frees: (...path) => present().frees(...path),
  get pointer() {
    return present().pointer;
  },
  get restartsOnEdit() {
    return present().restartsOnEdit;
  },
};
