//! Everything that a user can change, as plain data.
//!
//! The comments on the fields become the editors' help and the users' reference. A heading in one is its
//! label, and a number's comment opens with its unit.

mod cast;
mod change;
mod playbook;
mod rules;
mod setup;

use std::collections::BTreeMap;

pub use cast::{Agent, AgentType, RoleNames, Team};
pub use change::Change;
pub use playbook::{PLAYBOOK_TABLES, Tables, TeamSelector, split_owner};
use regroup_ai::roles::Role;
pub use regroup_ai::teamwork::Coordination;
use regroup_ai::teamwork::Skeleton;
pub use rules::{Filter, FilterRule, OptionRule, ScriptRule, Selector, Stream, Transition};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use setup::{GameSetup, Setup};

/// The roles that every scenario has, in the order of their numbers. A user's own follow them.
pub const STOCK_ROLES: [&str; 7] =
    ["teammate", "opposing", "provider", "challenger", "background", "referee", "vip"];

/// The version of the file format that this build reads.
pub const FORMAT: u32 = 1;

/// Things by name. Where their order matters, it is the order of the names.
pub type Named<T> = BTreeMap<String, T>;

/// A game, its cast and its rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// The version of this file format.
    #[schemars(range(min = 1, max = FORMAT))]
    #[schemars(extend("x-restart" = true))]
    pub format: u32,
    /// Which game is played.
    #[schemars(extend("x-restart" = true))]
    pub game: String,
    /// Any text.
    #[serde(default)]
    pub title: String,
    /// A sentence on what to look for.
    #[serde(default)]
    pub about: String,
    /// The seed used when none is given.
    #[serde(default)]
    #[schemars(extend("x-restart" = true))]
    pub seed: u32,
    /// Seconds until the game ends.
    #[serde(default = "three_minutes")]
    #[schemars(range(min = 1, max = 3600))]
    pub time_limit: f32,
    /// The agent that a person controls at the start.
    #[serde(default)]
    #[schemars(extend("x-restart" = true))]
    pub player: Option<String>,
    /// Makes it a level with this number, which the player wins only by playing: no edit, take-over or fault.
    #[serde(default)]
    #[schemars(range(min = 1, max = 999))]
    #[schemars(extend("x-restart" = true))]
    pub level: Option<u32>,
    /// The teams, and how each coordinates.
    pub teams: Named<Team>,
    /// The kinds of agent.
    pub types: Named<AgentType>,
    /// The agents.
    pub agents: Named<Agent>,
    /// The social roles, with the goals that each gives. The seven stock roles always exist.
    #[serde(default)]
    pub roles: Named<Role>,
    /// The roles that each team holds toward each other team, or "none". Toward itself a team is "teammate"
    /// unless set. An agent's name in place of a team's makes an exception for it.
    #[serde(default)]
    pub relations: Named<Named<RoleNames>>,
    /// Rules that change roles during the game.
    #[serde(default)]
    pub transitions: Named<Transition>,
    /// The Plan Library: outline plans for team goals.
    #[serde(default)]
    pub plans: Named<Skeleton>,
    /// # Option rules
    /// What the Opportunity Analyzer and the Report Analyzer propose.
    #[serde(default)]
    pub options: Named<OptionRule>,
    /// # Filter rules
    /// Which options get a hearing while a coordinator has its hands full.
    #[serde(default)]
    pub filters: Named<FilterRule>,
    /// # Task Selector
    /// The option with the highest utility wins: its worth, plus its value, less its distance.
    #[serde(default)]
    pub selector: Selector,
    /// Goals that agents are given at set moments.
    #[serde(default)]
    pub script: Named<ScriptRule>,
    /// The games' own tables.
    #[serde(flatten, skip_deserializing)]
    #[schemars(skip)]
    #[cfg_attr(feature = "ts", ts(skip))]
    pub setup: Setup,
}

impl Scenario {
    /// The stock roles and then the user's own, in the order of their numbers.
    pub fn role_names(&self) -> impl Iterator<Item = &str> {
        let own = self.roles.keys().map(String::as_str).filter(|name| !STOCK_ROLES.contains(name));
        STOCK_ROLES.into_iter().chain(own)
    }

    /// The names of the roles that one team holds toward another, or toward itself.
    pub fn roles_between(&self, who: &str, toward: &str) -> Vec<&str> {
        match self.relations.get(who).and_then(|row| row.get(toward)) {
            Some(names) => names.iter().collect(),
            None if who == toward => vec!["teammate"],
            None => Vec::new(),
        }
    }
}

fn three_minutes() -> f32 {
    180.0
}
