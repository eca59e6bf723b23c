use glam::Vec2;
use regroup_ai::{AgentId, TeamId, Tick};

/// How long a spark stays in the scene.
pub const SPARK_LIFE: Tick = 18;

/// A hexagon around the origin, with corners to the left and right and flat sides at the top and bottom.
#[derive(Clone, Debug, PartialEq)]
pub struct FlagsBoard {
    pub side: f32,
    pub bases: Vec<(TeamId, Vec2)>,
    pub base_radius: f32,
    pub nodes: Vec<Vec2>,
    pub cover: Vec<Pillar>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pillar {
    pub at: Vec2,
    pub radius: f32,
}

#[derive(Clone, Debug, Default)]
pub struct FlagsScene {
    /// In the order of the scene's figures.
    pub fighters: Vec<Fighter>,
    pub flags: Vec<FlagView>,
    pub bullets: Vec<BulletView>,
    pub mines: Vec<(TeamId, Vec2)>,
    /// How far each of the board's nodes has regrown, from 0 to 1. Empty if nobody collects.
    pub resources: Vec<f32>,
    /// What has just happened somewhere, for a brief effect.
    pub sparks: Vec<Spark>,
    pub fallen: Vec<Fallen>,
    /// The radius of the safe zone around the origin, while someone referees.
    pub safe_zone: Option<f32>,
    pub badges: Vec<(AgentId, Badge)>,
}

/// An agent who waits to respawn.
#[derive(Clone, Copy, Debug)]
pub struct Fallen {
    pub agent: AgentId,
    /// From 0 to 1.
    pub waited: f32,
    pub seconds_left: f32,
}

/// What sets an agent apart just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Badge {
    Vip {
        escort: Option<AgentId>,
    },
    Referee,
    /// A referee is after it.
    Booked,
    /// There is a bounty on it.
    Wanted,
    Cheering,
}

#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    /// From 0 to 1.
    pub health: f32,
    /// How far its weapon has reloaded, from 0 to 1. None if it has none.
    pub ready: Option<f32>,
    /// Metres that its weapon reaches.
    pub range: f32,
    pub charging: bool,
    pub carries_resource: bool,
    /// A provider's colour: its allegiance to the three bases as red, green and blue, each from 0 to 1.
    pub allegiance: Option<[f32; 3]>,
}

#[derive(Clone, Copy, Debug)]
pub struct FlagView {
    /// The team that had it at the start, whose colour it keeps.
    pub origin: TeamId,
    pub at: Vec2,
    pub carrier: Option<AgentId>,
}

#[derive(Clone, Copy, Debug)]
pub struct BulletView {
    pub team: TeamId,
    pub at: Vec2,
    pub was: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Spark {
    pub kind: SparkKind,
    /// To whom it happened, or whose bullet was spent.
    pub agent: AgentId,
    pub at: Vec2,
    /// From 0 when it happened to 1 when it has faded.
    pub age: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SparkKind {
    /// It took this share of the agent's full health.
    Hit {
        share: f32,
    },
    Absorbed,
    /// A bullet has met cover, or flown its range.
    Spent,
    Healed,
    Died,
    Respawned,
    /// It has planted a flag.
    Scored,
    /// It has changed sides.
    Turned,
}
