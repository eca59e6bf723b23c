//! What a task's `when` and `while` make of its cue.

use serde::{Deserialize, Serialize};

use super::graph::GroundCondition;
use super::plan::SocialPlan;
use super::round::Round;
use super::situation::{Finding, Query};
use super::vocabulary::Vocabulary;
use crate::rules::{TaskCondition, TaskTest, Test};
use crate::{AgentId, Tick};

/// How a task stands with its conditions.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gate {
    /// Whether its `when` has been met. That lasts, whoever has the task.
    pub is_when_met: bool,
    /// Whether its present agent has been told to go ahead.
    pub has_started: bool,
    /// What holds it back now.
    pub wait: Option<Wait>,
    /// Ticks for which conditions have held it back, all pauses together.
    pub waited: Tick,
}

/// A condition that holds a task back.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wait {
    /// The first that was not met.
    pub condition: TaskCondition,
    /// What the coordinator found then. None if it could not tell.
    pub finding: Option<Finding>,
    /// Since when every condition has held again, while that is not yet [long enough](super::Settings::calm).
    pub calm_since: Option<Tick>,
    judged: Tick,
}

impl Gate {
    /// An agent who is under way is not called back for a `when` that an edit has added.
    pub(super) fn is_past_when(&self) -> bool {
        self.is_when_met || self.has_started
    }

    /// The gate of a task whose predecessors allow it, once its conditions have been judged afresh.
    pub(super) fn judged<V: Vocabulary>(plan: &SocialPlan<V>, place: usize, round: &Round<V>) -> Self {
        let (task, old, now) = (&plan.graph.tasks[place], &plan.assignments[place].gate, round.now());
        let first_unmet = |conditions: &[GroundCondition]| {
            conditions.iter().find_map(|own| {
                let finding = find(own, plan, place, round);
                let is_met = finding.is_some_and(|finding| finding.holds == own.condition.wanted);
                (!is_met).then(|| Wait {
                    condition: own.condition.clone(),
                    finding,
                    calm_since: None,
                    judged: now,
                })
            })
        };
        let calming = || {
            let wait = old.wait.as_ref().filter(|_| old.is_past_when())?;
            let since = wait.calm_since.unwrap_or(now);
            (now - since < round.settings.calm).then(|| Wait {
                calm_since: Some(since),
                judged: now,
                ..wait.clone()
            })
        };
        let unmet_when = if old.is_past_when() { None } else { first_unmet(&task.when) };
        Self {
            is_when_met: old.is_when_met || (!old.has_started && unmet_when.is_none()),
            has_started: old.has_started,
            wait: unmet_when.or_else(|| first_unmet(&task.r#while)).or_else(calming),
            waited: old.waited + old.wait.as_ref().map_or(0, |wait| now - wait.judged),
        }
    }
}

/// Whether a condition's test holds, as far as the coordinator can tell.
fn find<V: Vocabulary>(
    GroundCondition { condition, tasks }: &GroundCondition,
    plan: &SocialPlan<V>,
    place: usize,
    round: &Round<V>,
) -> Option<Finding> {
    round.pace.charge(1 + tasks.len(), 60);
    let ask = |query| round.situation.judge(query, &plan.goal);
    let is_heard =
        |&agent: &AgentId| !round.knowledge.reports.is_silent(agent) && !round.situation.is_seen_down(agent);
    let witness = |task: usize| plan.assignments[task].holder().filter(is_heard);
    match &condition.test {
        TaskTest::Own(time @ Test::After(_)) => round.situation.holds(time, &plan.goal).map(Finding::new),
        TaskTest::Own(test) => ask(Query::Is(witness(place)?, test)),
        TaskTest::In(who, room) => ask(Query::In(who, room)),
        TaskTest::Sees(_, who) => any(tasks.iter().map(|&task| ask(Query::Sees(witness(task)?, who)))),
        TaskTest::Near(who, _) => any(tasks.iter().map(|&task| ask(Query::Near(who, witness(task)?)))),
        TaskTest::Done(_) => {
            let is_open = |&task: &usize| match &plan.assignments[task] {
                own if own.is_done() => own.holder().map(|_| Finding::new(false)),
                _ => witness(task).map(|_| Finding::new(true)),
            };
            any(tasks.iter().map(is_open)).map(|open| Finding::new(!open.holds))
        }
    }
}

/// "Or" over three values: one yes decides, and otherwise one unknown does. With nobody to ask, it is unknown.
fn any(findings: impl Iterator<Item = Option<Finding>>) -> Option<Finding> {
    findings.min_by_key(|finding| finding.map_or(1, |own| if own.holds { 0 } else { 2 }))?
}
