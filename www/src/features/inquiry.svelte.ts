import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';
import type { Question } from '@/engine/types';
import { allowed } from './allowed.svelte';

/** The core answers a question about the past once. The other topics follow the game as it plays. */
export type Topic = Question | { about: 'knows'; party: string } | { about: 'solo' };

/** The sides from which a coordinator's decision can be looked at. */
export const FACETS = ['goal', 'team', 'knew'] as const;
export type Facet = (typeof FACETS)[number];

/** The "why?" that the inspector is answering, in place of its tab. */
class Inquiry {
  #asked = $state.raw<{ topic: Topic; facet: Facet; run: number }>();
  #opener?: Element | null;
  /** While the stage shows an answer's moment: that tick, and the one to return to. */
  #excursion?: { run: number; from: number; to: number };

  /** An answer would tell someone in the coordinator's seat more than a coordinator knows. */
  readonly #isOpen = $derived(game.veiledTo === undefined);
  readonly allowed = $derived(allowed.shows('why'));
  /** A question does not outlast its run. */
  readonly asked = $derived(this.#isOpen && this.#asked?.run === game.runs ? this.#asked : undefined);

  /** The game waits while an answer is read. */
  ask(topic: Topic, facet: Facet = 'team'): void {
    if (!allowed.shows(topic.about === 'knows' ? 'beliefs' : 'why')) return;
    if (topic.about !== 'knows' && topic.about !== 'solo') clock.pause();
    if (!this.asked) this.#opener = document.activeElement;
    this.comeBack();
    this.#asked = { topic, facet, run: game.runs };
  }

  /** Shows a moment of the past on the stage, for as long as the answer needs it. */
  lookAt(tick: number): void {
    this.#excursion = { run: game.runs, from: this.#excursion?.from ?? game.tick, to: tick };
    clock.seek(tick);
  }

  /** Returns from `lookAt`, unless the user has moved in time meanwhile. */
  comeBack(): void {
    const left = this.#excursion;
    this.#excursion = undefined;
    if (left?.run === game.runs && left.to === (clock.seekingTo ?? game.tick)) clock.seek(left.from);
  }

  drop(): void {
    this.comeBack();
    this.#asked = undefined;
  }

  /** Goes back to where the question was asked. */
  close(): void {
    this.drop();
    requestAnimationFrame(() => {
      const tab = document.querySelector('[role="tab"][aria-selected="true"]');
      const target = this.#opener?.isConnected && this.#opener !== document.body ? this.#opener : tab;
      if (target instanceof HTMLElement) target.focus();
    });
  }
}

export const inquiry = new Inquiry();
