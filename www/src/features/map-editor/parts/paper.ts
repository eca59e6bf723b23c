// The part of the plane that the stage shows while a map is drawn. It keeps still until the map outgrows it.

import type { Point } from '@/engine/types';
import { each } from '@/features/stage/point';

export type Paper = [first: Point, last: Point];

/** Tiles across and down that a small map is given to grow in. */
const LEAST: Point = [31, 23];
/** Tiles that stay free on every side. */
const MARGIN = 3;

export function freshPaper(size: Point): Paper {
  const spare = each((axis) => Math.max(MARGIN, (LEAST[axis] - size[axis]) / 2));
  return [each((axis) => -spare[axis]), each((axis) => size[axis] - 1 + spare[axis])];
}

/** The same paper, for a map that has a new size and whose places have shifted. */
export function paperAfter([first, last]: Paper, shift: Point, size: Point): Paper {
  return [
    each((axis) => Math.min(first[axis] + shift[axis], -MARGIN)),
    each((axis) => Math.max(last[axis] + shift[axis], size[axis] - 1 + MARGIN)),
  ];
}
