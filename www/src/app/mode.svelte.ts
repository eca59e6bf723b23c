// The modes that the page is in, and the one screen that they make.

import { untrack } from 'svelte';
import { game } from '@/engine/game.svelte';
import { followMode } from '@/features/allowed.svelte';
import { coordinator } from '@/modes/Coordinator.svelte';
import { lesson } from '@/modes/Lesson.svelte';
import { level } from '@/modes/Level.svelte';
import { mapEditor } from '@/modes/MapEditor.svelte';
import { match } from '@/modes/Match.svelte';
import type { Mode } from '@/modes/mode';
import { page } from '@/modes/Page.svelte';
import { playing } from '@/modes/Playing.svelte';
import { whatIf } from '@/modes/WhatIf.svelte';

/** Each lies on those before it. */
const MODES = [level, match, lesson, whatIf, coordinator, mapEditor, page];

/** What a mode asks may change with every tick, and the answer seldom does. */
class Switch {
  readonly mode: Mode;
  readonly isOn: boolean;

  constructor(mode: Mode) {
    this.mode = mode;
    this.isOn = $derived(game.runs > 0 && mode.isOn());
  }
}

class Current {
  readonly #switches = MODES.map((mode) => new Switch(mode));
  readonly #modes = $derived(this.#switches.filter(({ isOn }) => isOn).map(({ mode }) => mode));

  readonly screen = $derived(this.#modes.reduce((under, mode) => mode.screen(under), playing()));

  /** Call this once, from the root component. */
  follow(): void {
    followMode(() => this.screen.allows);
    for (const each of this.#switches) {
      $effect.pre(() => {
        if (!each.isOn) return;
        untrack(() => each.mode.enter?.());
        return each.mode.leave;
      });
    }
  }

  frame(): void {
    for (const mode of this.#modes) mode.frame?.();
  }
}

export const current = new Current();
