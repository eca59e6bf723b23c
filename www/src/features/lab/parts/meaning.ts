// What the results come to, as a headline and a sentence or two. The statistics are the core's.

import type { Curve, Design, Measure, Report } from '@/engine/types';
import { amount, differenceUnit, interval, words as lab } from '@/wording/lab';

const words = lab.meaning;
/** With fewer games an interval says little. */
const ENOUGH = 10;
const SIGNIFICANCE = 0.05;

interface Meaning {
  headline: string;
  detail: string;
}

/** `swept` is the name of the setting along the curves. */
export function meaningOf(report: Report, design: Design, measure: Measure, swept: string): Meaning {
  const counts = report.arms.map(({ distribution }) => distribution?.count ?? 0);
  if (counts.every((count) => count === 0)) return { headline: words.nothing(measure.label), detail: '' };
  const meaning =
    report.arms.length === 1
      ? ofOne(report, measure)
      : report.curves.some(({ points }) => points.length > 1)
        ? ofCurves(report, measure, swept)
        : ofDifferences(report, design, measure);
  return meaning ?? { headline: words.tooFew(measure.label), detail: '' };
}

export const isRate = ({ key }: Measure) => key.startsWith('wins_');

function ofOne({ arms: [arm] }: Report, measure: Measure): Meaning | undefined {
  if (!arm?.distribution || arm.distribution.count < ENOUGH) return;
  const { label, unit } = measure;
  const { count, mean, quartiles, min, max } = arm.distribution;
  if (min === max && !isRate(measure))
    return { headline: words.constant(label, amount(min, unit), count), detail: '' };
  const middle = interval({ value: 0, low: quartiles[0], high: quartiles[1] }, unit);
  return {
    headline: words.typical(label, amount(mean.value, unit)),
    detail: isRate(measure)
      ? words.likely(count, interval(mean, unit))
      : words.spread(count, middle, interval(mean, unit)),
  };
}

/** Tells of the largest difference that is clear, or else the largest. The more are made, the clearer it must be. */
function ofDifferences({ arms }: Report, design: Design, { label, unit }: Measure): Meaning | undefined {
  const all = arms.flatMap(({ difference, distribution }, arm) => {
    const baseline = difference && arms[difference.baseline]?.distribution;
    if (!distribution || !baseline || difference.pairs < ENOUGH) return [];
    const { mean, p } = difference;
    const isClear = (mean.low > 0 || mean.high < 0) && (p ?? 0) * (arms.length - 1) < SIGNIFICANCE;
    return [
      { arm, difference, isClear, size: Math.abs(mean.value), own: distribution.mean, other: baseline.mean },
    ];
  });
  const [largest] = all.toSorted((a, b) => Number(b.isClear) - Number(a.isClear) || b.size - a.size);
  if (!largest) return;
  const { arm, difference, isClear, size, own, other } = largest;
  const name = (arm: number) => design.arms[arm]?.label ?? '';
  const means = words.against(
    name(arm),
    amount(own.value, unit),
    name(difference.baseline),
    amount(other.value, unit),
  );
  if (all.every(({ difference }) => difference.same === difference.pairs)) {
    return { headline: words.same(label), detail: means };
  }
  if (!isClear)
    return { headline: words.alike(label), detail: `${means} ${words.maybeChance(difference.pairs)}` };
  const by = amount(size, differenceUnit(unit));
  return {
    headline: words.differs(label, by, difference.mean.value < 0, name(arm)),
    detail: `${means} ${words.notChance(difference.pairs)}`,
  };
}

/** Tells of the curve that changes most. Its change is clear if the intervals at its extremes are apart. */
function ofCurves({ arms, curves }: Report, { label, unit }: Measure, swept: string): Meaning | undefined {
  const extremes = ({ label, points }: Curve) => {
    const known = points.flatMap(({ arm, label, x, y }) =>
      y && (arms[arm]?.distribution?.count ?? 0) >= ENOUGH ? [{ label, x: x ?? Number.NaN, ...y }] : [],
    );
    const [low, ...higher] = known.toSorted((a, b) => a.value - b.value);
    const high = higher.at(-1);
    return low && high
      ? [{ label, low, high, rise: high.value - low.value, isClear: high.low > low.high }]
      : [];
  };
  const all = curves.flatMap(extremes);
  const [steepest] = all.toSorted((a, b) => Number(b.isClear) - Number(a.isClear) || b.rise - a.rise);
  if (!steepest) return;
  const { low, high, isClear } = steepest;
  const [least, most] = [amount(low.value, unit), amount(high.value, unit)];
  const which = curves.length > 1 ? ` ${words.steepest(steepest.label)}` : '';
  if (!isClear) return { headline: words.flat(label, swept), detail: words.within(least, most) + which };
  const places = curves[0]?.points.map(({ x }) => x ?? Number.NaN) ?? [];
  const isTrend = Math.abs(high.x - low.x) === Math.max(...places) - Math.min(...places);
  return {
    headline: isTrend ? words.trend(label, high.x < low.x, swept) : words.peak(label, swept, high.label),
    detail: words.range(most, high.label, least, low.label) + which,
  };
}
