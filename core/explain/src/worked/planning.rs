//! A planning problem: its file, and its solution in words.

use std::collections::{BTreeMap, BTreeSet};

use regroup_ai::Budget;
use regroup_ai::goap::{Action, Condition, Outcome, Planner};
use regroup_engine::limits;
use regroup_engine::problem::{Mistake, Problems, quoted};
use regroup_engine::sentence::{Sentence, list, say, term};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::Ending;
use super::json::{self, Names, Whole};

/// Every state holds every fact, and every action is tried in every state.
const MOST_FACTS: usize = 4096;
const MOST_ACTIONS: usize = 50_000;
/// A plan can have a million steps. It is told until so many actions and facts have been named.
const NAMES_TOLD: usize = 50_000;

/// What holds, what should, and what can be done about it.
pub struct Planning {
    start: BTreeSet<String>,
    goal: Vec<Condition<String>>,
    planner: Planner<String, String>,
}

/// A planning problem with its solution.
#[derive(Clone, Debug, PartialEq)]
pub struct WorkedPlan {
    pub question: Vec<Sentence>,
    /// One for each action of the plan. The end of a very long one is left out.
    pub steps: Vec<Sentence>,
    pub conclusion: Sentence,
    pub answer: PlanningAnswer,
}

/// What `regroup plan --json` prints.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlanningAnswer {
    pub outcome: Ending,
    pub cost: Option<u64>,
    pub plan: Option<Vec<String>>,
}

impl Planning {
    pub fn read(text: &str) -> Result<Self, Problems> {
        let File { init, goal, goal_not, actions, .. } = json::read(text)?;
        let actions: Vec<_> = actions.into_iter().map(Action::from).collect();
        let conditions = actions.iter().flat_map(|action| action.needs.iter().chain(&action.effects));
        let facts = conditions.map(|condition| &condition.fact).collect::<BTreeSet<_>>();
        for (what, count, most) in
            [("actions", actions.len(), MOST_ACTIONS), ("facts", facts.len(), MOST_FACTS)]
        {
            if count > most {
                let message = format!("There are {count} {what}, and the limit is {most}.");
                return Err(Mistake::at(&["actions"], message).into());
            }
        }
        check_spelling(init.0.iter().chain(&goal.0).chain(&goal_not.0).chain(facts))?;
        let (start, goal) = (init.0.into_iter().collect(), both(goal, goal_not));
        Ok(Self { start, goal, planner: Planner::new(actions) })
    }

    pub fn solve(&self, budget: Budget) -> WorkedPlan {
        let (question, mut left) = (self.question(), budget);
        let unsolved = |outcome, conclusion| WorkedPlan {
            question: question.clone(),
            steps: Vec::new(),
            conclusion,
            answer: PlanningAnswer { outcome, cost: None, plan: None },
        };
        match self.planner.plan_within(|fact| self.start.contains(fact), &self.goal, &mut left) {
            Outcome::Found { steps, cost } => {
                let plan: Vec<_> = steps.iter().map(|&step| &self.planner.actions()[step]).collect();
                let conclusion = match plan.len() {
                    0 => say!["The goal holds already, so the plan is empty and costs 0."],
                    _ => say![format!("Now the goal holds. The plan costs {cost}, and none is cheaper.")],
                };
                let names = plan.iter().map(|action| action.id.clone()).collect();
                let answer = PlanningAnswer { outcome: Ending::Found, cost: Some(cost), plan: Some(names) };
                WorkedPlan { question, steps: walk_through(&plan), conclusion, answer }
            }
            Outcome::Impossible { unmet } => unsolved(Ending::Impossible, self.dead_end(&unmet)),
            Outcome::OutOfBudget => unsolved(
                Ending::OutOfBudget,
                say![format!(
                    "The search used up its budget. A plan may still exist. States tried: {}.",
                    budget.tries - left.tries
                )],
            ),
        }
    }

    fn question(&self) -> Vec<Sentence> {
        let start = match self.start.len() {
            0 => say!["At the start no fact is true."],
            _ => say!["True at the start: ", list(self.start.iter().map(|fact| term(fact))), "."],
        };
        let goal = match self.goal.len() {
            0 => say!["The goal asks for nothing."],
            _ => say!["The goal: ", list(self.goal.iter().map(condition)), "."],
        };
        let method = "The planner goes on from the state with the cheapest prospects, until no state can beat its plan.";
        vec![start, goal, say![method]]
    }

