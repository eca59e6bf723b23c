//! How coordinators that share members keep out of each other's way. Each announces its goals. In a clash
//! the one that is further along has its way, and between equals the one with the lower id.

use serde::{Deserialize, Serialize};

use super::agenda::{Agenda, Round};
use crate::Tick;
use crate::teamwork::channel::Channel;
use crate::teamwork::{CoordinatorId, Notice, Situation, SocialPlan, Trouble, Vocabulary};

/// A goal that a coordinator is pursuing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Claim<V: Vocabulary> {
    goal: V::Goal,
    stage: Stage,
    is_side: bool,
}

/// The furthest along comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Stage {
    Running,
    Asking,
    Bidding,
    Considering,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Allies<V: Vocabulary> {
    /// Each ally, with when it last announced its goals, and those goals.
    heard: Vec<(CoordinatorId, Tick, Vec<Claim<V>>)>,
    /// This coordinator's own latest announcement, and when it was new.
    announced: (Vec<Claim<V>>, Tick),
}

impl<V: Vocabulary> Allies<V> {
    pub fn new() -> Self {
        Self { heard: Vec::new(), announced: (Vec::new(), 0) }
    }

    pub fn set(&mut self, allies: Vec<CoordinatorId>) {
        if self.ids().eq(allies.iter().copied()) {
            return;
        }
        let mut known = std::mem::take(&mut self.heard);
        let entry =
            |ally| known.extract_if(.., |(id, ..)| *id == ally).next().unwrap_or((ally, 0, Vec::new()));
        self.heard = allies.into_iter().map(entry).collect();
    }

    pub fn ids(&self) -> impl Iterator<Item = CoordinatorId> {
        self.heard.iter().map(|&(ally, ..)| ally)
    }

    pub fn has_peer(&self, peer: CoordinatorId) -> bool {
        self.ids().any(|ally| ally == peer)
    }

    /// Returns whether it is news.
    pub fn hear(&mut self, ally: CoordinatorId, sent: Tick, claims: Vec<Claim<V>>) -> bool {
        let Some((_, at, old)) = self.heard.iter_mut().find(|(id, at, _)| *id == ally && *at <= sent) else {
            return false;
        };
        *at = sent;
        std::mem::replace(old, claims) != *old
    }

    fn claims(&self) -> impl Iterator<Item = (CoordinatorId, &Claim<V>)> {
        self.heard.iter().flat_map(|(ally, _, claims)| claims.iter().map(|claim| (*ally, claim)))
    }
}

impl<V: Vocabulary> Agenda<V> {
    pub fn give_way_to_allies<S: Situation<V>>(&mut self, round: &Round<V, S>, notices: &mut Vec<Notice<V>>) {
        // A silent ally's goals are free again when its members are.
        for (_, _, claims) in
            self.allies.heard.iter_mut().filter(|(_, at, _)| at + round.settings.lease() < round.now())
        {
            claims.clear();
        }
        let ceded = |plan: &SocialPlan<V>| Some((plan.id, self.ally_ahead(&plan.goal, Stage::Running)?));
        for (id, ally) in self.plans.iter().filter_map(ceded).collect::<Vec<_>>() {
            self.dissolve(id, Some(Trouble::Ceded(ally)), round.now(), notices);
        }
        let mut drafts = std::mem::take(&mut self.drafts);
        drafts.retain(|draft| {
            let is_new = draft.plan.version == 1;
            let must_wait = draft.plan.borrow().is_none() && self.must_let_ally_ask();
            !is_new || (self.ally_ahead(&draft.plan.goal, Stage::Asking).is_none() && !must_wait)
        });
        self.drafts = drafts;
    }

    /// Whether an ally has a better claim to a goal that has no plan or draft here.
    pub fn is_claimed(&self, goal: &V::Goal) -> bool {
        self.ally_ahead(goal, self.stage_of(goal)).is_some()
    }

    /// Only one of them gathers a team at a time, so two never hold half a team each.
    pub fn must_let_ally_ask(&self) -> bool {
        self.allies
            .claims()
            .any(|(ally, claim)| ally < self.id && claim.stage == Stage::Asking && !claim.is_side)
    }

    /// The plans of a contract net's other managers that come before one for this goal.
    pub fn plans_of_peers(&self, goal: &V::Goal) -> usize {
        let own = (self.stage_of(goal), self.id);
        let is_ahead = |(peer, claim): &(CoordinatorId, &Claim<V>)| (claim.stage, *peer) < own;
        self.allies
            .claims()
            .filter(|(peer, claim)| peer.team == self.id.team && !claim.is_side)
            .filter(is_ahead)
            .count()
    }

    /// The managers of a contract net take turns to raise a goal that all of them can see, one at each
    /// heartbeat. One who has called for bids goes on at any time.
    pub fn may_raise<S: Situation<V>>(&self, goal: &V::Goal, round: &Round<V, S>) -> bool {
        let peers =
            || self.allies.heard.iter().map(|&(peer, ..)| peer).filter(|peer| peer.team == self.id.team);
        let (count, place) =
            (peers().count() as Tick + 1, peers().filter(|&peer| peer < self.id).count() as Tick);
        let is_turn = round.is_heartbeat() && round.now() / round.settings.heartbeat % count == place;
        count == 1 || is_turn || self.stage_of(goal) == Stage::Bidding
    }

    pub fn announce_goals<S: Situation<V>>(&mut self, round: &Round<V, S>, channel: &mut Channel<V>) {
        let claim = |stage, plan: &SocialPlan<V>| Claim {
            goal: plan.goal.clone(),
            stage,
            is_side: plan.borrow().is_some(),
        };
        let running = self.plans.iter().map(|plan| claim(Stage::Running, plan));
        let asking = self
            .drafts
            .iter()
            .filter(|draft| draft.plan.version == 1)
            .map(|draft| claim(Stage::Asking, &draft.plan));
        let bidding = self.bidding.iter().map(|(goal, is_side)| Claim {
            goal: goal.clone(),
            stage: Stage::Bidding,
            is_side: *is_side,
        });
        let (claims, now) = (running.chain(asking).chain(bidding).collect::<Vec<_>>(), round.now());
        if claims != self.allies.announced.0 {
            self.allies.announced = (claims, now);
        }
        let (claims, since) = &self.allies.announced;
        // Having no goals is repeated only for as long as an ally might remember one.
        let bears_repeating = !claims.is_empty() || now < since + round.settings.lease();
        if *since == now || (round.is_heartbeat() && bears_repeating) {
            self.allies.heard.iter().for_each(|&(ally, ..)| channel.send_across(now, ally, claims.clone()));
        }
    }

    fn stage_of(&self, goal: &V::Goal) -> Stage {
        let was_bidding = |claim: &Claim<V>| claim.goal == *goal && claim.stage <= Stage::Bidding;
        if self.allies.announced.0.iter().any(was_bidding) { Stage::Bidding } else { Stage::Considering }
    }

    fn ally_ahead(&self, goal: &V::Goal, stage: Stage) -> Option<CoordinatorId> {
        let mut rivals = self.allies.claims().filter(|(_, claim)| claim.goal == *goal);
        rivals.find(|&(ally, claim)| (claim.stage, ally) < (stage, self.id)).map(|(ally, _)| ally)
    }
}
