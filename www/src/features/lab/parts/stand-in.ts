// Nobody plays the person's agent in an experiment, so it stands still unless the scenario has no player.

import type { Change } from '@/engine/types';

const isStandIn = ({ path, value }: Change) => path.join() === 'player' && value === null;

export const hasStandIn = (changes: Change[]) => changes.some(isStandIn);

export function withStandIn(changes: Change[], isWanted: boolean): Change[] {
  const others = changes.filter((change) => !isStandIn(change));
  return isWanted ? [...others, { path: ['player'], value: null }] : others;
}
