import { core } from '../core/module';
import { clock } from './clock.svelte';
import { game } from './game.svelte';

/** Invites a newcomer to stun the one member whose loss makes the team reform. */
class Invitation {
  /** Whether it stands, even if just now there is nobody to mark. */
  open = $state(false);
  /** The id of the marked agent. */
  marked = $state<number>();

  #taken = false;
  #askedAt = Number.NEGATIVE_INFINITY;

  /** Says whether the run that has just begun may invite. Once the visitor has stunned someone, none does. */
  offer(offered: boolean): void {
    this.open = offered && !this.#taken;
    this.#askedAt = Number.NEGATIVE_INFINITY;
    this.marked = undefined;
  }

  /** Call this after the game has moved. */
  update(): void {
    if (!this.open || clock.seekingTo !== undefined) return;
    this.#taken = core.personHasStunned();
    const hasChangedSides = game.status.duty !== null || game.desk !== null;
    if (this.#taken || hasChangedSides || game.over) {
      this.offer(false);
    } else if (game.tick < this.#askedAt || game.tick >= this.#askedAt + core.invitationLasts()) {
      this.#askedAt = game.tick;
      this.marked = core.invitation(this.marked);
    }
  }
}

export const invitation = new Invitation();
