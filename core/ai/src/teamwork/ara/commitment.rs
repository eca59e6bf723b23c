//! ARA's fourth phase, commitment distribution: a plan is a draft until everyone in it has said yes.

use super::attempt::{Allocated, Grounded, Seat};
use crate::rules::Borrow;
use crate::teamwork::active_plans::{ActivePlans, Draft};
use crate::teamwork::decision::Why;
use crate::teamwork::gate::Gate;
use crate::teamwork::graph::GroundTask;
use crate::teamwork::ids::{PlanId, Ticket};
use crate::teamwork::notice::{Handover, News, Trouble};
use crate::teamwork::obstacle::Absence;
use crate::teamwork::order::Progress;
use crate::teamwork::plan::{Assignment, SocialPlan};
use crate::teamwork::round::Round;
use crate::teamwork::setbacks::Setbacks;
use crate::teamwork::vocabulary::Vocabulary;
use crate::{AgentId, Tick};

/// Drafts a new plan or side task.
pub fn draft<V: Vocabulary>(
    plans: &mut ActivePlans<V>,
    goal: &V::Goal,
    allocated: Allocated<V>,
    succeeds: Option<(PlanId, Trouble<V>)>,
    round: &Round<V>,
) {
    let Allocated { grounded: Grounded { origin, graph }, seats } = allocated;
    let id = PlanId(round.knowledge.id(), plans.next_serial());
    let plan = SocialPlan { id, version: 1, goal: goal.clone(), origin, graph, assignments: Vec::new() };
    ask(plans, plan, &seats, None, succeeds, round);
}

/// Drafts the next version of a running plan.
pub fn redraft<V: Vocabulary>(
    plans: &mut ActivePlans<V>,
    setbacks: &mut Setbacks<V>,
    running: &SocialPlan<V>,
    allocated: Allocated<V>,
    trouble: Trouble<V>,
    round: &Round<V>,
) {
    let Allocated { grounded: Grounded { origin, graph }, seats } = allocated;
    let plan = SocialPlan {
        version: running.version + 1,
        origin,
        graph,
        assignments: Vec::new(),
        ..running.clone()
    };
    ask(plans, plan, &seats, Some(running), Some((running.id, trouble)), round);
    // If everyone keeps their tasks there is nobody to ask, and no reason to wait.
    settle(plans, setbacks, round);
}

/// Whoever keeps a task keeps its commitment. Everyone else must be asked.
fn ask<V: Vocabulary>(
    plans: &mut ActivePlans<V>,
    mut plan: SocialPlan<V>,
    seats: &[Seat],
    running: Option<&SocialPlan<V>>,
    succeeds: Option<(PlanId, Trouble<V>)>,
    round: &Round<V>,
) {
    round.pace.conclude(&plan.goal);
    let (now, mut unanswered) = (round.now(), Vec::new());
    for (task, &seat) in plan.graph.tasks.iter().zip(seats) {
        let past = running.and_then(|running| running.assignment_of(task));
        plan.assignments.push(match (seat, past) {
            (Seat::Vacant, _) => Assignment::vacant(Ticket(round.knowledge.id(), plans.next_serial()), now),
            (Seat::Done(_), Some(past)) => past.clone(),
            (
                Seat::Open(agent),
                Some(past @ Assignment { progress: Progress::Pending | Progress::Holding, .. }),
            ) if past.agent == agent => past.clone(),
            (Seat::Open(agent) | Seat::Done(agent), _) => {
                let ticket = Ticket(round.knowledge.id(), plans.next_serial());
                unanswered.push((agent, ticket));
                let replaced = past.filter(|past| past.agent != agent).map(|past| (past.agent, now));
                Assignment { replaced, ..Assignment::new(agent, ticket, now) }
            }
        });
    }
    let is_asked = |member: &AgentId| unanswered.iter().any(|(agent, _)| agent == member);
    round.trace.note(&plan.goal, || Why::Asked(plan.members().into_iter().filter(is_asked).collect()));
    plans.drafts.push(Draft { plan, succeeds, unanswered, asked: now });
}

pub fn file_answer<V: Vocabulary>(
    plans: &mut ActivePlans<V>,
    setbacks: &mut Setbacks<V>,
    now: Tick,
    agent: AgentId,
    tickets: &[Ticket],
    accepts: bool,
) {
    let is_answered = |(_, ticket): &(AgentId, Ticket)| tickets.contains(ticket);
    let Some(draft) = plans.drafts.iter_mut().find(|draft| draft.unanswered.iter().any(is_answered)) else {
        return;
    };
    if accepts {
        draft.unanswered.retain(|request| !is_answered(request));
    } else {
        setbacks.note_refusal(agent, Absence::Refused, now);
    }
}

/// Starts the drafts that everyone has accepted. One with a refuser is dropped, and since whatever called
/// for it is still there, the same update goes back to team formation without that agent.
pub fn settle<V: Vocabulary>(plans: &mut ActivePlans<V>, setbacks: &mut Setbacks<V>, round: &Round<V>) {
    let now = round.now();
    for draft in std::mem::take(&mut plans.drafts) {
        let is_late = |agent| {
            let time_to_think = if round.is_played(agent) { round.settings.offer_deadline } else { 0 };
            now >= draft.asked + round.settings.answer_wait() + time_to_think
        };
        let mut awaited = draft.unanswered.iter().map(|&(agent, _)| agent);
        let late = awaited.clone().filter(|&agent| is_late(agent));
        late.for_each(|agent| setbacks.note_refusal(agent, Absence::NoAnswer, now));
        if let Some(agent) = awaited.find(|&agent| setbacks.refusal_of(agent).is_some()) {
            round.trace.note(&draft.plan.goal, || Why::Refused { agent, answered: !is_late(agent) });
        } else if draft.unanswered.is_empty() {
            round.trace.note(&draft.plan.goal, || Why::Agreed);
            adopt(plans, setbacks, draft, now);
        } else {
            plans.drafts.push(draft);
        }
    }
}

