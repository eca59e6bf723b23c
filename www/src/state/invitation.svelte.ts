import { core } from '../core/module';
import { clock } from './clock.svelte';
import { game } from './game.svelte';

/** Invites a newcomer to stun the one member whose loss makes the team reform. */
class Invitation {
  /** The id of the marked agent. */
  marked = $state<number>();

  #taken = false;
  #offered = false;
  #askedAt = Number.NEGATIVE_INFINITY;

  /** Says whether the run that has just begun may invite. Once the visitor has stunned someone, none does. */
  offer(offered: boolean): void {
    this.#offered = offered;
    this.#askedAt = Number.NEGATIVE_INFINITY;
    this.marked = undefined;
  }

  /** Call this after the game has moved. */
  update(): void {
    if (!this.#offered || this.#taken || clock.seekingTo !== undefined) return;
    this.#taken = core.personHasStunned();
    if (this.#taken || game.over) {
      this.marked = undefined;
    } else if (game.tick < this.#askedAt || game.tick >= this.#askedAt + core.invitationLasts()) {
      this.#askedAt = game.tick;
      this.marked = core.invitation(this.marked);
    }
  }
}

export const invitation = new Invitation();
