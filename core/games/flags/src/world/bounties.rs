//! A challenger's bounty: posted on one agent, earned by another, and paid with a flag.

use regroup_ai::{AgentId, Tick};
use regroup_engine::game::Turn;
use serde::Serialize;

use super::{Viewpoint, World};
use crate::event::FlagsEvent;
use crate::intent::{Act, Intent};
use crate::setup::FlagsSetup;

#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Bounty {
    On(AgentId),
    OwedTo(AgentId),
    /// The next can be posted from this tick.
    Paid(Tick),
}

impl Bounty {
    pub fn concerns(self) -> Option<AgentId> {
        match self {
            Self::On(agent) | Self::OwedTo(agent) => Some(agent),
            Self::Paid(_) => None,
        }
    }
}

impl Viewpoint<'_> {
    pub fn bounty(self) -> Option<Bounty> {
        self.world.bounties.get(&self.id).copied()
    }

    /// Whether it has no bounty out, and someone whom it notices could earn one on this head.
    pub fn may_post_bounty(self, head: AgentId) -> bool {
        self.bounty().is_none()
            && self
                .agents()
                .any(|(_, hunter)| self.world.seen_by(hunter, self.society).may_earn(self.id, head))
    }

    /// Those on whom it could earn a bounty.
    pub fn wanted(self) -> impl Iterator<Item = AgentId> {
        self.world.bounties.iter().filter_map(move |(&challenger, &bounty)| match bounty {
            Bounty::On(head) if self.may_earn(challenger, head) => Some(head),
            _ => None,
        })
    }

    fn may_earn(self, challenger: AgentId, head: AgentId) -> bool {
        let challenger = self.world.seen_by(challenger, self.society);
        challenger.id != self.id
            && challenger.holds_any(challenger.nature().challenges, self.id)
            && self.may_harm(head)
            && self.has_base()
    }
}

impl World {
    pub(super) fn deal_in_bounties(&mut self, intents: &[Intent], turn: &mut Turn) {
        self.bounties.retain(|_, bounty| !matches!(*bounty, Bounty::Paid(next) if next <= turn.now));
        for (challenger, intent) in turn.society.agents().zip(intents) {
            let name = |agent| turn.society.name(agent).to_owned();
            match intent.act {
                Some(Act::PostBounty(head)) => {
                    self.bounties.insert(challenger, Bounty::On(head));
                    turn.emit(FlagsEvent::BountyPosted { agent: name(challenger), on: name(head) });
                }
                Some(Act::Pay(hunter)) => {
                    let next = turn.now
                        + regroup_engine::time::ticks(FlagsSetup::of(&turn.society.scenario).bounty_pause);
                    self.bounties.insert(challenger, Bounty::Paid(next));
                    let (agent, team) = turn.society.badge(hunter);
                    turn.emit(FlagsEvent::Rewarded { agent, team, by: name(challenger) });
                    self.award_flag(hunter, turn);
                }
                _ => {}
            }
        }
    }

    pub(super) fn claim_bounties(&mut self, head: AgentId, hunter: AgentId, turn: &mut Turn) {
        let me = self.seen_by(hunter, turn.society);
        let earned = self
            .bounties
            .iter()
            .filter(|&(&by, &bounty)| bounty == Bounty::On(head) && me.may_earn(by, head));
        for challenger in earned.map(|(&challenger, _)| challenger).collect::<Vec<_>>() {
            self.bounties.insert(challenger, Bounty::OwedTo(hunter));
            let [agent, on, by] = [hunter, head, challenger].map(|agent| turn.society.name(agent).to_owned());
            turn.emit(FlagsEvent::BountyEarned { agent, on, by });
        }
    }
}
