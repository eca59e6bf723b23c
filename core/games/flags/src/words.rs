//! The words of Capture the Flag that scenarios use. Their comments are the meanings that the editors show.

use regroup_ai::roles::Party;
use regroup_ai::{AgentId, TeamId};
use regroup_engine::words::{Lexicon, Word};
use serde::{Deserialize, Serialize};
use strum::{
    EnumCount, EnumDiscriminants, EnumIter, EnumMessage, EnumString, IntoEnumIterator, IntoStaticStr,
};

use super::world::{FlagId, NodeId};
use crate::event::Occasion;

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

regroup_engine::words! {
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

pub fn lexicon() -> Lexicon {
    let verb = |verb: Verb| {
        regroup_engine::words::Verb::of(
            Word::of(verb),
            verb.targets(),
            matches!(verb, Verb::Shield | Verb::DrawFire | Verb::GoTo),
        )
    };
    Lexicon {
        sights: Vec::new(),
        figures: vec!["cone", "cube", "sphere", "tetrahedron", "vip", "referee", "spectator"],
        actions: Word::all::<ActionKind>(),
        goals: Word::all::<GoalKind>(),
        team_goals: [TeamGoalKind::Raid, TeamGoalKind::Recover].map(Word::of).into(),
        side_goals: vec![Word::of(TeamGoalKind::Stop)],
        script_goals: Vec::new(),
        verbs: Verb::iter().map(verb).collect(),
        things: vec![Noun::Base.into()],
        states: Word::all::<State>(),
        occasions: Word::all::<Occasion>(),
    }
}
