import { game } from '@/engine/game.svelte';
import { core } from '@/engine/module';
import { attempt } from '@/engine/problems';
import { atRisk, keep, recallRecord } from '@/platform/storage';

/** A text that the user has typed, and the scenario's text that it stands in for. */
export interface Typing {
  typed: string;
  original: string;
}

interface Kept {
  text: string;
  pending?: Typing;
  taken?: Typing;
}

/** What has been typed in the scenario's text. It outlasts the editor, and a reload. */
class Draft {
  /** What the game has not taken on. */
  pending = $state.raw<Typing>();
  /** What it has. The core would write it a little differently, or spell out its preset. */
  #taken = $state.raw<Typing>();

  readonly isTouched = $derived(this.pending !== undefined || this.#taken !== undefined);
  readonly text = $derived(
    this.pending?.typed ?? (this.#taken?.original === game.text ? this.#taken.typed : game.text),
  );

  type(typed: string): void {
    this.pending = { typed, original: this.pending?.original ?? game.text };
  }

  /** Has `apply` give the game the draft, which reads as `whole`. */
  settle(whole: string, apply: () => void): void {
    const typed = this.pending?.original === game.text ? this.pending.typed : whole;
    apply();
    this.#taken = { typed, original: game.text };
    this.pending = undefined;
  }

  replace(pending: Typing | undefined): void {
    this.pending = pending;
    this.#taken = undefined;
  }

  /** As the page goes, puts by the comments and the draft, which its address does not hold. */
  keep(): void {
    const kept: Kept = { text: game.text, pending: this.pending, taken: this.#taken };
    const isKept = keep('sessionStorage', 'draft', JSON.stringify(kept));
    if (isKept || !this.isTouched) atRisk.delete('draft');
    else atRisk.add('draft');
  }

  /** After a reload, brings them back if the scenario is still the same. */
  restore(): void {
    const { text, pending, taken } = recallRecord<Partial<Kept>>('sessionStorage', 'draft') ?? {};
    if (text === undefined) return;
    attempt(() => {
      if (core.review(text, game.text).changes.length > 0) return;
      if (text !== game.text) game.writeLike(text);
      this.pending = pending;
      this.#taken = taken;
    });
  }
}

export const draft = new Draft();
