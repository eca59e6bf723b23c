import type { Command, Point } from '@/engine/types';

/** It gives a command, does something in the page, or leads on to other items. */
export type MenuItem = { label: string } & (
  | { command: Command }
  | { action: () => void }
  | { items: MenuItem[] }
);

/** Where a menu of the stage is, and how it ends. */
export interface Placing {
  at: Point;
  /** A choice was made, or the menu was cancelled. */
  onclose: (command?: Command) => void;
  /** The focus has gone elsewhere. */
  ondismiss: () => void;
}
