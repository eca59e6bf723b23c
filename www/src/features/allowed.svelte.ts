import { MediaQuery } from 'svelte/reactivity';
import { game } from '@/engine/game.svelte';
import type { Control } from '@/engine/types';
import { TABS, type Tab } from '@/features/selection.svelte';
import { theme } from '@/ui/theme.svelte';
import type { Sitting } from '@/work/lessons/attempt.svelte';

const wide = new MediaQuery('width >= 1200px');

/** What the playground needs to know of a lesson. The rest is in `course/`, and loads on first use. */
class Lesson {
  sitting = $state.raw<Sitting>();

  /** Where there is no room for a column of its own, the lesson is the inspector's first tab. */
  readonly isTab = $derived(this.sitting !== undefined && (!wide.current || theme.name === 'projector'));
  readonly hasColumn = $derived(this.sitting !== undefined && !this.isTab);
  readonly tabs: Tab[] = $derived.by(() => {
    const shown = TABS.filter((tab) => this.shows(tab));
    if (!this.isTab) return shown;
    return game.desk ? ['lesson', 'desk'] : ['lesson', ...shown];
  });

  /** Outside a lesson, everything is shown. */
  shows(control: Control): boolean {
    return this.sitting?.shown.has(control) ?? true;
  }

  /** Whether a control for this key is worth showing: it, or a key below it, may be changed. */
  unlocks(...path: string[]): boolean {
    const overlaps = (open: string[]) =>
      open.every((name, depth) => depth >= path.length || name === '*' || name === path[depth]);
    return this.sitting?.unlocked.some(overlaps) ?? true;
  }
}

export const lesson = new Lesson();
