//! The `[flags]` table.

use regroup_engine::scenario::{GameSetup, Named, Scenario};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The arena and the numbers of Capture the Flag.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct FlagsSetup {
    /// The teams that have a base: at the top, at the bottom left and at the bottom right.
    #[schemars(extend("x-heading" = "Arena"))]
    #[schemars(extend("x-restart" = true, "x-names" = "team"))]
    pub bases: Vec<String>,
    /// Metres along one side of the hexagon.
    #[schemars(range(min = 5, max = 1000))]
    #[schemars(extend("x-restart" = true))]
    pub side: f32,
    /// Metres from the centre to each base.
    #[schemars(range(min = 1, max = 1000))]
    #[schemars(extend("x-restart" = true))]
    pub base_distance: f32,
    /// Metres from the centre to each resource node.
    #[schemars(range(min = 0, max = 1000))]
    #[schemars(extend("x-restart" = true))]
    pub node_distance: f32,
    /// Metres from the middle of a base to its edge.
    #[schemars(range(min = 1, max = 200))]
    #[schemars(extend("x-restart" = true))]
    pub base_radius: f32,
    /// How many flags stand in each base at the start.
    #[schemars(range(min = 0, max = 1000))]
    #[schemars(extend("x-restart" = true))]
    pub flags_per_base: u32,
    /// How many flags must stand in a team's base for it to win: more than it starts with.
    #[schemars(range(min = 1, max = 3000))]
    pub flags_to_win: u32,
    /// Pillars that stop agents and bullets: metres to the right of the centre, below it, and in radius. Each stands
    /// three times, turned about the centre, so that every team has the same.
    #[schemars(extend("x-restart" = true))]
    pub cover: Named<[f32; 3]>,

    /// Where a team or an agent spawns, if not at its base: metres to the right of the centre, and below it.
    pub starts: Named<[f32; 2]>,
    /// Metres from its base within which an agent spawns. One without a base spawns around the centre.
    #[schemars(range(min = 0, max = 1000))]
    #[schemars(extend("x-heading" = "Agents"))]
    pub spawn_radius: f32,
    /// Seconds for which an agent stays dead at the start of the game.
    #[schemars(range(min = 0.1, max = 3600))]
    pub respawn_time: f32,
    /// Seconds added to that for each second played.
    #[schemars(range(min = 0, max = 10))]
    pub respawn_growth: f32,
    /// Metres from the middle of an agent to its edge.
    #[schemars(range(min = 0.1, max = 2))]
    pub body_radius: f32,
    /// Metres within which one can take, plant, collect or deliver.
    #[schemars(range(min = 0.5, max = 10))]
    pub reach: f32,
    /// Seconds, on average, after which an agent thinks again about its goal.
    #[schemars(range(min = 0.03, max = 10))]
    pub reaction_time: f32,

    /// Whether a weapon also harms its user's teammates when they are in its way.
    pub friendly_fire: bool,
    /// The health that a bullet takes.
    #[schemars(range(min = 0, max = 10000))]
    #[schemars(extend("x-heading" = "Bullets"))]
    pub bullet_damage: f32,
    /// Metres a second that a bullet flies.
    #[schemars(range(min = 1, max = 200))]
    pub bullet_speed: f32,
    /// Metres that a bullet flies.
    #[schemars(range(min = 1, max = 200))]
    pub bullet_range: f32,
    /// Seconds between two shots.
    #[schemars(range(min = 0.1, max = 600))]
    pub bullet_reload: f32,
    /// The health that a charge takes.
    #[schemars(range(min = 0, max = 10000))]
    #[schemars(extend("x-heading" = "Charges"))]
    pub charge_damage: f32,
    /// Metres a second during a charge.
    #[schemars(range(min = 1, max = 200))]
    pub charge_speed: f32,
    /// Metres that a charge covers.
    #[schemars(range(min = 1, max = 200))]
    pub charge_range: f32,
    /// Seconds between two charges.
    #[schemars(range(min = 0.1, max = 600))]
    pub charge_reload: f32,
    /// The health that a mine takes.
    #[schemars(range(min = 0, max = 10000))]
    #[schemars(extend("x-heading" = "Mines"))]
    pub mine_damage: f32,
    /// Metres within which an opponent must be for a mine to be worth laying.
    #[schemars(range(min = 1, max = 200))]
    pub mine_range: f32,
    /// Metres from a mine at which an opponent sets it off.
    #[schemars(range(min = 0.1, max = 10))]
    pub mine_radius: f32,
    /// Seconds for which a mine lies.
    #[schemars(range(min = 1, max = 600))]
    pub mine_life: f32,
    /// Seconds between two mines.
    #[schemars(range(min = 0.1, max = 600))]
    pub mine_reload: f32,
    /// Metres from its ward at which a shield stands, on the side of the centre.
    #[schemars(range(min = 0.5, max = 10))]
    #[schemars(extend("x-heading" = "Shields"))]
    pub shield_distance: f32,

    /// Seconds that a resource takes to regrow.
    #[schemars(range(min = 0.1, max = 600))]
    #[schemars(extend("x-heading" = "Providers"))]
    pub regrow_time: f32,
    /// The health that a delivery gives to each member of the team.
    #[schemars(range(min = 0, max = 10000))]
    pub healing: f32,
    /// How many deliveries a team must be ahead of the last to make a provider its teammate.
    #[schemars(range(min = 1, max = 100))]
    pub allegiance_threshold: u32,

    /// Metres from the centre to the edge of the safe zone, which is there while someone referees.
    #[schemars(range(min = 1, max = 1000))]
    pub safe_radius: f32,
    /// Seconds for which an agent is sent off.
    #[schemars(range(min = 0.1, max = 3600))]
    pub send_off_time: f32,
    /// Metres within which an armed agent makes a spectator flee.
    #[schemars(range(min = 0, max = 200))]
    pub scare_distance: f32,
    /// Seconds between a challenger's paying one bounty and posting the next.
    #[schemars(range(min = 0, max = 3600))]
    pub bounty_pause: f32,
}

impl FlagsSetup {
    pub fn of(scenario: &Scenario) -> &Self {
        scenario.setup.get()
    }
}

impl GameSetup for FlagsSetup {
    fn believed_things(&self) -> (usize, Option<&'static str>) {
        (self.bases.len() * self.flags_per_base as usize, Some("flags.flags_per_base"))
    }
}

impl Default for FlagsSetup {
    fn default() -> Self {
        Self {
            bases: ["red", "green", "blue"].map(str::to_owned).into(),
            side: 20.0,
            base_distance: 14.7,
            node_distance: 14.7,
            base_radius: 4.0,
            flags_per_base: 3,
            flags_to_win: 5,
            cover: Named::new(),
            starts: Named::new(),
            spawn_radius: 2.5,
            respawn_time: 2.0,
            respawn_growth: 0.05,
            body_radius: 0.5,
            reach: 1.2,
            reaction_time: 0.4,
            friendly_fire: false,
            bullet_damage: 25.0,
            bullet_speed: 30.0,
            bullet_range: 40.0,
            bullet_reload: 1.0,
            charge_damage: 50.0,
            charge_speed: 50.0,
            charge_range: 5.0,
            charge_reload: 10.0,
            mine_damage: 50.0,
            mine_range: 10.0,
            mine_radius: 1.2,
            mine_life: 30.0,
            mine_reload: 7.0,
            shield_distance: 1.1,
            regrow_time: 2.5,
            healing: 25.0,
            allegiance_threshold: 1,
            safe_radius: 5.0,
            send_off_time: 8.0,
            scare_distance: 4.0,
            bounty_pause: 10.0,
        }
    }
}
