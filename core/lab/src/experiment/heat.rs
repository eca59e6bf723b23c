//! Where the competing agents spend their time.

use std::collections::BTreeMap;

use glam::Vec2;
use regroup_engine::run::Run;
use regroup_engine::view::{Floor, Tiling};
use serde::Serialize;

/// The distance between rows of hexagons, over that between columns.
const ROW_HEIGHT: f32 = 0.866_025_4;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct HeatMap {
    pub tiling: Tiling,
    /// Metres between the centres of neighbouring cells.
    pub pitch: f32,
    /// The centre of each cell that was visited, and its share of all the time.
    pub cells: Vec<(f32, f32, f64)>,
    pub walls: Vec<[(f32, f32); 2]>,
    pub bases: Vec<(String, f32, f32)>,
}

/// A game's floor, cut into cells: a heat map with nothing on it yet.
pub struct Ground(HeatMap);

/// How often anyone was seen in each cell, by its column and row.
#[derive(Clone, Default)]
pub struct Visits(BTreeMap<(i32, i32), u64>);

impl Ground {
    pub fn of(run: &Run) -> Self {
        let Floor { tiling, pitch, walls, bases } = run.floor();
        let teams: Vec<&String> = run.document().scenario().teams.keys().collect();
        Self(HeatMap {
            tiling,
            pitch,
            cells: Vec::new(),
            walls: walls.iter().map(|wall| wall.map(Into::into)).collect(),
            bases: bases.iter().map(|(team, at)| (teams[team.index()].clone(), at.x, at.y)).collect(),
        })
    }

    /// The cell whose centre is nearest.
    pub fn cell(&self, at: Vec2) -> (i32, i32) {
        let above = (at.y / self.centre((0, 1)).y).floor() as i32;
        let [a, b] = [above, above + 1]
            .map(|row| (((at.x - self.centre((0, row)).x) / self.0.pitch).round() as i32, row));
        if at.distance_squared(self.centre(a)) <= at.distance_squared(self.centre(b)) { a } else { b }
    }

    pub fn heat_map(self, visits: &Visits) -> HeatMap {
        let all: u64 = visits.0.values().sum();
        let share = |(&cell, &count): (&(i32, i32), &u64)| {
            (self.centre(cell).x, self.centre(cell).y, count as f64 / all as f64)
        };
        HeatMap { cells: visits.0.iter().map(share).collect(), ..self.0 }
    }

    fn centre(&self, (column, row): (i32, i32)) -> Vec2 {
        let (x, y) = (column as f32, row as f32);
        self.0.pitch
            * match self.0.tiling {
                Tiling::Square => Vec2::new(x, y),
                Tiling::Hexagon => Vec2::new(x + (row & 1) as f32 / 2.0, y * ROW_HEIGHT),
            }
    }
}

impl Visits {
    pub fn add(&mut self, cell: (i32, i32), count: u32) {
        *self.0.entry(cell).or_default() += u64::from(count);
    }

    /// Those of one run.
    pub fn listed(&self) -> Vec<(i32, i32, u32)> {
        self.0.iter().map(|(&(column, row), &count)| (column, row, count as u32)).collect()
    }
}
