//! The words of Treasure Hunt: those that scenarios use, and those in which agents and coordinators think.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_ai::goap::Condition;
use regroup_ai::teamwork::Vocabulary;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::grounding::Binding;
use super::map::{Cell, DoorId, Doors, ItemId, PlateId, RoomId};
use super::perception::Sighting;
use crate::catalog::{self, Catalog, Word, words};

words! {
    /// What a type can do.
    Skill {
        /// Walk.
        Go,
        /// Pick up a key.
        TakeKey,
        /// Pick up a treasure.
        TakeTreasure,
        /// Open a door with its key.
        Unlock,
        /// Keep a plate pressed.
        StandOn,
        /// Wake a stunned teammate.
        Revive,
        /// Run after an opposed guard, and catch them.
        Pursue,
        /// Stun an opponent from outside their field of vision.
        Stun,
        /// Run into an opponent and knock them down, whether or not they see it coming.
        Ram,
        /// Send one's subordinates after someone.
        Order,
        /// Promise someone a treasure's bounty.
        Offer,
        /// Carry treasures to safety at one's post. Whoever can is a guard, and steals nothing.
        Secure,
    }

    /// What a role can give. In a coordinated team, the first four are the coordinator's business.
    RoleGoal {
        /// Take a treasure and carry it out of its room.
        Steal,
        /// Fetch a key and unlock its door.
        Open,
        /// Chase a guard who is in sight.
        Pursue,
        /// Wake a teammate who was seen stunned.
        Revive,
        /// Wander, and look around.
        Scout,
        /// Run to one's post on being seen.
        Flee,
        /// Put someone who was seen lately out of action, by stunning or by ramming.
        Attack,
        /// Take what a stunned thief holds: keep a key, and carry a treasure to one's post.
        Secure,
        /// Walk from one door, key or treasure to another.
        Patrol,
        /// Go back to where it started, and stay there.
        KeepPost,
        /// Stay near someone who can give orders.
        Follow,
        /// Go after whoever an order names: attack an opponent, and stay with anyone else.
        Obey,
        /// Order its subordinates after someone in sight.
        Command,
        /// Offer someone in sight the bounty on a treasure.
        Challenge,
        /// Stroll around the nearest treasure.
        Watch,
        /// Run for the entrance on seeing someone with a treasure.
        Escape,
    }

    /// What a team can pursue.
    TeamGoalKind {
        /// Get a treasure out of its room.
        Steal,
        /// Let out a teammate who is locked in.
        Free,
        /// Chase a guard.
        Pursue,
        /// Wake a teammate.
        Revive,
    }

    /// What a script can have an agent do about someone.
    ScriptGoal {
        /// Sneak up and stun them.
        Stun,
        /// Step into their view.
        Appear,
        /// Go back to its own post.
        Return,
    }

    /// What a skeleton's task can do.
    Verb {
        /// Pick it up.
        Take,
        /// Open it with its key, which the agent must be carrying.
        Unlock,
        /// Press it. Hold the task to keep the door open.
        StandOn,
        /// Get out, to where the entrance can be reached.
        Leave,
        /// Walk there. Hold the task to stay near.
        GoTo,
    }

    /// What a team goal binds.
    Noun {
        Treasure,
        Key,
        Door,
        Plate,
        Room,
    }

    /// What a rule can ask of a treasure or an agent.
    State {
        /// There is a way to it from the entrance.
        Open,
        /// A locked door with a key leads to it.
        KeyDoor,
        /// A door with plates leads to it.
        PlateDoor,
        /// The treasure is believed to be there for the taking.
        InPlay,
        /// The agent was seen stunned, or has fallen silent and not been seen up since.
        Down,
        /// The agent was seen a moment ago.
        Seen,
        /// The agent is a guard, safe at their post.
        AtPost,
        /// The agent is on its feet, and has no way to the entrance.
        LockedIn,
        /// The agent has a task in a plan.
        Committed,
        /// The agent has a key or a treasure.
        Carrying,
    }
}

impl RoleGoal {
    /// Whether a coordinator decides on it, for an agent that has one.
    pub fn is_team_business(self) -> bool {
        matches!(self, Self::Steal | Self::Open | Self::Pursue | Self::Revive)
    }
}

impl Verb {
    fn targets(self) -> &'static [Noun] {
        match self {
            Self::Take => &[Noun::Treasure, Noun::Key],
            Self::Unlock => &[Noun::Door],
            Self::StandOn => &[Noun::Plate],
            Self::Leave => &[Noun::Room],
            Self::GoTo => &[Noun::Treasure, Noun::Key, Noun::Door, Noun::Plate],
        }
    }
}

pub fn catalog() -> Catalog {
    let verb = |verb: Verb| {
        let Word { name, meaning } = Word::of(verb);
        let targets = verb.targets().iter().map(Into::into).collect();
        catalog::Verb { name, meaning, targets, takes_ward: verb == Verb::GoTo }
    };
    Catalog {
        figures: vec!["robber", "locksmith", "guard", "warden", "dog", "visitor", "collector"],
        actions: Word::all::<Skill>(),
        goals: Word::all::<RoleGoal>(),
        team_goals: [TeamGoalKind::Steal, TeamGoalKind::Free].map(Word::of).into(),
        side_goals: [TeamGoalKind::Pursue, TeamGoalKind::Revive].map(Word::of).into(),
        script_goals: Word::all::<ScriptGoal>(),
        verbs: Verb::iter().map(verb).collect(),
        things: vec![Noun::Treasure.into()],
        states: Word::all::<State>(),
        ..Catalog::default()
    }
}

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
