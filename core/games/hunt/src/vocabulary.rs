//! The types in which the agents and coordinators of Treasure Hunt think.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_ai::goap::Condition;
use regroup_ai::teamwork::Vocabulary;
use serde::{Deserialize, Serialize};

use super::grounding::Binding;
use super::map::{Cell, DoorId, Doors, ItemId, PlateId, RoomId};
use super::perception::Sighting;
use super::words::{Noun, TeamGoalKind};

/// Treasure Hunt's types for teamwork.
#[derive(Clone, Debug, PartialEq)]
pub struct Heist;

impl Vocabulary for Heist {
    type Goal = TeamGoal;
    type Task = Task;
    type Binding = Binding;
    type Observation = Sighting;
    type Reason = Reason;

    fn kind(goal: &TeamGoal) -> &str {
        goal.kind.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamGoal {
    pub kind: TeamGoalKind,
    pub about: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub deed: Deed,
    /// The doors that its plan will open, so that its agent knows where to wait.
    pub via: Doors,
    /// The agent that it was made for, if the plan has worked out who goes where.
    pub only: Option<AgentId>,
}

/// One agent's goal, whether it comes from a commitment, a role or a script.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Take(ItemId),
    Unlock(DoorId),
    StandOn(PlateId),
    /// Get out of a room, if one is named, and out of anything locked. If an agent is named, only it can.
    Leave(Option<RoomId>, Option<AgentId>),
    GoTo(Target),
    /// Go to the agent of another task, which the order names.
    Escort,
    /// Get ready for a task that cannot start yet.
    WaitNear(Target),
    Revive(AgentId),
    Pursue(AgentId),
    Steal(ItemId),
    Open(DoorId),
    Scout(Cell),
    Stun(AgentId),
    Appear(AgentId),
    /// Run to this post.
    Flee(Cell),
    Attack(AgentId),
    Secure(ItemId),
    Patrol(Cell),
    KeepPost(Cell),
    Follow(AgentId),
    Command(AgentId),
    Challenge(AgentId, ItemId),
    Watch(Cell),
    /// From this thief, who was seen with this treasure.
    Escape(AgentId, ItemId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Target {
    Item(ItemId),
    Door(DoorId),
    Plate(PlateId),
    Agent(AgentId),
    Spot(Cell),
    /// Anywhere in the room that this tile is in.
    RoomOf(Cell),
    /// Anywhere outside this room from which the entrance can be reached.
    OutOf(Option<RoomId>),
    Entrance,
}

/// What an agent's planner reasons with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fact {
    /// Within reach of it.
    At(Target),
    /// A few steps from it.
    Near(Target),
    WayTo(Target),
    Has(ItemId),
    /// It lies somewhere, or on someone who is down.
    ForTaking(ItemId),
    Stolen(ItemId),
    /// It is nowhere that a thief could get it.
    Gone(ItemId),
    Unlocked(DoorId),
    Jammed(DoorId),
    On(PlateId),
    Up(AgentId),
    /// It was seen a moment ago, away from any post.
    Exposed(AgentId),
    SeenBy(AgentId),
    /// Too near the middle of its view to be missed.
    InFrontOf(AgentId),
    /// Subordinates have been sent after it.
    Marked(AgentId),
    /// Its team knows of the bounty.
    Offered(AgentId, ItemId),
}

/// One step of an agent's plan.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Go(Target),
    StandOn(PlateId),
    CarryOut(ItemId),
    /// Carry it to one's post.
    LockAway(ItemId),
    /// Get behind this agent, by a way that nobody is watching.
    Sneak(AgentId),
    /// Walk to where this agent is looking.
    Cross(AgentId),
    Do(Act),
}

/// What hands can do to the world.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    Take(ItemId),
    Unlock(DoorId),
    Revive(AgentId),
    Stun(AgentId),
    Catch(AgentId),
    Ram(AgentId),
    /// Send one's subordinates after this agent.
    Order(AgentId),
    Offer(AgentId, ItemId),
}

/// All that an agent does in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    /// The point to walk toward.
    pub toward: Option<Vec2>,
    /// As a multiple of its speed.
    pub pace: f32,
    /// Which way to look, if not the way it walks.
    pub face: Option<Vec2>,
    pub act: Option<Act>,
}

/// Why a task cannot be done, or a skeleton used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Unmet(Condition<Fact>),
    /// A skeleton's condition, as written.
    Condition(String),
    /// The goal has no such thing.
    Unbound(Noun),
    /// The task is for this agent alone.
    OnlyFor(AgentId),
    /// The agent has no action for its task.
    Unable,
}

impl Reason {
    pub fn lacks(fact: Fact) -> Self {
        Self::Unmet(Condition::is(fact))
    }

    pub fn jammed(door: DoorId) -> Self {
        Self::Unmet(Condition::not(Fact::Jammed(door)))
    }
}

impl Task {
    pub fn new(deed: Deed) -> Self {
        Self { deed, via: Doors::default(), only: None }
    }

    /// With the agent filled in, if it targets the agent of another task.
    pub fn deed_for(self, ward: Option<AgentId>) -> Deed {
        ward.map_or(self.deed, |ward| Deed::GoTo(Target::Agent(ward)))
    }
}

impl Deed {
    /// Whether it is done at leisure, and by no door that someone is holding for others.
    pub fn is_stroll(self) -> bool {
        matches!(self, Self::Scout(_) | Self::Patrol(_) | Self::Watch(_))
    }

    /// Whether a role's goal of this kind is to be maintained, not just achieved.
    pub fn is_held(self) -> bool {
        matches!(self, Self::Flee(_) | Self::KeepPost(_) | Self::Follow(_) | Self::Escape(..))
    }

    /// Where it is done.
    pub fn target(self) -> Option<Target> {
        Some(match self {
            Self::Take(item) | Self::Steal(item) | Self::Secure(item) => Target::Item(item),
            Self::Unlock(door) | Self::Open(door) => Target::Door(door),
            Self::StandOn(plate) => Target::Plate(plate),
            Self::Leave(room, _) => Target::OutOf(room),
            Self::GoTo(target) | Self::WaitNear(target) => target,
            Self::Revive(agent)
            | Self::Pursue(agent)
            | Self::Stun(agent)
            | Self::Appear(agent)
            | Self::Attack(agent)
            | Self::Follow(agent)
            | Self::Command(agent)
            | Self::Challenge(agent, _) => Target::Agent(agent),
            Self::Scout(cell)
            | Self::Flee(cell)
            | Self::Patrol(cell)
            | Self::KeepPost(cell)
            | Self::Watch(cell) => Target::Spot(cell),
            Self::Escape(..) => Target::Entrance,
            Self::Escort => return None,
        })
    }
}

impl Act {
    pub fn target(self) -> Target {
        match self {
            Self::Take(item) => Target::Item(item),
            Self::Unlock(door) => Target::Door(door),
            Self::Revive(agent)
            | Self::Stun(agent)
            | Self::Catch(agent)
            | Self::Ram(agent)
            | Self::Order(agent)
            | Self::Offer(agent, _) => Target::Agent(agent),
        }
    }
}
