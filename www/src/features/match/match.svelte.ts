import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';

/** A game of Capture the Flag that starts with a player, where the pointer aims and fires. */
class Match {
  readonly isOn = $derived(
    game.scenario.game === 'flags' && game.scenario.player !== null && game.status.player !== null,
  );
  /** A match opens paused, to pick a side and a shape. The first move starts it. */
  readonly waits = $derived(this.isOn && game.reached === 0 && !clock.playing);
  /** The person's agent, in a match. */
  readonly player = $derived(
    this.isOn ? game.cast.agents.find(({ name }) => name === game.status.player) : undefined,
  );
  readonly team = $derived(this.player && game.cast.teams[this.player.team]);
}

export const match = new Match();
