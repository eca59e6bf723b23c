import { core } from './module';

/** A tick as minutes and seconds. */
export function timeOf(tick: number): string {
  const seconds = Math.floor(tick / core.ticksPerSecond());
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The same with tenths of a second, to tell moments apart. */
export function exactTimeOf(tick: number): string {
  return `${timeOf(tick)}.${Math.floor((tick * 10) / core.ticksPerSecond()) % 10}`;
}
