//! How much the messages of a very large team may carry.
//!
//! Announcements carry all that a coordinator believes, and so do reports that relay one. Past a certain size they
//! take turns to. Every message is still sent, so nobody seems to have fallen silent.

use serde::{Deserialize, Serialize};

use super::coordination::MOST_MANAGERS;
use super::reasoner::Knowledge;
use super::settings::Settings;
use super::vocabulary::Vocabulary;
use crate::{AgentId, Tick};

/// Beliefs that the reports of one tick may carry, and so may its announcements.
const BELIEFS_A_TICK: u64 = 800_000;
/// Beliefs in all reports that are on their way.
const BELIEFS_IN_FLIGHT: u64 = 3_000_000;
/// Orders, bids and the like in all messages that are on their way.
const ENTRIES_IN_FLIGHT: u32 = 400_000;

/// One coordinator's share of what all of a game's messages may carry.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bandwidth {
    heartbeat: Tick,
    /// Ticks from one of a member's full reports to the next. At 1, those out of turn are full too.
    report_period: Tick,
    /// Heartbeats from one full announcement to a member to the next.
    announcement_period: Tick,
    pub entries: u32,
}

impl Bandwidth {
    pub const AMPLE: Self =
        Self { heartbeat: 1, report_period: 1, announcement_period: 1, entries: ENTRIES_IN_FLIGHT };

    pub fn of<V: Vocabulary>(
        known: &Knowledge<V>,
        settings: &Settings,
        news_of: impl Fn(AgentId) -> usize,
        coordinators: usize,
    ) -> Self {
        let sizes = known.reports.teammates().map(news_of);
        let (teammates, most) = sizes.fold((0, 0), |(count, most), size| (count + 1, most.max(size)));
        // If every coordinator were like this one.
        let round = |messages: u64, beliefs: usize| messages * beliefs as u64 * coordinators as u64;
        let periods = |beliefs: u64, most: u64| beliefs.div_ceil(most.max(1)).clamp(1, 1 << 24) as Tick;

        let a_tick = BELIEFS_A_TICK.min(BELIEFS_IN_FLIGHT / u64::from(settings.message_delay.max(1)));
        let report_period = match periods(round(teammates, most), a_tick) {
            period if period <= settings.heartbeat && round(teammates, most) <= BELIEFS_A_TICK => 1,
            period => period.next_multiple_of(settings.heartbeat),
        };
        // The managers of a large contract net take turns already.
        let managers = MOST_MANAGERS as u64;
        let hearers = if known.host.is_some() {
            (teammates / managers).max(teammates.min(managers))
        } else {
            teammates
        };
        Self {
            heartbeat: settings.heartbeat,
            report_period,
            announcement_period: periods(round(hearers, most.max(known.beliefs.len())), BELIEFS_A_TICK),
            entries: ENTRIES_IN_FLIGHT / coordinators as u32,
        }
    }

    /// Whether a member's report may carry all its news.
    pub fn has_room_for_report(self, agent: AgentId, now: Tick) -> bool {
        (now + Tick::from(agent.0)).is_multiple_of(self.report_period)
    }

    pub fn has_room_for_announcement(self, agent: AgentId, now: Tick) -> bool {
        (now / self.heartbeat + Tick::from(agent.0)).is_multiple_of(self.announcement_period)
    }
}
