//! ARA's fourth phase, commitment distribution: a plan is a draft until everyone in it has said yes.

use serde::{Deserialize, Serialize};

use super::agenda::{Agenda, Round};
use crate::teamwork::ara::{Allocated, Seat};
use crate::teamwork::{
    Absence, Assignment, Borrow, Cue, Handover, News, Notice, PlanId, Progress, Situation, SocialPlan,
    Ticket, Trouble, Vocabulary, Why,
};
use crate::{AgentId, Tick};

/// A plan, or a new version of one, that waits for commitments. Whatever it would replace runs on meanwhile.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Draft<V: Vocabulary> {
    /// The plan as it would be.
    pub plan: SocialPlan<V>,
    /// The running plan that it would reconfigure or replace, and why.
    pub succeeds: Option<(PlanId, Trouble<V>)>,
    /// The tasks whose agents have not answered yet.
    pub unanswered: Vec<(AgentId, Ticket)>,
    /// When the agents were first asked.
    pub asked: Tick,
}

impl<V: Vocabulary> Agenda<V> {
    /// Drafts a new plan or side task.
    pub fn draft<S: Situation<V>>(
        &mut self,
        goal: &V::Goal,
        allocated: Allocated<V>,
        succeeds: Option<(PlanId, Trouble<V>)>,
        round: &Round<V, S>,
    ) {
        let Allocated { origin, graph, seats } = allocated;
        let id = PlanId(self.id, self.next_serial());
        let plan = SocialPlan { id, version: 1, goal: goal.clone(), origin, graph, assignments: Vec::new() };
        self.ask(plan, &seats, None, succeeds, round);
    }

    /// Drafts the next version of a running plan.
    pub fn redraft<S: Situation<V>>(
        &mut self,
        running: &SocialPlan<V>,
        allocated: Allocated<V>,
        trouble: Trouble<V>,
        round: &Round<V, S>,
    ) {
        let Allocated { origin, graph, seats } = allocated;
        let plan = SocialPlan {
            version: running.version + 1,
            origin,
            graph,
            assignments: Vec::new(),
            ..running.clone()
        };
        self.ask(plan, &seats, Some(running), Some((running.id, trouble)), round);
    }

    /// Whoever keeps a task keeps its commitment. Everyone else must be asked.
    fn ask<S: Situation<V>>(
        &mut self,
        mut plan: SocialPlan<V>,
        seats: &[Seat],
        running: Option<&SocialPlan<V>>,
        succeeds: Option<(PlanId, Trouble<V>)>,
        round: &Round<V, S>,
    ) {
        round.pace.conclude(&plan.goal);
        let (now, mut unanswered) = (round.now(), Vec::new());
        for (task, &seat) in plan.graph.tasks.iter().zip(seats) {
            let past = running.and_then(|running| running.assignment_of(task));
            plan.assignments.push(match (seat, past) {
                (Seat::Done(_), Some(past)) => past.clone(),
                (
                    Seat::Open(agent),
                    Some(past @ Assignment { progress: Progress::Pending | Progress::Holding, .. }),
                ) if past.agent == agent => past.clone(),
                (Seat::Open(agent) | Seat::Done(agent), _) => {
                    let ticket = Ticket(self.id, self.next_serial());
                    unanswered.push((agent, ticket));
                    let replaced = past.filter(|past| past.agent != agent).map(|past| (past.agent, now));
                    Assignment {
                        agent,
                        ticket,
                        progress: Progress::Pending,
                        cue: Cue::Wait,
                        since: now,
                        replaced,
                        headway: (f32::MIN, now),
                    }
                }
            });
        }
        let is_asked = |member: &AgentId| unanswered.iter().any(|(agent, _)| agent == member);
        round.trace.note(&plan.goal, || Why::Asked(plan.members().into_iter().filter(is_asked).collect()));
        self.drafts.push(Draft { plan, succeeds, unanswered, asked: now });
    }

    pub fn file_answer(&mut self, now: Tick, agent: AgentId, tickets: &[Ticket], accepts: bool) {
        let is_answered = |(_, ticket): &(AgentId, Ticket)| tickets.contains(ticket);
        let Some(draft) = self.drafts.iter_mut().find(|draft| draft.unanswered.iter().any(is_answered))
        else {
            return;
        };
        if accepts {
            draft.unanswered.retain(|request| !is_answered(request));
        } else {
            self.refusers.push((agent, Absence::Refused, now));
        }
    }

