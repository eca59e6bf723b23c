import { toToml } from '@/engine/changes';
import type { Setting } from '@/engine/types';
import { wording } from '@/wording';

/** The core's bound for a number that states none. */
const UNBOUNDED = 1e9;

/** A setting's range, its default and whether it needs a restart, as sentences. */
export function factsOf({ shape, default: usual, needs_restart }: Setting): string {
  const words = wording.editors;
  const number = shape.kind === 'named' ? shape.of.shape : shape;
  const facts = [
    number.kind === 'number' &&
      number.most < UNBOUNDED &&
      words.range(number.least, number.most, number.unit),
    usual !== null && words.usual(toToml(usual)),
    needs_restart && words.restarts,
  ];
  return facts.filter(Boolean).join(' ');
}
