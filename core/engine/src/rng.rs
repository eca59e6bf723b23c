use glam::Vec2;
use rand_core::{Rng as _, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;

use crate::angle;

/// A run's only source of chance. It gives the same numbers on every target.
#[derive(Clone, Serialize)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::seed_from_u64(seed.into()))
    }

    /// From 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// A point spread evenly over a disc around the origin.
    pub fn in_disc(&mut self, radius: f32) -> Vec2 {
        angle::direction(self.fraction() * std::f32::consts::TAU) * self.fraction().sqrt() * radius
    }
}
