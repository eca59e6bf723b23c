// The values that the form proposes for a setting, and reads from its fields.

import { toToml } from '@/engine/changes';
import type { Knob } from './settings';

const STEPS = 5;

/** A change's value without the quotes of a plain word. */
export function bare(value: string | null): string {
  return value?.replace(/^(["'])([\p{L}-]+)\1$/u, '$2') ?? '';
}

/** A value that makes a difference. */
export function otherValue(knob: Knob): string {
  return sweepOf(knob).findLast((value) => value !== knob.value) ?? knob.value;
}

/** Every choice, or else a short range of numbers: the whole of a share, and otherwise around the present one. */
export function sweepOf({ number, offers, value }: Knob): string[] {
  if (!number) return offers?.map(({ name }) => name) ?? [value];
  const step = number.most <= 1 ? 0.2 : (Number(value) || 2) / 2;
  const values = Array.from({ length: STEPS }, (_, place) => place * step);
  const rounded = values.map((value) => (number.whole ? Math.round(value) : Number(value.toPrecision(6))));
  return [...new Set(rounded.filter((value) => value >= number.least && value <= number.most).map(written))];
}

/** Splits a typed list at its commas, but not at those inside quotes or brackets. */
export function splitValues(text: string): string[] {
  const values = text.match(/(?:"[^"]*"|\[[^\]]*\]|\{[^}]*\}|[^,])+/g) ?? [];
  return values.map((value) => value.trim()).filter(Boolean);
}

export function written(value: unknown): string {
  return typeof value === 'string' ? value : toToml(value);
}
