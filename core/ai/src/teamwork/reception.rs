//! How a member judges whether its team still gets through to it.

use serde::{Deserialize, Serialize};

use super::settings::Settings;
use crate::{AgentId, Tick};

/// The spans of time that are remembered. Each is long enough for a routine message.
const SPANS: u32 = u16::BITS;
/// Contact is lost when this many of them have brought nothing.
const LOST_AT: u32 = SPANS - 2;
/// It is back when this many have brought something. The gap between the two keeps a member from dithering.
const BACK_AT: u32 = SPANS / 2;

/// What has reached one member lately.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Reception {
    /// For each sender, a bit for each span in which it was heard, the latest lowest. None is any coordinator.
    heard: Vec<(Option<AgentId>, u16)>,
    /// How many spans it has listened for.
    spans: u32,
    /// When it last heard anything, or else could first have.
    quiet_from: Tick,
    /// The latest tick in which it listened.
    listened: Option<Tick>,
    is_lost: bool,
}

impl Reception {
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// Whether something gets through, but too little to work by.
    pub fn is_patchy(&self) -> bool {
        self.is_lost && !self.heard.is_empty()
    }

    pub fn hear(&mut self, sender: Option<AgentId>, now: Tick) {
        self.quiet_from = now;
        match self.heard.iter_mut().find(|(own, _)| *own == sender) {
            Some((_, spans)) => *spans |= 1,
            None => self.heard.push((sender, 1)),
        }
    }

    /// Lets a tick pass. After a break in listening, it starts afresh.
    pub fn listen(&mut self, now: Tick, settings: &Settings) {
        match self.listened.replace(now) {
            Some(last) if last == now => return,
            Some(last) if last + 1 == now => {}
            _ => {
                let quiet_from = now + settings.message_delay;
                *self = Self { quiet_from, listened: Some(now), ..Self::default() };
            }
        }
        let patience = settings.silence + settings.answer_deadline;
        if now > self.quiet_from + patience {
            (self.heard, self.is_lost) = (Vec::new(), true);
        } else if now >= self.quiet_from && now.is_multiple_of(settings.heartbeat.max(patience / SPANS)) {
            self.end_span();
        }
    }

    fn end_span(&mut self) {
        self.spans = SPANS.min(self.spans + 1);
        let best = self.heard.iter().map(|(_, spans)| spans.count_ones()).max().unwrap_or(0);
        self.is_lost = if self.is_lost { best < BACK_AT } else { self.spans >= best + LOST_AT };
        self.heard.iter_mut().for_each(|(_, spans)| *spans <<= 1);
        self.heard.retain(|&(_, spans)| spans != 0);
    }
}
