//! What a task waits for, and the belief behind that, in words.

use regroup_ai::AgentId;
use regroup_ai::rules::{TaskCondition, TaskTest, Test, Who};
use regroup_ai::teamwork::plans::{SocialPlan, Wait};
use regroup_ai::teamwork::{Coordinator, Reasoner, Situation, Teamwork, Vocabulary};

use super::Phrasebook;
use crate::sentence::{Sentence, name, say, term, the, victim};
use crate::time::seconds;

/// Why an agent's coordinator holds one of its tasks back, if a condition is the cause.
pub fn of_agent<V: Vocabulary>(
    agent: AgentId,
    teamwork: &Teamwork<V>,
    words: &impl Phrasebook<V>,
) -> Option<Sentence> {
    teamwork.coordinators().iter().find_map(|coordinator| {
        coordinator.plans().iter().find_map(|plan| {
            let mut own = (0..plan.assignments.len()).filter(|&place| plan.assignments[place].agent == agent);
            own.find_map(|place| of_task(plan, place, coordinator, words))
        })
    })
}

/// "grab is paused until look sees no guard. Ida reported 0.3 s ago that look sees a guard."
pub fn of_task<V: Vocabulary>(
    plan: &SocialPlan<V>,
    place: usize,
    coordinator: &Coordinator<V>,
    words: &impl Phrasebook<V>,
) -> Option<Sentence> {
    let (task, own) = (&plan.graph.tasks[place], &plan.assignments[place]);
    let Wait { condition, finding, calm_since, .. } = own.gate.wait.as_ref().filter(|_| !own.is_done())?;
    let agent = words.name(own.agent);
    let belief = match finding.map(|found| (clause(&condition.test, found.holds, &agent), found.source)) {
        _ if calm_since.is_some() => say!["That is so now, and must last for a moment"],
        Some((found, Some((source, at)))) => {
            let age = format!(" reported {:.1} s ago that ", seconds(words.now().saturating_sub(at)));
            say![name(&words.name(source)), age, found]
        }
        Some((found, None)) => say!["As far as the coordinator knows, ", found],
        None => {
            let mut all = task.when.iter().chain(&task.r#while);
            let named = all.find(|own| own.condition == *condition).map_or(&[][..], |own| &own.tasks);
            let gap = named.iter().find_map(|&other| missing_witness(plan, other, coordinator, words));
            say!["The coordinator cannot tell, as ", gap.unwrap_or(say!["it has no fresh word of that"])]
        }
    };
    let verb = if own.gate.has_started { " is paused until " } else { " waits until " };
    Some(say!["The task ", term(&task.name), verb, wanted(condition, &agent), ". ", belief, "."])
}

/// What would meet a condition of an agent's task, as a clause.
pub fn wanted(condition: &TaskCondition, agent: &str) -> Sentence {
    clause(&condition.test, condition.wanted, agent)
}

fn missing_witness<V: Vocabulary>(
    plan: &SocialPlan<V>,
    place: usize,
    coordinator: &Coordinator<V>,
    words: &impl Phrasebook<V>,
) -> Option<Sentence> {
    let known = coordinator.knowledge();
    match plan.assignments[place].holder() {
        None => Some(say!["nobody has ", term(&plan.graph.tasks[place].name)]),
        Some(agent) if Reasoner::reason(words, known).is_seen_down(agent) => {
            Some(say![victim(&words.name(agent)), " was seen down"])
        }
        Some(agent) => known.reports.is_late(agent).then(|| say![victim(&words.name(agent)), " is silent"]),
    }
}

fn clause(test: &TaskTest, holds: bool, agent: &str) -> Sentence {
    let is = if holds { " is " } else { " is not " };
    let someone_is = |who: &Who| match who {
        Who::Agent(agent) => say![name(agent), is],
        _ => say![someone(who, holds), " is "],
    };
    match test {
        TaskTest::Own(Test::After(time)) => {
            say![if holds {
                format!("{time} s of the game have passed")
            } else {
                format!("the game is less than {time} s old")
            }]
        }
        TaskTest::Own(Test::Doing(task)) => say![name(agent), is, "doing ", term(task)],
        TaskTest::Own(Test::In(room)) => say![name(agent), is, "in ", the(room)],
        TaskTest::Own(Test::State(state)) => say![name(agent), is, state.replace('-', " ")],
        TaskTest::Done(task) => say![term(task), is, "done"],
        TaskTest::Sees(task, Who::Agent(agent)) if !holds => say![term(task), " does not see ", name(agent)],
        TaskTest::Sees(task, who) => say![term(task), " sees ", someone(who, holds)],
        TaskTest::In(who, room) => say![someone_is(who), "in ", the(room)],
        TaskTest::Near(who, task) => say![someone_is(who), "near ", term(task)],
    }
}

/// "a guard", or "no guard".
fn someone(who: &Who, is_any: bool) -> Sentence {
    let article = |noun: &str| match is_any {
        true if noun.starts_with(['a', 'e', 'i', 'o', 'u']) => "an ",
        true => "a ",
        false => "no ",
    };
    match who {
        Who::Anyone => say![if is_any { "someone" } else { "nobody" }],
        Who::Role(role) => say![article(role), term(role), " agent"],
        Who::Team(team) => say![article("member"), "member of ", name(team)],
        Who::Agent(agent) => name(agent),
        Who::Thing(kind) => say![article(kind), kind],
    }
}
