// The Lab's experiment with two variants, for those who want its answer without its page.

import { game } from '@/engine/game.svelte';
import type { Variant } from '@/engine/types';
import { Results } from './parts/results.svelte';
import { withStandIn } from './parts/stand-in';

export type { Results };

/** Plays both scenarios on the same seeds, from 1. The computer plays the person's agent. Throws their problems. */
export function playPaired(baseline: Variant, other: Variant, seeds: number): Results {
  return new Results({
    title: '',
    about: '',
    scenario: game.text,
    changes: withStandIn([], game.scenario.player !== null),
    variants: [baseline, other],
    sweeps: [],
    seeds: [1, seeds],
    measures: [],
    landmarks: [],
  });
}
