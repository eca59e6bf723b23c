import { keep, recall } from '@/platform/storage';

/** Whether the stage is told in words: by choice, or because it cannot be drawn. */
class TextView {
  chosen = $derived(recall('localStorage', 'text-view') !== null);
  because = $state<'noWebGl' | 'contextLost'>();

  toggle(): void {
    this.chosen = !this.chosen;
    keep('localStorage', 'text-view', this.chosen ? 'yes' : null);
  }
}

export const textView = new TextView();
