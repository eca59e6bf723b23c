import { game } from '@/engine/game.svelte';
import type { Point } from '@/engine/types';
import { wording } from '@/wording';
import { controls } from '../controls.svelte';
import { ARROWS } from '../gestures';

/** By the keys' places, so that they work on any layout. */
const DIRECTIONS: Record<string, Point> = {
  ...ARROWS,
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
};

/** By their letters, as the buttons show them. */
const ANSWERS: Record<string, boolean> = { [wording.duty.keys.yes]: true, [wording.duty.keys.no]: false };

/** Turns the game's keys into commands. It sends one only when something changes, to keep links short. */
export class Keys {
  readonly #held = new Set<string>();

  press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const answer = ANSWERS[event.key.toUpperCase()];
    // Only an offer takes a key, so that a late No does not give a task up.
    if (answer !== undefined && !event.repeat && game.status.duty?.stage === 'offered')
      controls.play({ answer });

    const steers = event.code in DIRECTIONS;
    if (!steers && event.code !== 'Space') return;
    event.preventDefault();
    if (steers && !this.#held.has(event.code)) {
      this.#held.add(event.code);
      this.#steer();
    } else if (!steers && !event.repeat) {
      controls.pull(false);
    }
  }

  release(event: KeyboardEvent): void {
    if (event.code === 'Space') controls.release(false);
    if (this.#held.delete(event.code)) this.#steer();
  }

  /** Call this when the stage loses focus, after which it hears of no release. */
  releaseAll(): void {
    controls.release(false);
    if (this.#held.size === 0) return;
    this.#held.clear();
    this.#steer();
  }

  #steer(): void {
    const along = (axis: 0 | 1) =>
      Math.sign([...this.#held].reduce((sum, code) => sum + (DIRECTIONS[code]?.[axis] ?? 0), 0));
    controls.steer([along(0), along(1)]);
  }
}
