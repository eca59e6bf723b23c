//! What one measure's results come to: the one claim that a headline may make.

use serde::Serialize;

use super::statistics::Difference;
use super::{ArmReport, Curve, CurvePoint};

/// With fewer games, or pairs of games, an interval says little.
const ENOUGH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Conclusion {
    pub claim: Claim,
    /// The arm that it is about, and the one that this is compared with. Along a curve, the highest and the lowest.
    pub arm: usize,
    pub other: usize,
    /// The mean of `arm` less `other`, over the `pairs` of games that share a seed.
    pub gap: f64,
    pub pairs: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    NoValues,
    TooFew,
    // Of the only arm.
    Constant,
    Typical,
    // Among variants.
    Same,
    Alike,
    Differs,
    // Along a sweep.
    Flat,
    Rises,
    Falls,
    Peaks,
}

impl Conclusion {
    /// `compare` gives one arm less another, seed by seed.
    pub(super) fn of(
        arms: &[ArmReport],
        curves: &[Curve],
        compare: &dyn Fn(usize, usize) -> Option<Difference>,
    ) -> Self {
        let found = match arms {
            _ if arms.iter().all(|arm| arm.distribution.is_none()) => Some(Self::bare(Claim::NoValues)),
            [only] => Self::of_one(only),
            _ if curves.iter().any(Curve::is_swept) => Self::along(curves, arms, compare),
            _ => Self::among(arms),
        };
        found.unwrap_or(Self::bare(Claim::TooFew))
    }

    fn of_one(arm: &ArmReport) -> Option<Self> {
        let own = arm.distribution.as_ref().filter(|own| own.count >= ENOUGH)?;
        // A team that has won every game so far may still lose one, as the interval of its rate says.
        let is_constant = own.min == own.max && own.mean.high - own.mean.low < 1e-6;
        Some(Self::bare(if is_constant { Claim::Constant } else { Claim::Typical }))
    }

    /// The largest difference from a baseline that is clear, or else the largest.
    fn among(arms: &[ArmReport]) -> Option<Self> {
        let (mut largest, mut all_same) = (None, true);
        for (arm, report) in arms.iter().enumerate() {
            let Some(own) = report.difference.as_ref().filter(|own| own.pairs >= ENOUGH) else { continue };
            all_same &= own.same == own.pairs;
            let claim = if own.is_clear(arms.len() - 1) { Claim::Differs } else { Claim::Alike };
            Self::between(arm, own, claim).keep_if_stronger(&mut largest);
        }
        largest.map(|largest| if all_same { Self { claim: Claim::Same, ..largest } } else { largest })
    }

    /// The same for the gap between each curve's highest and lowest point. The results have picked those two,
    /// so every pair that they could have picked counts as a comparison.
    fn along(
        curves: &[Curve],
        arms: &[ArmReport],
        compare: &dyn Fn(usize, usize) -> Option<Difference>,
    ) -> Option<Self> {
        let (swept, mut largest) = (|| curves.iter().filter(|curve| curve.is_swept()), None);
        let comparisons = swept().map(|curve| curve.points.len() * (curve.points.len() - 1) / 2).sum();
        let mean = |point: &CurvePoint| {
            arms[point.arm].distribution.as_ref().filter(|own| own.count >= ENOUGH).map(|own| own.mean.value)
        };
        for Curve { points, .. } in swept() {
            let Some((low, high)) = extremes(points, &mean) else { continue };
            let Some(own) = compare(high.arm, low.arm).filter(|own| own.pairs >= ENOUGH) else { continue };
            let ends =
                extremes(points, &|point| point.x).filter(|_| points.iter().all(|own| own.x.is_some()));
            let claim = match ends.map(|(first, last)| (mean(first), mean(last))) {
                _ if own.mean.value <= 0.0 || !own.is_clear(comparisons) => Claim::Flat,
                Some(ends) if ends == (mean(low), mean(high)) => Claim::Rises,
                Some(ends) if ends == (mean(high), mean(low)) => Claim::Falls,
                _ => Claim::Peaks,
            };
            Self::between(high.arm, &own, claim).keep_if_stronger(&mut largest);
        }
        largest
    }

    fn bare(claim: Claim) -> Self {
        Self { claim, arm: 0, other: 0, gap: 0.0, pairs: 0 }
    }

    fn between(arm: usize, difference: &Difference, claim: Claim) -> Self {
        Self { claim, arm, other: difference.baseline, gap: difference.mean.value, pairs: difference.pairs }
    }

    fn keep_if_stronger(self, strongest: &mut Option<Self>) {
        let strength = |own: Self| (!matches!(own.claim, Claim::Alike | Claim::Flat), own.gap.abs());
        if strongest.is_none_or(|other| strength(self) > strength(other)) {
            *strongest = Some(self);
        }
    }
}

/// The first point with the lowest value and the last with the highest, if two have a value.
fn extremes<'a>(
    points: &'a [CurvePoint],
    value: &dyn Fn(&CurvePoint) -> Option<f64>,
) -> Option<(&'a CurvePoint, &'a CurvePoint)> {
    let known = || points.iter().filter(|point| value(point).is_some());
    let low = known().reduce(|low, own| if value(own) < value(low) { own } else { low })?;
    let high = known().reduce(|high, own| if value(own) >= value(high) { own } else { high })?;
    (low.arm != high.arm).then_some((low, high))
}
