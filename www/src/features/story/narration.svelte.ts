import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';
import { core } from '@/engine/module';
import type { Bark, Line } from '@/engine/types';
import { claim } from './claim';

/** Seconds that a line is kept against those of no more weight, by its own weight. */
const HOLD = [0, 2, 2.5, 4];
/** Seconds after which a line is old news. */
const FRESH = 6;
/** Seconds for which a bark is shown. */
const BARK = 2;

/** What is said on the stage: one line of narration, and what characters call out. */
class Narration {
  line = $state.raw<Line>();

  /** At most one for each agent. */
  readonly barks: Bark[] = $derived.by(() => {
    const barks = linesSince(game.tick - ticks(BARK)).flatMap((line) => line.bark ?? []);
    return [...new Map(barks.map((bark) => [bark.agent, bark])).values()];
  });

  #shownAt = 0;

  /** Call this after the game has moved. */
  update(): void {
    if (clock.seekingTo !== undefined) return;
    const recent = linesSince(game.tick - ticks(FRESH)).filter((line) => line.weight > 0);
    const shown = recent.find((line) => line === this.line);
    const newer = recent.slice(shown ? recent.indexOf(shown) + 1 : 0);
    // Whoever has just done something is looking for its effect, and no longer reading.
    const held =
      shown &&
      game.tick < this.#shownAt + ticks(HOLD[shown.weight] ?? 0) &&
      !newer.some((line) => line.topic === 'user');
    const rivals = held ? newer.filter((line) => claim(line) > claim(shown)) : newer;
    const next = rivals.toSorted((a, b) => claim(a) - claim(b)).at(-1) ?? shown;
    if (next === this.line) return;
    this.line = next;
    this.#shownAt = game.tick;
  }
}

/** Reading takes real time, so a faster game needs more ticks for it. */
function ticks(seconds: number): number {
  return seconds * core.ticksPerSecond() * Math.max(1, clock.speed);
}

function linesSince(tick: number): Line[] {
  return game.lines.slice(game.lines.findLastIndex((line) => line.tick < tick) + 1);
}

export const narration = new Narration();
