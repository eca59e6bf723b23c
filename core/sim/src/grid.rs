//! Finds what is near a place without looking at everything.

use glam::Vec2;
use regroup_ai::TeamId;

/// About how many things share a cell.
const CELL_LOAD: f32 = 4.0;

/// A grid for each team, so that a crowd of friends never stands between a search and the nearest opponent.
#[derive(Clone)]
pub struct Grids<T>(Vec<Grid<T>>);

/// Square cells over just the area that its things cover.
#[derive(Clone)]
struct Grid<T> {
    /// In the order of their cells, row by row.
    things: Vec<(Vec2, T)>,
    /// Where each cell begins in `things`, and where the last one ends.
    starts: Vec<usize>,
    low: Vec2,
    high: Vec2,
    /// Cells along each edge.
    columns: usize,
    cells_per_metre: f32,
}

impl<T> Default for Grids<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Grids<T> {
    pub fn refill(&mut self, teams: usize, things: impl Iterator<Item = (TeamId, Vec2, T)>) {
        self.0.resize_with(teams, Grid::empty);
        self.0.iter_mut().for_each(|grid| grid.things.clear());
        things.for_each(|(team, at, thing)| self.0[team.index()].things.push((at, thing)));
        self.0.iter_mut().for_each(Grid::arrange);
    }

    /// Visits everything within `radius`, with its place.
    pub fn within(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(Vec2, T)) {
        self.0.iter().for_each(|grid| grid.within(centre, radius, &mut visit));
    }

    /// The nearest `few` of each team within `range`, with their distances.
    pub fn nearest(&self, centre: Vec2, range: f32, few: usize) -> Vec<(f32, T)> {
        let mut found = Vec::with_capacity(few * self.0.len());
        self.0.iter().for_each(|grid| grid.nearest(centre, range, few, &mut found));
        found
    }
}

impl<T: Copy> Grid<T> {
    fn empty() -> Self {
        let (low, high) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
        Self { things: Vec::new(), starts: Vec::new(), low, high, columns: 1, cells_per_metre: 1.0 }
    }

    fn arrange(&mut self) {
        let mut things = std::mem::take(&mut self.things);
        self.low = things.iter().fold(Vec2::INFINITY, |low, thing| low.min(thing.0));
        self.high = things.iter().fold(Vec2::NEG_INFINITY, |high, thing| high.max(thing.0));
        self.columns = ((things.len() as f32 / CELL_LOAD).sqrt() as usize).max(1);
        self.cells_per_metre = self.columns as f32 / (self.high - self.low).max_element().max(1.0);
        self.starts.clear();
        if self.columns > 1 {
            things.sort_by_cached_key(|thing| self.number(self.cell(thing.0)));
            for (place, thing) in things.iter().enumerate() {
                self.starts.resize(self.number(self.cell(thing.0)) + 1, place);
            }
            self.starts.resize(self.columns * self.columns + 1, things.len());
        }
        self.things = things;
    }

    fn cell(&self, point: Vec2) -> [usize; 2] {
        ((point - self.low) * self.cells_per_metre)
            .to_array()
            .map(|cells| (cells as usize).min(self.columns - 1))
    }

    fn number(&self, [column, row]: [usize; 2]) -> usize {
        row * self.columns + column
    }

    fn within(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(Vec2, T)) {
        let mut scan = |things: &[(Vec2, T)]| {
            let near = things.iter().filter(|thing| thing.0.distance_squared(centre) <= radius * radius);
            near.for_each(|&(at, thing)| visit(at, thing));
        };
        if self.columns == 1 {
            scan(&self.things);
        } else if self.gap_to(centre) <= radius {
            let ([left, top], [right, bottom]) = (self.cell(centre - radius), self.cell(centre + radius));
            for row in top..=bottom {
                let (first, last) = (self.number([left, row]), self.number([right, row]));
                scan(&self.things[self.starts[first]..self.starts[last + 1]]);
            }
        }
    }

    /// Looks in ever wider circles until one holds enough.
    fn nearest(&self, centre: Vec2, range: f32, few: usize, found: &mut Vec<(f32, T)>) {
        let before = found.len();
        let mut margin = if self.columns == 1 { range } else { 1.0 / self.cells_per_metre };
        loop {
            let radius = range.min(self.gap_to(centre) + margin);
            self.within(centre, radius, |at, thing| {
                let distance = at.distance(centre);
                let rank = found[before..].iter().take_while(|nearer| nearer.0 <= distance).count();
                if rank < few {
                    found.truncate(before + few - 1);
                    found.insert(before + rank, (distance, thing));
                }
            });
            if found.len() - before >= few.min(self.things.len()) || radius >= range {
                break;
            }
            found.truncate(before);
            margin *= 2.0;
        }
    }

    fn gap_to(&self, point: Vec2) -> f32 {
        (self.low - point).max(point - self.high).max(Vec2::ZERO).length()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn point(extent: f32) -> impl Strategy<Value = Vec2> {
        (-extent..extent, -extent..extent).prop_map(Vec2::from)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn finds_what_looking_at_everything_finds(
            points in prop::collection::vec(point(30.0), 0..200),
            centre in point(80.0),
            range in prop_oneof![0.0..60.0_f32, Just(f32::INFINITY)],
        ) {
            let mut grids = Grids::default();
            grids.refill(2, points.iter().enumerate().map(|(number, &at)| (TeamId(1), at, number)));
            let mut expected: Vec<_> = points.iter().map(|at| at.distance(centre)).zip(0..).collect();
            expected.retain(|&(distance, _)| distance <= range);

            let mut within = Vec::new();
            grids.within(centre, range, |at, number| within.push((at.distance(centre), number)));
            within.sort_by_key(|&(_, number)| number);
            prop_assert_eq!(&within, &expected);

            expected.sort_by(|a, b| a.0.total_cmp(&b.0));
            expected.truncate(3);
            prop_assert_eq!(grids.nearest(centre, range, 3), expected);
        }
    }
}
