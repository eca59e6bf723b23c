use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::roles::{Motives, Role, RoleId, Roles};
use crate::teamwork::PlanLibrary;

/// Plan skeletons and roles by name: the `plans` and `roles` tables of a playground scenario.
///
/// Deserialising ignores all other keys, so a whole scenario will do. It fails, naming every fault, if a
/// skeleton has [flaws](crate::teamwork::Skeleton::flaws), there are more than [`RoleId::LIMIT`] roles, or the
/// scenario is `based_on` another and so is not whole.
///
/// ```
/// let text = r#"
///     [plans.knot]
///     for = "tie"
///     team_size = 1
///     tasks.pull = { do = "pull", target = "rope", after = ["loop"] }
/// "#;
/// let error = toml::from_str::<regroup_ai::Playbook>(text).unwrap_err().to_string();
/// assert!(error.contains(r#"plan "knot": `after` of the task "pull" names "loop", which is not a task"#));
/// assert!(toml::from_str::<regroup_ai::Playbook>("based_on = 'hunt@1'").is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub struct Playbook {
    plans: PlanLibrary,
    roles: BTreeMap<String, Role>,
}

impl Playbook {
    /// The skeletons, for [`Teamwork::set_library`](crate::teamwork::Teamwork::set_library).
    pub fn plans(&self) -> &PlanLibrary {
        &self.plans
    }

    /// The roles.
    pub fn roles(&self) -> &BTreeMap<String, Role> {
        &self.roles
    }

    /// A role's number. Roles are numbered in the order of their names.
    pub fn role(&self, name: &str) -> Option<RoleId> {
        self.roles.keys().zip(0..).find(|(own, _)| *own == name).map(|(_, number)| RoleId(number))
    }

    /// Whether one of the `held` roles gives the named goal.
    pub fn gives(&self, held: Roles, goal: &str) -> bool {
        self.givers(goal).overlaps(held)
    }

    /// For an agent that cares for the named goals, most important first: which roles give it each.
    pub fn motives<G: AsRef<str>>(&self, ranking: impl IntoIterator<Item = G>) -> Motives<G> {
        Motives::new(ranking.into_iter().map(|goal| {
            let givers = self.givers(goal.as_ref());
            (goal, givers)
        }))
    }

    fn givers(&self, goal: &str) -> Roles {
        let givers =
            self.roles.values().zip(0..).filter(|(role, _)| role.goals.iter().any(|own| own == goal));
        givers.map(|(_, number)| RoleId(number)).collect()
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Unchecked {
    based_on: Option<String>,
    plans: PlanLibrary,
    roles: BTreeMap<String, Role>,
}

// A format without field names must write the same fields as it reads.
impl From<Playbook> for Unchecked {
    fn from(Playbook { plans, roles }: Playbook) -> Self {
        Self { based_on: None, plans, roles }
    }
}

impl TryFrom<Unchecked> for Playbook {
    type Error = String;

    fn try_from(Unchecked { based_on, plans, roles }: Unchecked) -> Result<Self, String> {
        let partial =
            |preset| format!("it holds only what differs from {preset}: `regroup show` prints all of it");
        let mut faults = Vec::from_iter(based_on.map(partial));
        for (name, skeleton) in &plans {
            faults.extend(skeleton.flaws().iter().map(|flaw| format!("plan {name:?}: {flaw}")));
        }
        if roles.len() > RoleId::LIMIT.into() {
            faults.push(format!("there are {} roles, and the limit is {}", roles.len(), RoleId::LIMIT));
        }
        if faults.is_empty() { Ok(Self { plans, roles }) } else { Err(faults.join("\n")) }
    }
}
