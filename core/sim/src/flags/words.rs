//! The goals and actions of Capture the Flag. Their comments are the meanings that the editors show.

use regroup_ai::roles::Party;
use regroup_ai::{AgentId, TeamId};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumDiscriminants, EnumIter, EnumMessage, EnumString, IntoStaticStr};

use super::world::{FlagId, NodeId};

/// A goal, bound to its target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, EnumDiscriminants)]
#[strum_discriminants(name(GoalKind), derive(EnumCount, EnumIter, EnumMessage, EnumString, IntoStaticStr))]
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
    /// Go along with whichever of them has taken charge of it. This goal makes it a VIP to them.
    Follow(AgentId),
    /// Lead one of them who is a VIP to one's own base, which wins a flag.
    Escort(AgentId),
    /// Stay near one of them who is a VIP.
    Trail(AgentId),
    /// Send off one of them who has attacked in the safe zone.
    SendOff(AgentId),
    /// Stay in the safe zone, to keep an eye on them.
    Oversee(Party),
    /// Get clear of one of them who is armed and near.
    Flee(AgentId),
    /// Cheer when they win a flag or take charge of a VIP.
    Cheer(TeamId),
    /// Watch them from where it started.
    Watch(Party),
    /// Offer them a bounty on an opponent of theirs, from the team with most flags.
    Challenge(AgentId),
    /// Pay whichever of them has earned its bounty.
    Reward(AgentId),
    /// Take out one of them on whom a challenger has offered it a bounty.
    Hunt(AgentId),
    /// Stay by their base, if it is one's own and no teammate is better placed to.
    Defend(TeamId),
    /// Go along with one of them who carries a flag, if no teammate is better placed to.
    BackUp(AgentId),
    /// Take out one of them nearby who carries a flag from one's own base.
    Intercept(AgentId),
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
    /// Take charge of a VIP who has no escort. It takes free hands.
    Seize(AgentId),
    /// Send off someone nearby who has attacked in the safe zone.
    ShowCard(AgentId),
    /// Jump for joy.
    Cheer,
    /// Put a bounty on someone.
    PostBounty(AgentId),
    /// Pay someone nearby a bounty, which wins their team a flag.
    Pay(AgentId),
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
    /// Near enough to use the weapon on the agent, with no cover in between.
    Range(Weapon, AgentId),
    /// On a circle around the agent, out of reach of a charge.
    Around(AgentId),
    /// A step or two from the agent.
    Beside(AgentId),
    /// A few steps from the agent.
    Near(AgentId),
    /// The nearest place that is well away from the agent.
    Clear(AgentId),
    SafeZone,
    /// Where the agent last came on.
    Seat,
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
