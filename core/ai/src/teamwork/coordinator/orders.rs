//! What a coordinator says: announcements, requests and orders.

use std::sync::Arc;

use super::agenda::{Agenda, Round};
use crate::AgentId;
use crate::teamwork::{Channel, Cue, Downward, Order, Situation, Vocabulary};

impl<V: Vocabulary> Agenda<V> {
    /// Says what has changed, and at a heartbeat everything again.
    pub fn communicate<S: Situation<V>>(
        &mut self,
        round: &Round<V, S>,
        is_heartbeat: bool,
        channel: &mut Channel<V>,
    ) {
        self.give_cues(round);
        let (now, knowledge) = (round.now(), round.knowledge);
        let mut announcements: Vec<_> = self.dissolved.drain(..).map(Downward::Dissolved).collect();
        announcements.extend(is_heartbeat.then(|| Downward::Beliefs(Arc::new(knowledge.beliefs.clone()))));
        let said_before = std::mem::take(&mut self.ordered);
        for agent in knowledge.reports.teammates() {
            for announcement in &announcements {
                channel.send_down(now, agent, announcement.clone());
            }
            for draft in self.drafts.iter().filter(|draft| is_heartbeat || draft.asked == now) {
                let own = draft.unanswered.iter().filter(|&&(asked, _)| asked == agent);
                let tickets: Vec<_> = own.map(|&(_, ticket)| ticket).collect();
                if !tickets.is_empty() {
                    channel.send_down(now, agent, Downward::Request(tickets));
                }
            }
            let orders = self.orders_for(agent);
            let before =
                said_before.iter().find(|(own, _)| *own == agent).map_or(&[][..], |(_, orders)| orders);
            let feels_bound =
                knowledge.reports.latest(agent).is_some_and(|own| own.committed_to == Some(knowledge.team));
            let is_due = orders != before || (is_heartbeat && (feels_bound || !orders.is_empty()));
            // No orders would release it, and another coordinator could then take it from a draft.
            let is_reserved = orders.is_empty() && self.drafts.iter().any(|draft| draft.plan.needs(agent));
            if is_due && !is_reserved {
                channel.send_down(now, agent, Downward::Orders(orders.clone()));
            }
            if !orders.is_empty() {
                self.ordered.push((agent, orders));
            }
        }
    }

    fn give_cues<S: Situation<V>>(&mut self, round: &Round<V, S>) {
        for place in 0..self.plans.len() {
            for task in 0..self.plans[place].assignments.len() {
                let plan = &self.plans[place];
                let own = &plan.assignments[task];
                let is_borrowed = plan.borrow().is_none() && self.borrow_of(own.agent).is_some();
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

    fn orders_for(&self, agent: AgentId) -> Vec<Order<V>> {
        let mut orders = Vec::new();
        for plan in self.plans.iter().filter(|plan| plan.needs(agent)) {
            let tasks = plan
                .graph
                .in_order()
                .into_iter()
                .map(|task| (&plan.graph.tasks[task], &plan.assignments[task]));
            orders.extend(tasks.filter(|(_, own)| own.agent == agent && !own.is_done()).map(
                |(task, own)| Order {
                    ticket: own.ticket,
                    plan: plan.id,
                    version: plan.version,
                    name: plan.skeleton().map(|_| task.name.clone()),
                    task: task.task.clone(),
                    ward: task.ward.map(|ward| plan.assignments[ward].agent),
                    held: task.is_held(),
                    cue: own.cue,
                },
            ));
        }
        orders
    }
}