    /// Starts the drafts that everyone has accepted. One with a refuser is dropped, and since whatever called
    /// for it is still there, the same update goes back to team formation without that agent.
    pub fn settle_commitments<S: Situation<V>>(&mut self, round: &Round<V, S>, notices: &mut Vec<Notice<V>>) {
        let now = round.now();
        for draft in std::mem::take(&mut self.drafts) {
            let is_late = |agent| {
                let time_to_think = if round.is_played(agent) { round.settings.offer_deadline } else { 0 };
                now >= draft.asked + round.settings.answer_wait() + time_to_think
            };
            let mut awaited = draft.unanswered.iter().map(|&(agent, _)| agent);
            let late = awaited.clone().filter(|&agent| is_late(agent));
            self.refusers.extend(late.map(|agent| (agent, Absence::NoAnswer, now)));
            if let Some(agent) = awaited.find(|&agent| self.refusal_of(agent).is_some()) {
                round.trace.note(&draft.plan.goal, || Why::Refused { agent, answered: !is_late(agent) });
            } else if draft.unanswered.is_empty() {
                round.trace.note(&draft.plan.goal, || Why::Agreed);
                self.adopt(draft, now, notices);
            } else {
                self.drafts.push(draft);
            }
        }
    }

    fn adopt(&mut self, Draft { plan, succeeds, .. }: Draft<V>, now: Tick, notices: &mut Vec<Notice<V>>) {
        let members = plan.members();
        let is_errand = |side: &&SocialPlan<V>| side.borrow() == Some(Borrow::Spare);
        let errands =
            self.plans.iter().filter(is_errand).filter(|side| members.iter().any(|&own| side.needs(own)));
        for id in errands.map(|side| side.id).collect::<Vec<_>>() {
            self.dissolve(id, None, now, notices);
        }
        let previous = self.plans.extract_if(.., |running| running.id == plan.id).next();
        let handovers = handovers(&plan, previous.as_ref());
        let assigned: Vec<News<V>> =
            handovers.iter().map(|own| News::Assigned(own.task.clone(), own.to)).collect();
        let news = match (plan.borrow(), previous, succeeds) {
            (Some(borrow), ..) => vec![self.borrowed(members[0], borrow)],
            (None, Some(previous), Some((_, trouble))) => {
                let is_changed =
                    !handovers.is_empty() || previous.graph.tasks.len() != plan.graph.tasks.len();
                let reconfigured = is_changed.then_some(News::Reconfigured { members, handovers, trouble });
                assigned.into_iter().chain(reconfigured).collect()
            }
            (None, _, succeeds) => {
                if let Some((replaced, trouble)) = succeeds {
                    self.dissolve(replaced, Some(trouble), now, notices);
                }
                self.postponed.retain(|postponed| postponed.goal != plan.goal);
                assigned.into_iter().chain([News::Started(members)]).collect()
            }
        };
        notices.extend(news.into_iter().map(|news| plan.notice(news)));
        self.plans.push(plan);
    }

    fn borrowed(&self, agent: AgentId, borrow: Borrow) -> News<V> {
        let own_task = self.plan_of(agent).and_then(|plan| {
            let is_own =
                |&task: &usize| plan.assignments[task].agent == agent && !plan.assignments[task].is_done();
            plan.graph.in_order().into_iter().find(is_own).map(|task| plan.graph.tasks[task].name.clone())
        });
        News::Borrowed { agent, paused: own_task.filter(|_| borrow == Borrow::Pause) }
    }

    fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }
}

/// The commitments that are new in a plan, in the order of its tasks.
fn handovers<V: Vocabulary>(plan: &SocialPlan<V>, previous: Option<&SocialPlan<V>>) -> Vec<Handover> {
    let handover = |place: usize| {
        let (task, assignment) = (&plan.graph.tasks[place], &plan.assignments[place]);
        let past = previous.and_then(|previous| previous.assignment_of(task));
        let from = past.map(|past| past.agent).filter(|&agent| agent != assignment.agent);
        let is_new = past.is_none_or(|past| past.ticket != assignment.ticket);
        is_new.then(|| Handover { task: task.name.clone(), from, to: assignment.agent })
    };
    plan.graph.in_order().into_iter().filter_map(handover).collect()
}
