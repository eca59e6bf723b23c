import type { Point } from '@/engine/types';

export function each(coordinate: (axis: 0 | 1) => number): Point {
  return [coordinate(0), coordinate(1)];
}
