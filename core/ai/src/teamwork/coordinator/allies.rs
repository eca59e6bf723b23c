//! How coordinators that share members keep out of each other's way. Each announces its goals. In a clash
//! the one that is further along has its way, and between equals the one with the lower id.

use serde::{Deserialize, Serialize};

use crate::teamwork::active_plans::ActivePlans;
use crate::teamwork::communication::{Channel, Claim, Stage};
use crate::teamwork::ids::CoordinatorId;
use crate::teamwork::notice::Trouble;
use crate::teamwork::plan::SocialPlan;
use crate::teamwork::round::Round;
use crate::teamwork::vocabulary::Vocabulary;
use crate::{AgentId, Tick};

/// With more teammates than this, not every manager announces its beliefs to everyone.
const LARGE_NET: usize = 24;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Allies<V: Vocabulary> {
    /// The coordinator whose allies they are.
    id: CoordinatorId,
    /// Each ally, with when it last announced its goals, and those goals.
    heard: Vec<(CoordinatorId, Tick, Vec<Claim<V>>)>,
    /// This coordinator's own latest announcement, and when it was new.
    announced: (Vec<Claim<V>>, Tick),
    /// The goals for which this deliberation has left a search unfinished.
    searching: Vec<Claim<V>>,
}

impl<V: Vocabulary> Allies<V> {
    pub fn new(id: CoordinatorId) -> Self {
        Self { id, searching: Vec::new(), heard: Vec::new(), announced: (Vec::new(), 0) }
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

    fn ids(&self) -> impl Iterator<Item = CoordinatorId> {
        self.heard.iter().map(|&(ally, ..)| ally)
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

    pub fn give_way(&mut self, plans: &mut ActivePlans<V>, round: &Round<V>) {
        // A silent ally's goals are free again when its members are.
        for (_, _, claims) in
            self.heard.iter_mut().filter(|(_, at, _)| at + round.settings.lease() < round.now())
        {
            claims.clear();
        }
        let ceded = |plan: &SocialPlan<V>| Some((plan.id, self.ally_ahead(&plan.goal, Stage::Running)?));
        for (id, ally) in plans.running.iter().filter_map(ceded).collect::<Vec<_>>() {
            plans.dissolve(id, Some(Trouble::Ceded(ally)), round.now());
        }
        plans.drafts.retain(|draft| {
            let is_new = draft.plan.version == 1;
            let must_wait = draft.plan.borrow().is_none() && self.must_let_ally_ask();
            !is_new || (self.ally_ahead(&draft.plan.goal, Stage::Asking).is_none() && !must_wait)
        });
    }

    /// Whether an ally has a better claim to a goal that has no plan or draft here.
    pub fn is_claimed(&self, goal: &V::Goal) -> bool {
        self.ally_ahead(goal, self.stage_of(goal)).is_some()
    }

    /// Only one of them gathers a team at a time, so two never hold half a team each.
    pub fn must_let_ally_ask(&self) -> bool {
        self.claims().any(|(ally, claim)| ally < self.id && claim.stage == Stage::Asking && !claim.is_side)
    }

    /// The plans of a contract net's other managers that come before one for this goal.
    pub fn plans_of_peers(&self, goal: &V::Goal) -> usize {
        let own = (self.stage_of(goal), self.id);
        let is_ahead = |(peer, claim): &(CoordinatorId, &Claim<V>)| (claim.stage, *peer) < own;
        self.claims()
            .filter(|(peer, claim)| peer.team == self.id.team && !claim.is_side)
            .filter(is_ahead)
            .count()
    }

    /// The managers of a contract net take turns to raise a goal that all of them can see, one at each
    /// heartbeat. One who has begun a search goes on at any time.
    pub fn may_raise(&self, goal: &V::Goal, round: &Round<V>) -> bool {
        let (place, count) = self.place_among_peers();
        let is_turn =
            round.is_heartbeat() && (round.now() / round.settings.heartbeat) as usize % count == place;
        count == 1 || is_turn || self.stage_of(goal) == Stage::Searching
    }

    /// Lays claim to a goal whose search waits for bids or for more time.
    pub fn note_search(&mut self, goal: &V::Goal, is_side: bool) {
        self.searching.push(Claim { goal: goal.clone(), stage: Stage::Searching, is_side });
    }

    pub fn announce_goals(&mut self, plans: &ActivePlans<V>, round: &Round<V>, channel: &mut Channel<V>) {
        let claim = |stage, plan: &SocialPlan<V>| Claim {
            goal: plan.goal.clone(),
            stage,
            is_side: plan.borrow().is_some(),
        };
        let running = plans.running.iter().map(|plan| claim(Stage::Running, plan));
        let asking = plans
            .drafts
            .iter()
            .filter(|draft| draft.plan.version == 1)
            .map(|draft| claim(Stage::Asking, &draft.plan));
        let (claims, now) =
            (running.chain(asking).chain(self.searching.drain(..)).collect::<Vec<_>>(), round.now());
        if claims != self.announced.0 {
            self.announced = (claims, now);
        }
        let (claims, since) = &self.announced;
        // Having no goals is repeated only for as long as an ally might remember one.
        let bears_repeating = !claims.is_empty() || now < since + round.settings.lease();
        if *since == now || (round.is_heartbeat() && bears_repeating) {
            self.heard.iter().for_each(|&(ally, ..)| channel.send_across(now, ally, claims.clone()));
        }
    }

    /// Whether a teammate is to hear this coordinator's beliefs at this heartbeat. A peer hears the reports
    /// itself. The managers of a large contract net take turns with everyone else.
    pub fn announces_to(&self, agent: AgentId, round: &Round<V>) -> bool {
        if self.ids().any(|ally| ally == CoordinatorId { host: Some(agent), ..self.id }) {
            return false;
        }
        let is_turn = |(place, count)| {
            ((round.now() / round.settings.heartbeat) as usize + agent.index()) % count == place
        };
        self.id.host == Some(agent)
            || round.knowledge.reports.teammates().count() <= LARGE_NET
            || is_turn(self.place_among_peers())
    }

    /// Its place among the coordinators of its own team, and their number.
    fn place_among_peers(&self) -> (usize, usize) {
        let peers = || self.ids().filter(|peer| peer.team == self.id.team);
        (peers().filter(|&peer| peer < self.id).count(), peers().count() + 1)
    }

    fn stage_of(&self, goal: &V::Goal) -> Stage {
        let was_searching = |claim: &Claim<V>| claim.goal == *goal && claim.stage <= Stage::Searching;
        if self.announced.0.iter().any(was_searching) { Stage::Searching } else { Stage::Considering }
    }

    fn ally_ahead(&self, goal: &V::Goal, stage: Stage) -> Option<CoordinatorId> {
        let mut rivals = self.claims().filter(|(_, claim)| claim.goal == *goal);
        rivals.find(|&(ally, claim)| (claim.stage, ally) < (stage, self.id)).map(|(ally, _)| ally)
    }
}
