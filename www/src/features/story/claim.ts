import type { Line } from '@/engine/types';

/** A line's claim on scarce room. A new plan follows most things worth telling, and must not hide them. */
export function claim(line: Line): number {
  return line.topic === 'plan' ? line.weight - 0.5 : line.weight;
}
