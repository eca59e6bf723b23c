import { game } from '@/engine/game.svelte';
import { wording } from '@/wording';
import type { Addition, Drafted } from './pieces';

const NO_ADDITIONS: Addition[] = [];

/** What has been typed in the scenario's text, or begun in an editor. It is saved with the piece. */
class Draft {
  state = $state.raw<Drafted>({});

  readonly pending = $derived(this.state.pending);
  readonly additions = $derived(this.state.additions ?? NO_ADDITIONS);

  /** `typed` was made from a text that had all the game's edits, unless it still lists some that did not fit in. */
  type(typed: string): void {
    const original = (typed.includes(wording.text.clash) && this.pending?.original) || game.text;
    this.state = { ...this.state, pending: { typed, original } };
  }

  /** Has `apply` give the game the draft, which reads as `whole`. */
  settle(whole: string, apply: () => void): void {
    const typed = this.pending?.original === game.text ? this.pending.typed : whole;
    apply();
    this.state = { ...this.state, pending: undefined, taken: { typed, original: game.text } };
  }
}

export const draft = new Draft();
