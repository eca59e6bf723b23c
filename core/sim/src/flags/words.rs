//! The goals and actions of Capture the Flag. Their comments are the meanings that the editors show.

use regroup_ai::{AgentId, TeamId};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumDiscriminants, EnumIter, EnumMessage, EnumString, IntoStaticStr};

use super::world::{FlagId, NodeId};

/// A goal, bound to its target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, EnumDiscriminants)]
#[strum_discriminants(name(GoalKind), derive(EnumIter, EnumMessage, EnumString, IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "kebab-case"))]
pub enum Goal {
    /// Bring home one of their flags, or a dropped flag of one's own team.
    Capture(FlagId),
    /// Wait by their base.
    Lurk(TeamId),
    /// Take one of them out.
    Attack(AgentId),
    /// Keep one of them covered.
    Protect(AgentId),
    /// Bring one of them a resource.
    Provide(AgentId),
    /// Have a resource ready for them.
    Gather(TeamId),
}

/// An action, bound to its target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, EnumDiscriminants)]
#[strum_discriminants(name(ActionKind), derive(EnumCount, EnumIter, EnumMessage, EnumString, IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "kebab-case"))]
pub enum Action {
    /// Go somewhere.
    Walk(Spot),
    /// Pick up a flag.
    TakeFlag(FlagId),
    /// Plant the flag in one's own base.
    PlantFlag,
    /// Fire a bullet, even on the run.
    Shoot(AgentId),
    /// Dash into someone nearby. It takes free hands.
    Charge(AgentId),
    /// Leave a mine for someone nearby. It takes free hands.
    LayMine(AgentId),
    /// Stand between someone and the centre. Whoever can do this absorbs bullets unharmed.
    Shield(AgentId),
    /// Pick up a resource.
    Collect(NodeId),
    /// Hand the resource over, which heals the whole team and wins it the giver's allegiance.
    Deliver(AgentId),
}

/// Somewhere to walk to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Spot {
    Flag(FlagId),
    /// Where the agent plants its next flag.
    Home,
    Base(TeamId),
    Node(NodeId),
    Agent(AgentId),
    /// Near enough to use the weapon on the agent.
    Range(Weapon, AgentId),
    /// On a circle around the agent, out of reach of a charge.
    Around(AgentId),
}

/// The actions that hands can do while legs serve another goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Weapon {
    Bullet,
    Charge,
    Mine,
}

impl Weapon {
    pub const ALL: [Self; 3] = [Self::Bullet, Self::Charge, Self::Mine];

    pub fn against(self, target: AgentId) -> Action {
        match self {
            Self::Bullet => Action::Shoot(target),
            Self::Charge => Action::Charge(target),
            Self::Mine => Action::LayMine(target),
        }
    }

    pub fn action(self) -> ActionKind {
        self.against(AgentId(0)).into()
    }

    pub fn takes_free_hands(self) -> bool {
        self != Self::Bullet
    }
}

impl ActionKind {
    pub fn is_weapon(self) -> bool {
        Weapon::ALL.iter().any(|weapon| weapon.action() == self)
    }
}
