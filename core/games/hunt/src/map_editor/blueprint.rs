//! What the map editor shows over the stage. Places are columns and rows.

use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Blueprint {
    pub size: [usize; 2],
    pub exit: [i16; 2],
    /// From each key to the middle of each door that it opens. The stage draws those of plates itself.
    pub key_wires: Vec<[[f32; 2]; 2]>,
    /// The floor that nobody can get to from the exit, in strips: each by its first tile and its last.
    pub out_of_reach: Vec<[[i16; 2]; 2]>,
    pub warnings: Vec<Warning>,
    /// The kinds of agent that can be added.
    pub recruits: Vec<Recruit>,
}

/// Something that can be played, but is probably not what its maker meant.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Warning {
    pub text: String,
    pub at: Option<[i16; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Recruit {
    pub team: String,
    pub kind: String,
}

/// Where a stroke would take effect.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Aim {
    /// Its ends, moved to the walls or the things that they are near.
    pub from: [i16; 2],
    pub to: [i16; 2],
    /// What lies at its end, in a word or two.
    pub under: String,
}
