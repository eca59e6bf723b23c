import {
  autoUpdate,
  computePosition,
  flip,
  offset,
  type Placement,
  type ReferenceElement,
  shift,
} from '@floating-ui/dom';
import type { Attachment } from 'svelte/attachments';

/** Pixels that are kept clear at the window's edges. */
const padding = 6;

/** Keeps a popover beside its anchor and inside the window, on the other side if that has more room. */
export function beside(
  anchor: ReferenceElement,
  placement: Placement = 'bottom-start',
  gap = 6,
): Attachment<HTMLElement> {
  const middleware = [offset(gap), flip({ padding, crossAxis: false }), shift({ padding, crossAxis: true })];
  return (popover) => {
    // Such a one has no button, and is open for as long as it is in the page.
    if (popover.popover === 'manual') popover.showPopover();
    return autoUpdate(anchor, popover, async () => {
      const { x, y } = await computePosition(anchor, popover, { placement, middleware, strategy: 'fixed' });
      popover.style.left = `${x}px`;
      popover.style.top = `${y}px`;
    });
  };
}
