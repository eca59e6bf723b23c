import type { Line } from '@/engine/types';
import { claim } from '../claim';
import { causeOf } from './cause';

/** Seconds that a line is kept against those of no more weight, by its own weight. */
const HOLD = [0, 2, 2.5, 4];
/** Seconds after which a line is old news, and for which one may still bring another about. */
const FRESH = 6;
/** Seconds of the log that `narrate` needs. */
export const MEMORY = 2 * FRESH;

/** What the stage says. */
export interface Telling {
  line: Line;
  /** What brought the line about, if that has had no turn of its own. It is told first. */
  cause?: Line;
  /** The tick from which it has been shown. */
  since: number;
  /** The recent lines that have been told, these among them. */
  told: Line[];
}

/**
 * What to say at tick `now`, given the log up to then and what was said `before`. It returns `before` itself
 * while that stays. `second` is the ticks that pass in a second of reading.
 */
export function narrate(
  log: Line[],
  before: Telling | undefined,
  now: number,
  second: number,
): Telling | undefined {
  const worthy = log.filter((line) => line.weight > 0);
  const freshAt = (tick: number) => (line: Line) => line.tick >= tick - FRESH * second;
  const fresh = worthy.filter(freshAt(now));
  const shown = before && fresh.includes(before.line) ? before : undefined;
  const newer = fresh.slice(shown ? fresh.indexOf(shown.line) + 1 : 0);

  // Whoever has just done something is looking for its effect, and no longer reading.
  const isHeld =
    shown &&
    now < shown.since + (HOLD[shown.line.weight] ?? 0) * second &&
    !newer.some((line) => line.knower === 'person');
  const rivals = isHeld ? newer.filter((line) => claim(line) > claim(shown.line)) : newer;
  const line = rivals.toSorted((a, b) => claim(a) - claim(b)).at(-1);
  if (!line) return shown;

  const told = (before?.told ?? []).filter((own) => worthy.includes(own));
  const isChange = line.regroups || line.topic === 'plan';
  const behind = causeOf(line, worthy.slice(0, worthy.indexOf(line)).filter(freshAt(line.tick)));
  const cause = isChange && behind && !told.includes(behind) ? behind : undefined;
  return { line, cause, since: now, told: told.concat(cause ?? [], line) };
}
