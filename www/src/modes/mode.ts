import type { Snippet } from 'svelte';
import type { Outcome, Overlay, Point } from '@/engine/types';
import type { Allowed } from '@/features/allowed.svelte';
import type { Tab } from '@/features/selection.svelte';

/** What is on the screen, and what the user may do there. */
export interface Screen {
  /** Classes for the page's grid. */
  layout: string[];
  /** In the top bar. */
  heading: Snippet;
  /** Drawn on the map, at its places. */
  marks?: Snippet<[Overlay]>;
  /** Lies over the map, and takes its input. */
  sheet?: Snippet<[size: Point]>;
  /** Over the stage. */
  overlays: Snippet[];
  /** The card of a game that is over. */
  ending?: Snippet<[Outcome]>;
  /** Between the stage and the timeline. */
  bars: Snippet[];
  /** Above the side panel, where they take no room from the stage. */
  cards: Snippet[];
  /** Beside the stage. Without one, the inspector is there with its `tabs`. */
  side?: Snippet;
  tabs: Tab[];
  /** What the tabs show that are not the inspector's own. */
  tabPanels: Partial<Record<Tab, Snippet>>;
  /** On the stage's other side. */
  column?: Snippet;
  /** Covers all the rest. */
  page?: Snippet;
  allows: Allowed;
  /** With Ctrl or Cmd, outside any text field. */
  keys: { undo?: () => void; redo?: () => void };
}

/** One way of using the page. A mode may lie on another, as the coordinator's seat does on a lesson. */
export interface Mode {
  isOn: () => boolean;
  /** What it makes of the screen of the modes under it. */
  screen: (under: Screen) => Screen;
  /** It runs as the mode begins, and may start effects, which end with the mode. */
  enter?: () => void;
  /** It runs in every frame, after the game has moved. */
  frame?: () => void;
  leave?: () => void;
}
