import { on } from 'svelte/events';
import { game } from '@/engine/game.svelte';
import { theme } from '@/ui/theme.svelte';

/** Gives the keys to the game. */
export function focusStage(): void {
  document.querySelector<HTMLElement>('[data-takes-keys]')?.focus({ preventScroll: true });
}

/**
 * Attach this around controls that a player uses between moves. A pointer then leaves the keys with the game,
 * where Space would otherwise press the same button again. The keyboard keeps its place.
 */
export function returnsKeys(controls: HTMLElement): () => void {
  let byPointer = false;

  function giveBack({ type, target }: Event) {
    // A click on a list only opens it.
    if (!byPointer || (type === 'click' && target instanceof HTMLSelectElement)) return;
    // Outside a level or a match, the arrows are more use to the timeline, and to a presenter's remote.
    const needsArrows = target instanceof HTMLInputElement || theme.name === 'projector';
    if (game.challenge || (game.status.player !== null && !needsArrows)) focusStage();
  }

  const stops = [
    on(controls, 'pointerdown', () => (byPointer = true)),
    on(window, 'keydown', () => (byPointer = false), { capture: true }),
    on(controls, 'click', giveBack),
    on(controls, 'change', giveBack),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
