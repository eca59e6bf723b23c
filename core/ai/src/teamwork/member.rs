use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::announcement::Announcement;
use super::belief_base::{Belief, BeliefBase};
use super::communication::{Downward, MessageKind, Upward};
use super::disturbance::{Disturbance, Disturbances};
use super::ids::{CoordinatorId, Ticket};
use super::notice::{News, Notice};
use super::order::{Cue, Order, Progress, Report};
use super::reception::Reception;
use super::settings::Settings;
use super::vocabulary::Vocabulary;
use crate::{AgentId, Tick};

/// Cool-downs for which a person who has said no is left in peace.
const PEACE: Tick = 2;

/// An agent's side of teamwork: it answers requests, keeps its commitments, and reports.
///
/// A commitment is a lease to one coordinator. It lapses unless orders keep coming.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Member<V: Vocabulary> {
    agent: AgentId,
    beliefs: BeliefBase<V::Observation>,
    presence: Presence,
    lease: Option<Lease>,
    commitments: Vec<Commitment<V>>,
    orders: Vec<Order<V>>,
    /// When the present orders were sent, so that older ones which arrive late change nothing.
    ordered: Tick,
    offer: Option<Offer<V>>,
    /// What its person has said since the last update.
    answer: Option<bool>,
    /// It takes no orders before this tick.
    willing_from: Tick,
    disturbances: Disturbances,
    pub(super) reception: Reception,
    /// Set when it has news, and then the tick at which it reports out of turn.
    has_news: bool,
    news_at: Tick,
    now: Tick,
}

/// Whether an agent can take part, and who decides for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Presence {
    /// It accepts whatever it is free to.
    Ready,
    /// A person plays it: a request becomes an [`Offer`], and a task that gets nowhere is taken away.
    Played,
    /// It can neither hear nor speak, as when stunned or dead. It drops its orders.
    Down,
}

