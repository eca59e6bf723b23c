import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';
import type { Question } from '@/engine/types';
import { lesson } from '@/features/allowed.svelte';

/** The core answers a question about the past once. The other topics follow the game as it plays. */
export type Topic = Question | { about: 'knows'; party: string } | { about: 'solo' };

/** The sides from which a coordinator's decision can be looked at. */
export const FACETS = ['goal', 'team', 'knew'] as const;
export type Facet = (typeof FACETS)[number];

/** The "why?" that the inspector is answering, in place of its tab. */
class Inquiry {
  #asked = $state.raw<{ topic: Topic; facet: Facet; run: number }>();
  #opener?: Element | null;

  /** An answer would tell someone in the coordinator's seat more than a coordinator knows. */
  readonly #isOpen = $derived(game.veiledTo === undefined);
  readonly allowed = $derived(this.#isOpen && lesson.shows('why'));
  /** A question does not outlast its run. */
  readonly asked = $derived(this.#isOpen && this.#asked?.run === game.runs ? this.#asked : undefined);

  /** The game waits while an answer is read. */
  ask(topic: Topic, facet: Facet = 'team'): void {
    if (!this.#isOpen || !lesson.shows(topic.about === 'knows' ? 'beliefs' : 'why')) return;
    if (topic.about !== 'knows' && topic.about !== 'solo') clock.pause();
    if (!this.asked) this.#opener = document.activeElement;
    this.#asked = { topic, facet, run: game.runs };
  }

  drop(): void {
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
