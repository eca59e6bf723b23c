<!-- @component Lies over the stage while a map is drawn, and takes the pointer and the keys. -->
<script lang="ts">
  import { core } from '@/engine/module';
  import type { Point } from '@/engine/types';
  import { camera } from '@/features/stage/camera.svelte';
  import { ARROWS, pointIn, pressCameraKey } from '@/features/stage/gestures';
  import { each } from '@/features/stage/point';
  import { words } from '@/wording/map-editor';
  import { mapEditor } from './map-editor.svelte';
  import Caption from './parts/Caption.svelte';
  import { hand } from './parts/cursor.svelte';
  import Marks from './parts/Marks.svelte';
  import { PLAIN_TOOLS, TOOLS } from './parts/tools';

  const { size }: { size: Point } = $props();

  /** Pixels that the keyboard's cursor keeps from the stage's edge. */
  const EDGE = 24;
  /** Pixels that a press may wander and still be a tap. */
  const WANDER = 8;

  type Pointing = PointerEvent & { currentTarget: HTMLElement };

  /** What last moved the cursor. A finger that has left the screen leaves none behind. */
  let cursor = $state<'pointer' | 'keys'>();
  let pressedAt: Point | undefined;
  const aim = $derived(mapEditor.blueprint && core.aimStroke(hand.stroke));
  const origin = $derived(camera.toPage([-0.5, -0.5]));

  function point(event: Pointing) {
    const at = pointIn(event.currentTarget, event);
    if (!event.isPrimary || (pressedAt && Math.hypot(at[0] - pressedAt[0], at[1] - pressedAt[1]) < WANDER))
      return;
    pressedAt = undefined;
    const place = camera.toWorld(at);
    hand.moveTo(each((axis) => Math.round(place[axis])));
    cursor = 'pointer';
  }

  function onpointerdown(event: Pointing) {
    event.stopPropagation();
    // A second finger makes it a pinch.
    if (!event.isPrimary || event.button !== 0) {
      hand.draggedFrom = undefined;
      return;
    }
    event.currentTarget.setPointerCapture(event.pointerId);
    pressedAt = undefined;
    point(event);
    pressedAt = pointIn(event.currentTarget, event);
    hand.draggedFrom = hand.at;
  }

  function onpointerup(event: Pointing) {
    pressedAt = undefined;
    if (event.isPrimary && hand.draggedFrom) hand.release();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const way = (ARROWS as Record<string, Point>)[key];
    const tool = PLAIN_TOOLS.find((tool) => TOOLS[tool].letter === key.toLowerCase());
    const recruit = mapEditor.blueprint.recruits[Number(key) - 1];
    if (way) step(way, event.shiftKey);
    else if (key === 'Enter' || key === ' ') hand.release();
    else if (key === 'Delete' || key === 'Backspace') hand.erase();
    else if (key === 'Escape' && hand.isMidStroke) hand.cancel();
    else if (key === 'Escape') event.currentTarget.blur();
    else if (tool) hand.pick(tool);
    else if (recruit) hand.pick({ agent: recruit });
    else if (!pressCameraKey(event, false)) return;
    event.preventDefault();
    cursor = 'keys';
  }

  function step(way: Point, isDrag: boolean) {
    if (isDrag) hand.press();
    const next = each((axis) => hand.at[axis] + way[axis]);
    const beyond = () => {
      const at = camera.toPage(next);
      return each((axis) => at[axis] - Math.max(EDGE, Math.min(at[axis], size[axis] - EDGE)));
    };
    camera.pan(beyond());
    if (beyond().every((pixels, axis) => pixels * (way[axis] ?? 0) < 1)) hand.moveTo(next);
  }

  function onfocus({ currentTarget }: { currentTarget: HTMLElement }) {
    if (currentTarget.matches(':focus-visible')) cursor = 'keys';
  }
</script>

<!-- The linters do not know that an application takes focus and keys. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="sheet"
  role="application"
  aria-label={words.sheet}
  aria-describedby="sheet-keys"
  tabindex="0"
  data-draws
  style:--tile="{camera.metre}px"
  style:background-position="{origin[0]}px {origin[1]}px"
  {onpointerdown}
  onpointermove={point}
  {onpointerup}
  onpointercancel={() => hand.cancel()}
  onpointerleave={() => (cursor = undefined)}
  onclick={(event) => event.stopPropagation()}
  {onkeydown}
  {onfocus}
  onblur={() => (cursor = undefined)}
  {@attach (sheet) => sheet.focus({ preventScroll: true })}
>
  <Marks aim={cursor || hand.isMidStroke ? aim : undefined} />
  <Caption under={cursor === 'keys' ? words.place(hand.at, aim.under) : ''} />
</div>

<style>
  .sheet {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    outline-offset: -2px;
    background-image: radial-gradient(circle, #8e9bc648 5%, transparent 10%);
    background-size: var(--tile) var(--tile);
    cursor: crosshair;
    touch-action: none;
  }
</style>
