//! A challenger's bounty: posted on one agent, earned by another, and paid with a flag.

use regroup_ai::AgentId;
use regroup_engine::game::Turn;
use regroup_engine::time::ticks;

use super::World;
use crate::event::FlagsEvent;
use crate::things::Bounty;

impl World {
    pub fn post_bounty(&mut self, challenger: AgentId, head: AgentId, turn: &mut Turn) {
        self.bounties.insert(challenger, Bounty::On(head));
        let [agent, on] = [challenger, head].map(|agent| turn.society.name(agent).to_owned());
        turn.emit(FlagsEvent::BountyPosted { agent, on });
    }

    pub fn pay_bounty(&mut self, challenger: AgentId, hunter: AgentId, turn: &mut Turn) {
        self.bounties.insert(challenger, Bounty::Paid(turn.now + ticks(self.setting.setup.bounty_pause)));
        let (agent, team) = turn.society.badge(hunter);
        turn.emit(FlagsEvent::Rewarded { agent, team, by: turn.society.name(challenger).to_owned() });
        self.award_flag(hunter, turn);
    }

    pub(super) fn claim_bounties(&mut self, head: AgentId, hunter: AgentId, turn: &mut Turn) {
        let me = self.setting.profile(hunter, turn.society);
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