    fn dead_end(&self, unmet: &Condition<String>) -> Sentence {
        let gives = |action: &Action<_, _>| {
            let is_added_back = !unmet.holds && action.effects.contains(&Condition::is(unmet.fact.clone()));
            action.effects.contains(unmet) && !is_added_back
        };
        let cause = match self.planner.actions().iter().any(gives) {
            false => "and no action brings that about.",
            true if self.goal.contains(unmet) => {
                "and no order of actions gives that with all else that it needs."
            }
            true => "and every action that gives it needs something that cannot be had.",
        };
        say!["There is no plan. The goal depends on ", condition(unmet), ", ", cause]
    }
}

/// "Tea" and "tea " may be a slip or may be two facts, and the answer depends on which.
fn check_spelling<'a>(facts: impl Iterator<Item = &'a String>) -> Result<(), Problems> {
    let mut spellings = BTreeMap::new();
    let clash = |fact: &'a String| {
        let first = *spellings.entry(fact.trim().to_lowercase()).or_insert(fact);
        (first != fact).then_some([first.min(fact), first.max(fact)])
    };
    let mistake = |pair: [&String; 2]| {
        let [first, second] = pair.map(|fact| quoted(fact));
        let cause = "differ only in letter case or in spaces at their ends";
        let advice = "Spell one fact the same way everywhere, or give two facts different names.";
        Mistake::at(&[], format!("The facts {first} and {second} {cause}. {advice}"))
    };
    let clashes: BTreeSet<_> = facts.filter_map(clash).collect();
    if clashes.is_empty() {
        Ok(())
    } else {
        Err(clashes.into_iter().take(limits::PROBLEMS).map(mistake).collect())
    }
}

fn walk_through(plan: &[&Action<String, String>]) -> Vec<Sentence> {
    let mut spent = 0;
    let step = |action: &&Action<String, String>| {
        spent += u64::from(action.cost);
        let added: Vec<_> =
            action.effects.iter().filter(|effect| effect.holds).map(|own| &own.fact).collect();
        let removed = action.effects.iter().map(|effect| &effect.fact).filter(|fact| !added.contains(fact));
        say![
            term(&action.id),
            format!(" costs {} ({spent} so far).", action.cost),
            clause(" Needs ", action.needs.iter().map(condition)),
            clause(" Adds ", added.iter().map(|fact| term(fact))),
            clause(" Removes ", removed.map(|fact| term(fact))),
        ]
    };
    let mut named = 0;
    let has_room = |action: &&&Action<_, _>| {
        named += 1 + action.needs.len() + action.effects.len();
        named <= NAMES_TOLD
    };
    let mut told: Vec<Sentence> = plan.iter().take_while(has_room).map(step).collect();
    let rest = plan.len() - told.len();
    told.extend((rest > 0).then(|| say![format!("Further steps that are not shown: {rest}.")]));
    told
}

/// Nothing if there are no items.
fn clause(opening: &str, items: impl Iterator<Item = Sentence>) -> Sentence {
    let items = list(items);
    if items.0.is_empty() { items } else { say![opening, items, "."] }
}

fn condition(Condition { fact, holds }: &Condition<String>) -> Sentence {
    if *holds { term(fact) } else { say!["not ", term(fact)] }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default, rename = "about")]
    _about: IgnoredAny,
    #[serde(default)]
    init: Names,
    #[serde(default)]
    goal: Names,
    #[serde(default)]
    goal_not: Names,
    #[serde(default)]
    actions: Vec<FileAction>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an action in braces")]
struct FileAction {
    name: String,
    cost: Whole<0>,
    #[serde(default)]
    pre: Names,
    #[serde(default)]
    pre_not: Names,
    #[serde(default)]
    add: Names,
    #[serde(default)]
    del: Names,
}

impl From<FileAction> for Action<String, String> {
    fn from(FileAction { name, cost, pre, pre_not, add, del }: FileAction) -> Self {
        Self { id: name, cost: cost.0, needs: both(pre, pre_not), effects: both(add, del) }
    }
}

fn both(yes: Names, no: Names) -> Vec<Condition<String>> {
    yes.0.into_iter().map(Condition::is).chain(no.0.into_iter().map(Condition::not)).collect()
}
