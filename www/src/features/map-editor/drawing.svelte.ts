import { game } from '@/engine/game.svelte';
import type { Point } from '@/engine/types';
import { keep, recall } from '@/platform/storage';

/** Whether the map editor has the stage. The editor itself is in `builder/`, and loads on first use. */
class Building {
  /** Opposite corners of what the stage shows while the map is drawn, so that there is space around it. */
  paper = $state.raw<[Point, Point]>();
  /** How deep the past was when this map was first opened. The editor's Undo goes no further back. */
  since = $state(Number.POSITIVE_INFINITY);

  #isWanted = $state(false);
  #wasOpen = $state(false);

  readonly isOn = $derived(this.#isWanted && game.scenario.game === 'hunt');
  /** Whether the map is somebody's own, so that the way back to the editor deserves a button. */
  readonly isAtHand = $derived(
    game.scenario.game === 'hunt' &&
      (this.#wasOpen || Boolean(game.origin?.[1].some(({ path }) => path.join('.') === 'hunt.map'))),
  );

  open(): void {
    this.#isWanted = true;
    this.#wasOpen = true;
  }

  close(): void {
    this.#isWanted = false;
  }

  /** For another scenario. */
  forget(): void {
    this.close();
    this.#wasOpen = false;
    this.since = Number.POSITIVE_INFINITY;
  }

  keep(): void {
    keep('sessionStorage', 'building', this.#isWanted ? 'on' : null);
  }

  /** After a reload. The map itself is in the address. */
  restore(): void {
    if (recall('sessionStorage', 'building')) this.open();
    keep('sessionStorage', 'building', null);
  }
}

export const building = new Building();
