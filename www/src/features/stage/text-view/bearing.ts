import type { Point } from '@/engine/types';
import { words } from '@/wording/text-view';

/** How far one place is from another, and which way. North is up on the stage. */
export function bearing(from: Point, to: Point): string {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  return words.bearing(Math.round(Math.hypot(x, y)), Math.round((Math.atan2(y, x) / Math.PI) * 4));
}
