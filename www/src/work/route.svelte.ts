import type { OpenedExperiment } from '@/engine/types';

/** Each has the address `?#` and its name. */
export const NAMED_PAGES = ['lessons', 'writing', 'marking', 'work'] as const;
export type Page = 'lab' | (typeof NAMED_PAGES)[number];

/** Something other than a moment of the game, for Share to offer. */
export interface Shareable {
  title: string;
  about: string;
  /** It throws the problems of what it would carry. */
  link: (base: string) => string;
}

/** Whether the page shows the game, or something that covers it. `address.ts` moves between them. */
class Route {
  page = $state<Page>();
  /** The id of the piece that the page is to show. */
  piece = $state<string>();
  /** The experiment that the address named. Without one, the Lab takes up the game's scenario. */
  arrival = $state.raw<OpenedExperiment>();
  /** What `page` shares, once it has loaded. */
  shared = $state.raw<Shareable>();
}

export const route = new Route();