/// Tasks that a person has been asked to commit to.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Offer<V: Vocabulary> {
    /// The tasks, in the order to do them.
    pub orders: Vec<Order<V>>,
    /// The tick at which silence becomes a no.
    pub until: Tick,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Lease {
    to: CoordinatorId,
    until: Tick,
    /// That coordinator's cool-down.
    cool_down: Tick,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
struct Commitment<V: Vocabulary> {
    ticket: Ticket,
    /// Until then it is kept even if no orders mention it, as the rest of the team may not have answered.
    awaited_until: Tick,
    progress: Progress<V::Reason>,
}

impl<V: Vocabulary> Member<V> {
    /// What it has seen and been told.
    pub fn beliefs(&self) -> &BeliefBase<V::Observation> {
        &self.beliefs
    }

    /// Adds what it perceives to its beliefs. Its next report passes that on.
    pub fn observe(&mut self, now: Tick, observations: impl IntoIterator<Item = V::Observation>) {
        let source = Some(self.agent);
        self.beliefs.learn_all(observations.into_iter().map(|what| Belief { what, source, at: now }));
    }

    /// The task to do now.
    pub fn task(&self) -> Option<&Order<V>> {
        self.unfinished().find(|order| order.cue == Cue::Go)
    }

    /// The tasks that it is committed to and has not ended, in the order to do them.
    pub fn unfinished(&self) -> impl Iterator<Item = &Order<V>> {
        self.orders.iter().filter(|order| {
            let commitment = self.commitments.iter().find(|commitment| commitment.ticket == order.ticket);
            commitment.is_some_and(|own| matches!(own.progress, Progress::Pending | Progress::Holding))
        })
    }

    /// Notes how far its present [task](Self::task) is. A change is reported at the next update.
    pub fn record(&mut self, progress: Progress<V::Reason>) {
        let ticket = self.task().map(|order| order.ticket);
        let commitment = self.commitments.iter_mut().find(|commitment| Some(commitment.ticket) == ticket);
        if let Some(commitment) = commitment.filter(|commitment| commitment.progress != progress) {
            (commitment.progress, self.has_news) = (progress, true);
        }
    }

    /// Whether it can take part, and who decides for it.
    pub fn presence(&self) -> Presence {
        self.presence
    }

    /// Says so. A coordinator learns of it only from reports, or from their absence.
    pub fn set_presence(&mut self, presence: Presence) {
        if std::mem::replace(&mut self.presence, presence) == presence {
            return;
        }
        (self.offer, self.willing_from, self.has_news) = (None, 0, true);
        if presence == Presence::Down {
            self.reception = Reception::default();
            self.stand_down();
        }
    }

    /// What its person has been asked.
    pub fn offer(&self) -> Option<&Offer<V>> {
        self.offer.as_ref()
    }

    /// Its person's answer to the [offer](Self::offer). Without one, a no gives up the tasks that it has.
    pub fn answer(&mut self, accepts: bool) {
        self.answer = Some(accepts);
    }

    /// Puts a fault on it, or lifts one.
    pub fn disturb(&mut self, disturbance: Disturbance, in_force: bool) {
        self.disturbances.set(disturbance, in_force);
    }

    /// Whether a fault is in force. A loss and a refusal end when they have happened.
    pub fn is_disturbed(&self, disturbance: Disturbance) -> bool {
        self.disturbances.has(disturbance)
    }

    /// The coordinator that it is committed to.
    pub fn coordinator(&self) -> Option<CoordinatorId> {
        self.lease.map(|lease| lease.to)
    }

    /// Whether it hears little or nothing of its team. Without a [task](Self::task) it should then act by
    /// itself, as it would with no coordinator. It takes no new task until messages get through steadily.
    pub fn has_lost_contact(&self) -> bool {
        self.reception.is_lost()
    }

    /// What it would report now.
    pub fn report(&self) -> Report<V> {
        Report {
            willing: self.now >= self.willing_from,
            is_cut_off: self.is_cut_off(),
            played: self.presence == Presence::Played,
            committed_to: self.coordinator(),
            doing: self.task().and_then(|order| order.name.clone()),
            progress: self.commitments.iter().map(|own| (own.ticket, own.progress.clone())).collect(),
        }
    }

    pub(super) fn new(agent: AgentId, beliefs: BeliefBase<V::Observation>) -> Self {
        Self {
            agent,
            beliefs,
            presence: Presence::Ready,
            lease: None,
            commitments: Vec::new(),
            orders: Vec::new(),
            ordered: 0,
            offer: None,
            answer: None,
            willing_from: 0,
            disturbances: Disturbances::default(),
            reception: Reception::default(),
            has_news: true,
            news_at: 0,
            now: 0,
        }
    }

    /// The tick of its latest update in a team.
    pub(crate) fn now(&self) -> Tick {
        self.now
    }

    /// Whether a disturbance takes a message to or from it that is due now.
    pub(super) fn loses(&mut self, kind: MessageKind) -> bool {
        self.disturbances.swallow(kind)
    }

    /// Lets leases and offers run out, and acts on its person's answer.
    pub(super) fn keep_time(&mut self, now: Tick, settings: &Settings) -> Option<Notice<V>> {
        self.now = now;
        if self.presence != Presence::Down {
            self.reception.listen(now, settings);
        }
        if self.lease.is_some_and(|lease| lease.until < now) {
            self.stand_down();
        }
        let is_bound = self.offer.is_some() || self.unfinished().next().is_some();
        if is_bound && self.disturbances.spend(Disturbance::Refusal) {
            self.answer = Some(false);
        }
        let is_overdue = self.offer.as_ref().is_some_and(|offer| offer.until <= now);
        let notice =
            self.answer.take().or(is_overdue.then_some(false)).and_then(|accepts| self.settle(accepts));
        if std::mem::take(&mut self.has_news) {
            self.news_at = now;
        }
        notice
    }

    pub(super) fn due_report(&self, now: Tick, heartbeat: Tick) -> Option<Report<V>> {
        let is_due = now == self.news_at || (now + Tick::from(self.agent.0)).is_multiple_of(heartbeat);
        (is_due && self.presence != Presence::Down).then(|| self.report())
    }

    /// Returns how many beliefs it had to look up.
    pub(super) fn hear(&mut self, announcement: Arc<Announcement<V::Observation>>) -> usize {
        self.beliefs.hear(announcement)
    }

    /// Takes in a message, and returns its reply.
    pub(super) fn receive(
        &mut self,
        message: Downward<V>,
        (from, settings): (CoordinatorId, &Settings),
        (sent, now): (Tick, Tick),
        notices: &mut Vec<Notice<V>>,
    ) -> Option<Upward<V>> {
        let lease = Lease { to: from, until: now + settings.lease(), cool_down: settings.cool_down };
        let is_free = now >= self.willing_from
            && !self.is_cut_off()
            && self.coordinator().is_none_or(|own| own == from);
        match message {
            Downward::Request(orders) => {
                let tickets: Vec<Ticket> = orders.iter().map(|order| order.ticket).collect();
                self.lease = if is_free { Some(lease) } else { self.lease };
                let is_new =
                    !tickets.iter().all(|&ticket| self.commitments.iter().any(|own| own.ticket == ticket));
                if is_free && is_new && self.disturbances.spend(Disturbance::Refusal) {
                    self.offer = Some(Offer { orders, until: now });
                    notices.extend(self.settle(false));
                    return Some(Upward::Answer { tickets, accepts: false });
                } else if is_free && is_new && self.presence == Presence::Played {
                    notices.extend(self.consider(orders, now + settings.offer_deadline));
                    return None;
                } else if is_free {
                    self.commit(&orders, lease.until);
                }
                return Some(Upward::Answer { tickets, accepts: is_free });
            }
            Downward::Orders(orders) if is_free && sent >= self.ordered => {
                let is_ordered = |ticket| orders.iter().any(|order| order.ticket == ticket);
                self.commitments.retain(|own| is_ordered(own.ticket) || own.awaited_until > now);
                // A holder who is told to let go must establish its task again.
                let is_let_go =
                    |ticket| orders.iter().any(|own| own.ticket == ticket && own.awaits_condition);
                for own in self
                    .commitments
                    .iter_mut()
                    .filter(|own| own.progress == Progress::Holding && is_let_go(own.ticket))
                {
                    (own.progress, self.has_news) = (Progress::Pending, true);
                }
                self.lease = (!orders.is_empty()).then_some(lease);
                self.offer = self.offer.take().filter(|_| self.lease.is_some());
                (self.orders, self.ordered) = (orders, sent);
            }
            Downward::Dissolved(plan) if is_free => self.orders.retain(|order| order.plan != plan),
            Downward::Beliefs(_) | Downward::Call(_) | Downward::Orders(_) | Downward::Dissolved(_) => {}
        }
        None
    }

    /// Ends all dealings with a coordinator.
    pub(super) fn forget(&mut self, coordinator: CoordinatorId) {
        self.commitments.retain(|commitment| commitment.ticket.0 != coordinator);
        if self.coordinator() == Some(coordinator) {
            self.stand_down();
        }
    }

    /// It keeps the commitments that it has. One who hears nobody at all can still serve its own manager.
    fn is_cut_off(&self) -> bool {
        self.lease.is_none() && self.reception.is_patchy()
    }

    /// A request is repeated until it is answered, so only the first time makes an offer.
    fn consider(&mut self, orders: Vec<Order<V>>, until: Tick) -> Option<Notice<V>> {
        let first = orders.first()?;
        if self.offer.iter().flat_map(|offer| &offer.orders).any(|order| order.ticket == first.ticket) {
            return None;
        }
        let notice = notice(first, News::Offered(self.agent));
        self.offer = Some(Offer { orders, until });
        Some(notice)
    }

    /// The coordinator hears the answer when it next repeats its request.
    fn settle(&mut self, accepts: bool) -> Option<Notice<V>> {
        let (lease, offer) = (self.lease?, self.offer.take());
        if accepts {
            self.commit(&offer?.orders, lease.until);
            return None;
        }
        let refused = offer.as_ref().and_then(|offer| offer.orders.first()).or(self.orders.first());
        let notice = refused.map(|order| notice(order, News::Refused(self.agent)));
        (self.willing_from, self.has_news) = (self.now + PEACE * lease.cool_down, true);
        self.stand_down();
        notice
    }

    fn commit(&mut self, orders: &[Order<V>], awaited_until: Tick) {
        for &Order { ticket, .. } in orders {
            match self.commitments.iter_mut().find(|commitment| commitment.ticket == ticket) {
                Some(commitment) => commitment.awaited_until = awaited_until,
                None => {
                    self.commitments.push(Commitment { ticket, awaited_until, progress: Progress::Pending })
                }
            }
        }
    }

    /// Stops work until it gets orders again.
    fn stand_down(&mut self) {
        (self.lease, self.offer) = (None, None);
        self.orders.clear();
        for commitment in self.commitments.iter_mut().filter(|own| own.progress == Progress::Holding) {
            commitment.progress = Progress::Pending;
        }
    }
}

fn notice<V: Vocabulary>(order: &Order<V>, news: News<V>) -> Notice<V> {
    Notice { from: order.ticket.0, goal: order.goal.clone(), skeleton: None, news }
}
