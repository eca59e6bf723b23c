//! Social roles, after Diogo Eusébio, *Artificial Populations in Games with Dynamic Social Roles*.
//!
//! A role is held *toward* someone, so an agent has many at once. [`Relations`] says who holds which,
//! and [`Motives`] turns the roles that an agent holds into its pool of goals.
//!
//! ```
//! use regroup_ai::roles::{Motives, Relations, RoleId, Roles};
//! use regroup_ai::{AgentId, TeamId};
//!
//! let (opposing, cats, mice, tom) = (RoleId(0), TeamId(0), TeamId(1), AgentId(0));
//! let mut relations = Relations::new(2, vec![cats, mice]);
//! let motives = Motives::new([("chase", Roles::of(opposing))]);
//! assert_eq!(motives.pool(relations.held_by(tom)).count(), 0);
//!
//! relations.set(cats, mice, Roles::of(opposing));
//! assert_eq!(motives.pool(relations.held_by(tom)).next(), Some((&"chase", Roles::of(opposing))));
//! ```

mod relations;

pub use relations::{Grant, Party, Relations};
use serde::{Deserialize, Serialize};

/// A role as a designer writes it down.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Role {
    /// The goals that the role gives to whoever holds it.
    #[serde(default)]
    pub goals: Vec<String>,
}

/// A role's number, below [`RoleId::LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoleId(pub u8);

impl RoleId {
    /// How many roles a game can have.
    pub const LIMIT: u8 = 32;
}

/// A set of roles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Roles(u32);

impl Roles {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Every role.
    pub const ALL: Self = Self(u32::MAX);

    /// The set of one role. It panics unless the role is below [`RoleId::LIMIT`].
    #[inline]
    pub const fn of(role: RoleId) -> Self {
        assert!(role.0 < RoleId::LIMIT, "there is no such role");
        Self(1 << role.0)
    }

    /// Whether the role is in the set.
    #[inline]
    pub fn contains(self, role: RoleId) -> bool {
        self.overlaps(Self::of(role))
    }

    /// Whether some role is in both sets.
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The roles, lowest number first.
    pub fn iter(self) -> impl Iterator<Item = RoleId> {
        (0..RoleId::LIMIT).map(RoleId).filter(move |&role| self.contains(role))
    }
}

impl std::ops::BitOr for Roles {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::Sub for Roles {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<RoleId> for Roles {
    fn from_iter<I: IntoIterator<Item = RoleId>>(roles: I) -> Self {
        roles.into_iter().fold(Self::NONE, |set, role| set | Self::of(role))
    }
}

/// The goals that one type of agent cares for, most important first, each with the roles that give it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Motives<G>(Vec<(G, Roles)>);

impl<G> Motives<G> {
    /// From a ranking of goals and the roles that give each.
    pub fn new(ranking: impl IntoIterator<Item = (G, Roles)>) -> Self {
        Self(ranking.into_iter().collect())
    }

    /// The goal pool of an agent that holds these roles. A goal's targets are those toward whom the agent
    /// holds one of the roles that come with it.
    pub fn pool(&self, held: Roles) -> impl Iterator<Item = (&G, Roles)> {
        self.0.iter().filter(move |(_, givers)| givers.overlaps(held)).map(|(goal, givers)| (goal, *givers))
    }
}
