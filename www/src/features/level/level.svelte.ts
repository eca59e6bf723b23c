import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';

/** A scenario that is played to be won, where the stage offers nothing but the player's own moves. */
class Level {
  /** Undefined outside a level, and while nobody plays in it. */
  readonly number = $derived(game.status.player === null ? undefined : (game.scenario.level ?? undefined));
  readonly isOn = $derived(this.number !== undefined);
  /** A level opens paused, so that there is time to read the map. The first move starts it. */
  readonly waits = $derived(this.isOn && game.reached === 0 && !clock.playing);
}

export const level = new Level();
