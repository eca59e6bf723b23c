export interface Scale {
  (value: number): number;
  /** Round values within it. */
  ticks: number[];
}

/** Maps the extent of some values onto a span of pixels, with ticks `gap` pixels and `finest` in value apart, or more. */
export function scale(values: number[], [from, to]: [number, number], gap = 70, finest = 0): Scale {
  const least = values.length > 0 ? Math.min(...values) : 0;
  const span = Math.max(...values, least) - least || 1;
  const rough = Math.max(finest, span / Math.max(2, Math.abs(to - from) / gap));
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = [Math.ceil(least / step - 1e-9), Math.floor((least + span) / step + 1e-9)];
  const ticks = Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step);
  return Object.assign((value: number) => from + ((value - least) / span) * (to - from), { ticks });
}

/** Pixels that a letter of a plot's label takes, on average. */
const LETTER = 6.7;

export const widthOf = (text: string) => text.length * LETTER;

/** SVG text has no ellipsis of its own. */
export function clipped(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${[...text].slice(0, Math.max(1, width / LETTER - 1)).join('')}…`;
}
