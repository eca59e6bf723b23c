//! The words of teamwork in Capture the Flag. Their comments are the meanings that the editors show.

use regroup_ai::mind::Hindrance;
use regroup_ai::teamwork::Vocabulary;
use regroup_ai::{AgentId, TeamId};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::outlook::Fact;
use super::sighting::Sighting;
use super::words::{ActionKind, GoalKind};
use crate::catalog::{self, Catalog, Word, words};

words! {
    /// What a team can pursue.
    TeamGoalKind {
        /// Bring home a flag from another team's base.
        Raid,
        /// Bring back a flag that was taken from one's own base.
        Recover,
        /// Take an opponent out.
        Stop,
    }

    /// What a skeleton's task can do.
    Verb {
        /// Pick up the nearest of the base's flags, standing or dropped.
        Take,
        /// Bring home the flag that the agent must be carrying.
        Plant,
        /// Go after them until they are out.
        Attack,
        /// Stand between them and the centre. Hold the task to stay with them.
        Shield,
        /// Circle the shooter nearest to them, whose bullets then miss. Hold the task to keep it up.
        DrawFire,
        /// Walk there. Hold the task to stay near.
        GoTo,
    }

    /// What a team goal binds.
    Noun {
        Flag,
        Base,
        Home,
        Thief,
        Guard,
    }

    /// What a rule can ask of a base or an agent.
    State {
        /// It belongs to the rule's own team.
        Ours,
        /// A flag from the base lies on the ground.
        Dropped,
        /// An opponent is making off with a flag from the base.
        Robbed,
        /// An opponent who can shoot is near the base.
        Guarded,
        /// The base's team is one flag from winning.
        Leading,
        /// The base's team has more flags than any other.
        Ahead,
        /// The rule's own team is one flag from winning.
        MatchPoint,
        /// The agent has a flag.
        Carrying,
        /// The agent was seen to go down, or has fallen silent.
        Down,
        /// The agent has a task in a plan.
        Committed,
    }
}

impl Verb {
    fn targets(self) -> &'static [Noun] {
        match self {
            Self::Take | Self::Plant => &[Noun::Flag],
            Self::Attack => &[Noun::Thief, Noun::Guard],
            Self::Shield | Self::DrawFire => &[],
            Self::GoTo => &[Noun::Base, Noun::Home, Noun::Thief, Noun::Guard],
        }
    }
}

pub fn catalog() -> Catalog {
    let verb = |verb: Verb| {
        let Word { name, meaning } = Word::of(verb);
        let targets = verb.targets().iter().map(Into::into).collect();
        let takes_ward = matches!(verb, Verb::Shield | Verb::DrawFire | Verb::GoTo);
        catalog::Verb { name, meaning, targets, takes_ward }
    };
    Catalog {
        figures: vec!["cone", "cube", "sphere", "tetrahedron", "vip", "referee", "spectator"],
        actions: Word::all::<ActionKind>(),
        goals: Word::all::<GoalKind>(),
        team_goals: [TeamGoalKind::Raid, TeamGoalKind::Recover].map(Word::of).into(),
        side_goals: vec![Word::of(TeamGoalKind::Stop)],
        script_goals: Vec::new(),
        verbs: Verb::iter().map(verb).collect(),
        things: vec![Noun::Base.into()],
        states: Word::all::<State>(),
        occasions: Vec::new(),
    }
}

/// Capture the Flag's types for teamwork.
#[derive(Clone, Debug, PartialEq)]
pub struct Tactics;

impl Vocabulary for Tactics {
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
    /// How many of that base's flags the team had brought home before. The goal is one more.
    pub haul: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    Base(TeamId),
    Agent(AgentId),
}

/// The opponents whom a goal's skeletons can name, as they were when its plan began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binding {
    /// The nearest who carries a flag from the base.
    pub thief: Option<AgentId>,
    /// The shooter nearest to the base.
    pub guard: Option<AgentId>,
}

/// A verb with its target. Those without one are done to the ward that their order names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// A flag from this team's base.
    Take(TeamId),
    Plant,
    Attack(AgentId),
    GoTo(Target),
    Shield,
    DrawFire,
    Follow,
}

impl Task {
    /// The same task as far as the way to it goes: one with a ward leads to the ward.
    pub fn toward(self, ward: Option<AgentId>) -> Self {
        ward.map_or(self, |ward| Self::GoTo(Target::Agent(ward)))
    }
}

/// Why a task cannot be done, or a skeleton used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// The agent's planner finds no way.
    Hindered(Hindrance<Fact>),
    /// A skeleton's condition, as written.
    Condition(String),
    /// The goal has no such thing.
    Unbound(Noun),
    /// The base has only this many flags to take.
    TooFewFlags(u32),
    HandsFull,
    HandsEmpty,
    /// No role of the agent's allows it.
    NoLicence,
    /// The agent, or its target, has not been seen.
    OutOfSight,
}
