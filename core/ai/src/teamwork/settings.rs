use serde::{Deserialize, Serialize};

use super::coordination::{Coordination, Repair};
use crate::Tick;
use crate::allocation::{Search, TNorm};

/// The longest span that a setting can give: 25 days at 30 ticks a second. Sums of a few cannot overflow.
const LONGEST: Tick = 1 << 26;

/// How one team works together. The defaults suit 30 ticks a second.
///
/// Change the fields that you care for, or deserialise just those. `Tick::MAX` is as good as never.
///
/// ```
/// use regroup_ai::teamwork::{Coordination, Settings};
///
/// let mut settings = Settings::default();
/// settings.coordination = Coordination::ContractNet;
/// settings.message_loss = 0.3;
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// How the team works together.
    pub coordination: Coordination,
    /// How a team is found for a plan, and an agent for a side task.
    pub search: Search,
    /// How ability and opportunity combine into a score.
    pub t_norm: TNorm,
    /// The lowest score that earns a task, from 0 to 1.
    pub min_score: f32,
    /// How much more utility a goal needs to replace the current one, so that near-equals do not alternate.
    pub margin: f32,
    /// How many plans run at once, not counting side tasks.
    pub plans_at_once: u32,
    /// What is tried, in order, when a plan is in trouble.
    pub repairs: Vec<Repair>,
    /// Ticks that a message takes. At least 1.
    pub message_delay: Tick,
    /// The share of messages that are lost, from 0 to 1.
    pub message_loss: f32,
    /// Ticks between routine reports, orders and deliberations. At least 1.
    pub heartbeat: Tick,
    /// Ticks without a report after which an agent is presumed down. It should span several heartbeats.
    pub silence: Tick,
    /// Ticks after which a request with no answer counts as refused. Like every deadline, it counts from when
    /// the answer could first have arrived.
    pub answer_deadline: Tick,
    /// Ticks that a person has to answer an offer.
    pub offer_deadline: Tick,
    /// Ticks for which a person may get no nearer to their task before it is taken away.
    pub dawdling: Tick,
    /// Ticks for which any agent may get no [nearer](crate::teamwork::Situation::nearness) to its task, and
    /// for which a task may wait on its conditions in all.
    pub task_deadline: Tick,
    /// Ticks for which a paused task's `while` must hold again before it resumes.
    pub calm: Tick,
    /// Ticks for which a failed agent, skeleton or goal is not tried again.
    pub cool_down: Tick,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            coordination: Coordination::Ara,
            search: Search::Published,
            t_norm: TNorm::Product,
            min_score: 0.3,
            margin: 0.25,
            plans_at_once: 1,
            repairs: vec![Repair::Assist, Repair::Reallocate, Repair::Replan, Repair::Postpone],
            message_delay: 3,
            message_loss: 0.0,
            heartbeat: 8,
            silence: 60,
            answer_deadline: 30,
            offer_deadline: 180,
            dawdling: 180,
            task_deadline: 1800,
            calm: 30,
            cool_down: 150,
        }
    }
}

impl Settings {
    /// The same, with every span brought within its range.
    pub(super) fn within_range(&self) -> Self {
        let heartbeat = self.heartbeat.clamp(1, LONGEST);
        Self {
            message_delay: self.message_delay.min(LONGEST),
            heartbeat,
            // Nobody is silent before their next report is due.
            silence: self.silence.min(LONGEST).max(heartbeat + 1),
            answer_deadline: self.answer_deadline.min(LONGEST),
            offer_deadline: self.offer_deadline.min(LONGEST),
            cool_down: self.cool_down.min(LONGEST),
            ..self.clone()
        }
    }

    /// The least time from a question to its answer.
    pub(super) fn round_trip(&self) -> Tick {
        2 * self.message_delay.max(1)
    }

    /// How long after a request, or a call for bids, the answers are given up.
    pub(super) fn answer_wait(&self) -> Tick {
        self.round_trip() + self.answer_deadline
    }

    /// How long a member keeps a commitment without hearing from the coordinator. It outlasts a request's
    /// deadline, so that the first to answer is still there when the last does.
    pub(super) fn lease(&self) -> Tick {
        self.silence + self.answer_wait()
    }
}