fn adopt<V: Vocabulary>(
    plans: &mut ActivePlans<V>,
    setbacks: &mut Setbacks<V>,
    Draft { mut plan, succeeds, .. }: Draft<V>,
    now: Tick,
) {
    let members = plan.members();
    let is_errand = |side: &&SocialPlan<V>| side.borrow() == Some(Borrow::Spare);
    let errands =
        plans.running.iter().filter(is_errand).filter(|side| members.iter().any(|&own| side.needs(own)));
    for id in errands.map(|side| side.id).collect::<Vec<_>>() {
        plans.dissolve(id, None, now);
    }
    let previous = plans.running.extract_if(.., |running| running.id == plan.id).next();
    if let (Some(previous), Some((_, trouble))) = (&previous, &succeeds) {
        keep_gates(&mut plan, previous, trouble);
    }
    let handovers = handovers(&plan, previous.as_ref());
    let assigned: Vec<News<V>> =
        handovers.iter().map(|own| News::Assigned(own.task.clone(), own.to)).collect();
    let news = match (plan.borrow(), previous, succeeds) {
        (Some(borrow), ..) => vec![borrowed(plans, members[0], borrow)],
        (None, Some(previous), Some((_, trouble))) => {
            let is_changed = !handovers.is_empty() || previous.graph.tasks.len() != plan.graph.tasks.len();
            let reconfigured = is_changed.then_some(News::Reconfigured { members, handovers, trouble });
            assigned.into_iter().chain(reconfigured).chain(dropped(&plan, &previous)).collect()
        }
        (None, _, succeeds) => {
            if let Some((replaced, trouble)) = succeeds {
                plans.dissolve(replaced, Some(trouble), now);
            }
            setbacks.postponed.retain(|postponed| postponed.goal != plan.goal);
            assigned.into_iter().chain([News::Started(members)]).collect()
        }
    };
    plans.notices.extend(news.into_iter().map(|news| plan.notice(news)));
    plans.running.push(plan);
}

/// A plan has run on while its next version was a draft, and what its conditions came to carries over.
fn keep_gates<V: Vocabulary>(plan: &mut SocialPlan<V>, previous: &SocialPlan<V>, trouble: &Trouble<V>) {
    let is_fresh_start = matches!(trouble, Trouble::Edited | Trouble::WaitedTooLong(..));
    for (task, own) in plan.graph.tasks.iter().zip(&mut plan.assignments).filter(|(_, own)| !own.is_done()) {
        let Some(past) = previous.assignment_of(task).filter(|past| !past.is_done()) else { continue };
        let has_same_when = |old: &GroundTask<V::Task>| {
            old.name == task.name
                && old.when.iter().map(|own| &own.condition).eq(task.when.iter().map(|own| &own.condition))
        };
        let is_when_met = past.gate.is_when_met && previous.graph.tasks.iter().any(has_same_when);
        let waited = if is_fresh_start { 0 } else { past.gate.waited };
        let gate = if own.ticket == past.ticket { past.gate.clone() } else { Gate::default() };
        own.gate = Gate { is_when_met, waited, ..gate };
    }
}

/// News of the optional tasks that have just lost their agents.
fn dropped<V: Vocabulary>(plan: &SocialPlan<V>, previous: &SocialPlan<V>) -> impl Iterator<Item = News<V>> {
    let vacant = plan.tasks().filter(|(_, own)| own.holder().is_none());
    vacant.filter_map(|(task, _)| {
        Some(News::TaskDropped(task.name.clone(), previous.assignment_of(task)?.holder()?))
    })
}

fn borrowed<V: Vocabulary>(plans: &ActivePlans<V>, agent: AgentId, borrow: Borrow) -> News<V> {
    let own_task = plans.plan_of(agent).and_then(|plan| {
        let is_own =
            |&task: &usize| plan.assignments[task].agent == agent && !plan.assignments[task].is_done();
        plan.graph.in_order().into_iter().find(is_own).map(|task| plan.graph.tasks[task].name.clone())
    });
    News::Borrowed { agent, paused: own_task.filter(|_| borrow == Borrow::Pause) }
}

/// The commitments that are new in a plan, in the order of its tasks.
fn handovers<V: Vocabulary>(plan: &SocialPlan<V>, previous: Option<&SocialPlan<V>>) -> Vec<Handover> {
    let handover = |place: usize| {
        let (task, assignment) = (&plan.graph.tasks[place], &plan.assignments[place]);
        let past = previous.and_then(|previous| previous.assignment_of(task));
        let from = past.and_then(Assignment::holder).filter(|&agent| agent != assignment.agent);
        let is_new =
            assignment.holder().is_some() && past.is_none_or(|past| past.ticket != assignment.ticket);
        is_new.then(|| Handover { task: task.name.clone(), from, to: assignment.agent })
    };
    plan.graph.in_order().into_iter().filter_map(handover).collect()
}
