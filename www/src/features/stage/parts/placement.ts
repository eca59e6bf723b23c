// Keeps labels off each other and off the figures.

import type { Point } from '@/engine/types';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Side = 'below' | 'above' | 'right' | 'left';

interface Label {
  key: string;
  /** The figure that it belongs to. */
  owner: Box;
  size: Point;
  /** Where it may go, the best first. */
  sides: readonly Side[];
}

export interface Placed extends Box {
  side: Side;
}

const GAP = 3;
/** Square pixels of overlap that a label puts up with before it moves, so that it does not flit about. */
const PATIENCE = 260;
/** The same, for each step down its list of sides. */
const PREFERENCE = 40;
/** How much worse it is to cover text than a figure. */
const TEXT_WEIGHT = 6;

/** Gives each label in turn the side on which it covers least. */
export function place(
  labels: Label[],
  figures: Box[],
  stage: Point,
  before: Map<string, Placed>,
): Map<string, Placed> {
  const placed = new Map<string, Placed>();
  for (const label of labels) {
    const last = before.get(label.key)?.side;
    const options = label.sides.map((side, rank) => {
      const box = within(stage, beside(label, side));
      const covered = covering(box, figures) + TEXT_WEIGHT * covering(box, [...placed.values()]);
      // A side that is quite clear needs no patience, so a label returns to its best one.
      const reluctance = side === last || (rank === 0 && covered === 0) ? 0 : PATIENCE;
      return { box: { ...box, side }, cost: covered + reluctance + rank * PREFERENCE };
    });
    placed.set(label.key, options.reduce((best, option) => (option.cost < best.cost ? option : best)).box);
  }
  return placed;
}

function covering(box: Box, others: Box[]): number {
  return others.reduce((area, other) => area + overlap(box, other), 0);
}

function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

function beside({ owner, size: [width, height] }: Label, side: Side): Box {
  const x = owner.x + (owner.width - width) / 2;
  const y = owner.y + (owner.height - height) / 2;
  const corner = {
    below: { x, y: owner.y + owner.height + GAP },
    above: { x, y: owner.y - height - GAP },
    right: { x: owner.x + owner.width + GAP, y },
    left: { x: owner.x - width - GAP, y },
  }[side];
  return { ...corner, width, height };
}

function within([width, height]: Point, box: Box): Box {
  const clamp = (start: number, room: number) => Math.max(GAP, Math.min(start, room - GAP));
  return { ...box, x: clamp(box.x, width - box.width), y: clamp(box.y, height - box.height) };
}
