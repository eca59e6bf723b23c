import { game } from '@/engine/game.svelte';
import type { Drafted } from './pieces';

/** What has been typed in the scenario's text. It outlasts the editor, and is saved with the piece. */
class Draft {
  state = $state.raw<Drafted>({});

  readonly pending = $derived(this.state.pending);

  /** `typed` was made from a text that had all the game's edits. */
  type(typed: string): void {
    this.state = { ...this.state, pending: { typed, original: game.text } };
  }

  /** Has `apply` give the game the draft, which reads as `whole`. */
  settle(whole: string, apply: () => void): void {
    const typed = this.pending?.original === game.text ? this.pending.typed : whole;
    apply();
    this.state = { taken: { typed, original: game.text } };
  }
}

export const draft = new Draft();
