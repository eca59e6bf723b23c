use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::plan_library::PlanLibrary;
use crate::roles::{Motives, Role, RoleId, Roles};
use crate::rules::{FilterRule, OptionRule, Selector};

/// What a designer writes for a team: the `plans`, `roles`, `options`, `filters` and `selector` tables of a
/// playground scenario. Each may be left out. To make one in code, start from the default.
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
    options: BTreeMap<String, OptionRule>,
    filters: Option<BTreeMap<String, FilterRule>>,
    selector: Option<Selector>,
}

impl Playbook {
    /// With these skeletons. A coordinator passes over one that has a flaw.
    #[must_use]
    pub fn with_plans(self, plans: PlanLibrary) -> Self {
        Self { plans, ..self }
    }

    /// With these roles, unless there are more than [`RoleId::LIMIT`].
    pub fn with_roles(self, roles: BTreeMap<String, Role>) -> Result<Self, String> {
        if roles.len() > RoleId::LIMIT.into() {
            return Err(format!("there are {} roles, and the limit is {}", roles.len(), RoleId::LIMIT));
        }
        Ok(Self { roles, ..self })
    }

    /// With these rules to propose goals.
    #[must_use]
    pub fn with_options(self, options: BTreeMap<String, OptionRule>) -> Self {
        Self { options, ..self }
    }

    /// With filters that let through only what these rules do, even if there are none.
    #[must_use]
    pub fn with_filters(self, filters: BTreeMap<String, FilterRule>) -> Self {
        Self { filters: Some(filters), ..self }
    }

    /// With these weights to rank goals by.
    #[must_use]
    pub fn with_selector(self, selector: Selector) -> Self {
        Self { selector: Some(selector), ..self }
    }

    /// The skeletons.
    pub fn plans(&self) -> &PlanLibrary {
        &self.plans
    }

    /// The roles.
    pub fn roles(&self) -> &BTreeMap<String, Role> {
        &self.roles
    }

    /// The rules that propose goals.
    pub fn options(&self) -> &BTreeMap<String, OptionRule> {
        &self.options
    }

    /// The rules of the two filters. Without this table every option is let through.
    pub fn filters(&self) -> Option<&BTreeMap<String, FilterRule>> {
        self.filters.as_ref()
    }

    /// The Task Selector's weights. Their margin takes the place of a team's
    /// [own](crate::teamwork::Settings::margin).
    pub fn selector(&self) -> Option<&Selector> {
        self.selector.as_ref()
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
    options: BTreeMap<String, OptionRule>,
    filters: Option<BTreeMap<String, FilterRule>>,
    selector: Option<Selector>,
}

// A format without field names must write the same fields as it reads.
impl From<Playbook> for Unchecked {
    fn from(Playbook { plans, roles, options, filters, selector }: Playbook) -> Self {
        Self { based_on: None, plans, roles, options, filters, selector }
    }
}

impl TryFrom<Unchecked> for Playbook {
    type Error = String;

    fn try_from(
        Unchecked { based_on, plans, roles, options, filters, selector }: Unchecked,
    ) -> Result<Self, String> {
        let partial =
            |preset| format!("it holds only what differs from {preset}: `regroup show` prints all of it");
        let mut faults = Vec::from_iter(based_on.map(partial));
        for (name, skeleton) in &plans {
            faults.extend(skeleton.flaws().iter().map(|flaw| format!("plan {name:?}: {flaw}")));
        }
        let playbook = Self { plans, options, filters, selector, ..Self::default() }.with_roles(roles);
        faults.extend(playbook.as_ref().err().cloned());
        if faults.is_empty() { playbook } else { Err(faults.join("\n")) }
    }
}
