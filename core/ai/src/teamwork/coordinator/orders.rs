//! What a coordinator says: announcements, calls for bids, requests and orders.

use super::Draft;
use super::agenda::{Agenda, Needed, Round};
use crate::AgentId;
use crate::teamwork::channel::{Channel, Downward};
use crate::teamwork::{Assignment, CoordinatorId, Cue, Order, Situation, SocialPlan, Vocabulary};

/// With more teammates than this, not every manager announces its beliefs to everyone.
const LARGE_NET: usize = 24;

impl<V: Vocabulary> Agenda<V> {
    /// Says what has changed, and at a heartbeat everything again.
    pub fn communicate<S: Situation<V>>(&mut self, round: &Round<V, S>, channel: &mut Channel<V>) {
        self.give_cues(round);
        self.announce_goals(round, channel);
        let (now, knowledge, is_heartbeat) = (round.now(), round.knowledge, round.is_heartbeat());
        let dissolved = std::mem::take(&mut self.dissolved);
        let said_before = std::mem::take(&mut self.ordered);
        let [running, drafted] =
            [Needed::by(self.plans.iter()), Needed::by(self.drafts.iter().map(|own| &own.plan))];
        let tasks = self.undertakings().map(|plan| plan.assignments.len());
        round.pace.charge(
            tasks.map(|tasks| tasks * (tasks + 10)).sum::<usize>()
                + 4 * knowledge.reports.teammates().count(),
            20,
        );
        let mut ordered = Vec::new();
        for agent in knowledge.reports.teammates() {
            let mut messages: Vec<_> = dissolved.iter().copied().map(Downward::Dissolved).collect();
            let is_told = is_heartbeat && self.announces_to(agent, round);
            messages.extend(is_told.then(|| Downward::Beliefs(knowledge.beliefs.clone())));

            let open_since =
                if is_heartbeat { now.saturating_sub(round.settings.answer_wait()) } else { now };
            let lots = round.tenders.borrow().awaited_from(agent, open_since);
            messages.extend((!lots.is_empty()).then_some(Downward::Call(lots)));
            let is_drafted = drafted.plans(agent).next().is_some();
            let drafts = if is_drafted { &self.drafts[..] } else { &[] };
            messages.extend(drafts.iter().filter_map(|draft| request(draft, agent, round)));

            let orders: Vec<_> =
                running.plans(agent).flat_map(|plan| orders(plan, |own| own.agent == agent)).collect();
            let before = said_before
                .binary_search_by_key(&agent, |&(own, _)| own)
                .map_or(&[][..], |place| &said_before[place].1);
            let feels_bound =
                knowledge.reports.latest(agent).is_some_and(|own| own.committed_to == Some(self.id));
            let is_due = orders != before || (is_heartbeat && (feels_bound || !orders.is_empty()));
            // No orders would release it, and another coordinator could then take it from a draft.
            let is_reserved = orders.is_empty() && is_drafted;
            messages.extend((is_due && !is_reserved).then(|| Downward::Orders(orders.clone())));
            ordered.extend((!orders.is_empty()).then_some((agent, orders)));

            messages.into_iter().for_each(|message| channel.send_down(now, agent, message));
        }
        self.ordered = ordered;
    }

    /// A peer hears the reports itself. The managers of a large contract net take turns with everyone else.
    fn announces_to<S: Situation<V>>(&self, agent: AgentId, round: &Round<V, S>) -> bool {
        if self.allies.has_peer(CoordinatorId { host: Some(agent), ..self.id }) {
            return false;
        }
        let peers = || self.allies.ids().filter(|ally| ally.team == self.id.team);
        let turn = (round.now() / round.settings.heartbeat) as usize + agent.index();
        self.id.host == Some(agent)
            || round.knowledge.reports.teammates().count() <= LARGE_NET
            || turn % (peers().count() + 1) == peers().filter(|&peer| peer < self.id).count()
    }

    fn give_cues<S: Situation<V>>(&mut self, round: &Round<V, S>) {
        let sides = self.plans.iter().filter(|plan| plan.borrow().is_some());
        let borrowed: Vec<AgentId> =
            sides.flat_map(|side| side.unfinished().map(|(_, own)| own.agent)).collect();
        for place in 0..self.plans.len() {
            for task in 0..self.plans[place].assignments.len() {
                let plan = &self.plans[place];
                let own = &plan.assignments[task];
                let is_borrowed = plan.borrow().is_none() && borrowed.contains(&own.agent);
                let cue = match plan.cue(task, |holder| round.can_count_on(holder)) {
                    Cue::Go if is_borrowed => Cue::Pause,
                    cue => cue,
                };
                if cue != own.cue && !own.is_done() {
                    let own = &mut self.plans[place].assignments[task];
                    (own.cue, own.since) = (cue, round.now());
                }
            }
        }
    }
}

/// A request is repeated until it is answered. While a person makes up their mind it is repeated to those who
/// have said yes as well, to keep their leases alive.
fn request<V: Vocabulary, S: Situation<V>>(
    draft: &Draft<V>,
    agent: AgentId,
    round: &Round<V, S>,
) -> Option<Downward<V>> {
    let is_slow = round.now() >= draft.asked + round.settings.answer_deadline;
    let is_asked = |own: &Assignment<V>| {
        own.agent == agent
            && (draft.unanswered.contains(&(agent, own.ticket)) || (is_slow && own.since == draft.asked))
    };
    let orders = if round.is_heartbeat() || draft.asked == round.now() {
        orders(&draft.plan, is_asked)
    } else {
        Vec::new()
    };
    (!orders.is_empty()).then_some(Downward::Request(orders))
}

/// Some of a plan's unfinished tasks, in the order to do them.
fn orders<V: Vocabulary>(plan: &SocialPlan<V>, wanted: impl Fn(&Assignment<V>) -> bool) -> Vec<Order<V>> {
    let is_wanted = |&place: &usize| wanted(&plan.assignments[place]) && !plan.assignments[place].is_done();
    let places = plan.graph.sorted((0..plan.assignments.len()).filter(is_wanted).collect());
    let tasks = places.into_iter().map(|place| (&plan.graph.tasks[place], &plan.assignments[place]));
    let orders = tasks.map(|(task, own)| Order {
        ticket: own.ticket,
        plan: plan.id,
        version: plan.version,
        goal: plan.goal.clone(),
        name: plan.skeleton().map(|_| task.name.clone()),
        task: task.task.clone(),
        ward: task.ward.map(|ward| plan.assignments[ward].agent),
        held: task.is_held(),
        cue: own.cue,
    });
    orders.collect()
}
