// Moves the camera by wheel, drag, pinch and key.

import { on } from 'svelte/events';
import type { Point } from '@/engine/types';
import { camera } from './camera.svelte';

/** The factor by which a button or a key zooms, and the pixels by which it pans. */
export const STEP = { zoom: 1.5, pan: 120 };
export const ARROWS = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
} satisfies Record<string, Point>;

/** Pixels that a press may wander and still be a click. */
const WANDER = { touch: 10, mouse: 5 };
/** Pixels of scrolling that double the zoom. A pinch on a trackpad arrives as a wheel with Ctrl, in smaller steps. */
const DOUBLING = { wheel: 320, pinch: 70 };
const LINE_HEIGHT = 32;

export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Lets an element pan and zoom, and swallows the click that ends a drag. A press that `isTaken` does neither. */
export function listenForGestures(field: HTMLElement, isTaken: (event: PointerEvent) => boolean): () => void {
  const presses = new Map<number, { at: Point; taken: boolean }>();
  let dragged = false;

  function onPress(event: PointerEvent) {
    if (event.isPrimary) presses.clear();
    presses.set(event.pointerId, { at: pointIn(field, event), taken: isTaken(event) });
    dragged = presses.size > 1;
  }

  function onMove(event: PointerEvent) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const [from, to] = [press.at, pointIn(field, event)];
    const other = [...presses.values()].find((own) => own !== press)?.at;
    dragged ||=
      !press.taken && distance(from, to) > WANDER[event.pointerType === 'touch' ? 'touch' : 'mouse'];
    if (!dragged) return;
    press.at = to;
    if (other) {
      const middle = (at: Point): Point => [(at[0] + other[0]) / 2, (at[1] + other[1]) / 2];
      camera.zoomBy(distance(to, other) / Math.max(1, distance(from, other)), middle(from));
      camera.pan([(from[0] - to[0]) / 2, (from[1] - to[1]) / 2]);
    } else {
      camera.pan([from[0] - to[0], from[1] - to[1]]);
    }
  }

  function onWheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT);
    const doublings = -pixels / DOUBLING[event.ctrlKey ? 'pinch' : 'wheel'];
    camera.zoomBy(2 ** Math.max(-1, Math.min(doublings, 1)), pointIn(field, event));
  }

  function onClick(event: MouseEvent) {
    // A click by the keyboard has no press before it.
    if (event.detail > 0 && dragged) event.stopPropagation();
  }

  const onRelease = ({ pointerId }: PointerEvent) => presses.delete(pointerId);
  const stops = [
    on(field, 'pointerdown', onPress, { capture: true }),
    on(window, 'pointermove', onMove),
    on(window, 'pointerup', onRelease),
    on(window, 'pointercancel', onRelease),
    on(field, 'wheel', onWheel, { passive: false }),
    on(field, 'click', onClick, { capture: true }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Whether a press is on something that is drawn on with the pointer. */
export function draws({ target, button }: MouseEvent): boolean {
  return button === 0 && target instanceof Element && target.closest('[data-draws]') !== null;
}

/** Returns whether the key was the camera's. While the arrows steer, it takes Shift to pan with them. */
export function pressCameraKey(event: KeyboardEvent, arrowsSteer: boolean): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const way = (ARROWS as Record<string, Point>)[event.key];
  if (event.key === '+' || event.key === '=') camera.zoomBy(STEP.zoom);
  else if (event.key === '-') camera.zoomBy(1 / STEP.zoom);
  else if (event.key === '0') camera.showAll();
  else if (way && camera.isZoomed && (event.shiftKey || !arrowsSteer)) panToward(way);
  else return false;
  event.preventDefault();
  return true;
}

export function panToward([x, y]: Point): void {
  camera.pan([x * STEP.pan, y * STEP.pan]);
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
