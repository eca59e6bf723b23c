import { core } from '../core/module';
import type { Command, Point } from '../core/types';

/** By the keys' places, so that they work on any layout. */
const DIRECTIONS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
};

/** Turns the game's keys into commands. It sends one only when something changes, to keep links short. */
export class Keys {
  readonly #held = new Set<string>();
  readonly #send: (command: Command) => void;

  constructor(send: (command: Command) => void) {
    this.#send = send;
  }

  press(event: KeyboardEvent): void {
    const steers = event.code in DIRECTIONS;
    if (event.ctrlKey || event.metaKey || event.altKey || !(steers || event.code === 'Space')) return;
    event.preventDefault();
    if (steers && !this.#held.has(event.code)) {
      this.#held.add(event.code);
      this.#steer();
    } else if (!steers && !event.repeat) {
      this.#send({ act: null });
    }
  }

  release(event: KeyboardEvent): void {
    if (this.#held.delete(event.code)) this.#steer();
  }

  /** Call this when the stage loses focus, after which it hears of no release. */
  releaseAll(): void {
    if (this.#held.size === 0) return;
    this.#held.clear();
    this.#steer();
  }

  #steer(): void {
    const along = (axis: 0 | 1) =>
      Math.sign([...this.#held].reduce((sum, code) => sum + (DIRECTIONS[code]?.[axis] ?? 0), 0));
    this.#send(core.steer(along(0), along(1)));
  }
}
