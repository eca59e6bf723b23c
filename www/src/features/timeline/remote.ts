import { theme } from '@/ui/theme.svelte';
import { route } from '@/work/route.svelte';

type Press = 'forward' | 'back' | 'blank';

/** Most remotes send the page keys, and some the arrows. Their key for a blank screen is B or a full stop. */
const KEYS: Record<string, Press> = {
  PageDown: 'forward',
  PageUp: 'back',
  ArrowRight: 'forward',
  ArrowLeft: 'back',
  b: 'blank',
  '.': 'blank',
};

/** These keep every key. */
const BUSY = 'dialog, textarea, :read-write';
/** These keep the arrows, and no more: the remote must still work after a click on the timeline or the speed. */
const STEERED = 'input, select, [role="application"], [role="tab"], [role="menu"], [popover]';

/** Which button of a presenter's remote a key stands for. There is a remote only in the projector theme. */
export function remotePress(event: KeyboardEvent): Press | undefined {
  if (theme.name !== 'projector' || route.page || event.ctrlKey || event.metaKey || event.altKey) return;
  const [target] = event.composedPath();
  const isIn = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  if (isIn(BUSY) || (event.key.startsWith('Arrow') && isIn(STEERED))) return;
  return KEYS[event.key];
}
