/** The one list of games: what the page does differently for each. */

import type { GameKind } from './types';

export interface GameTraits {
  /** What a score counts. */
  readonly prize: 'treasure' | 'flag';
  /** People always show their names. Solids wear their team's letter, and have a legend. */
  readonly figures: 'people' | 'solids';
  /** Whether a player aims what they do. */
  readonly isAimed: boolean;
  /** Whether a scenario with a player is a match. */
  readonly hasMatches: boolean;
  readonly hasMapEditor: boolean;
}

export const GAMES: Record<GameKind, GameTraits> = {
  hunt: { prize: 'treasure', figures: 'people', isAimed: false, hasMatches: false, hasMapEditor: true },
  flags: { prize: 'flag', figures: 'solids', isAimed: true, hasMatches: true, hasMapEditor: false },
};
