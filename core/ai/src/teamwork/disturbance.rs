use serde::{Deserialize, Serialize};

use super::communication::MessageKind;

/// A fault put on one [`Member`](crate::teamwork::Member), as a game's mechanic or to see how its team copes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Disturbance {
    /// Every message to or from it is lost, until this is lifted.
    Silence,
    /// The next message of this kind to or from it is lost.
    Loss(MessageKind),
    /// It gives up the tasks that it has, or else refuses the next ones. Then it takes no orders for a while.
    Refusal,
}

/// Those that are in force on a member.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Disturbances(Vec<Disturbance>);

impl Disturbances {
    pub fn has(&self, disturbance: Disturbance) -> bool {
        self.0.contains(&disturbance)
    }

    pub fn set(&mut self, disturbance: Disturbance, in_force: bool) {
        self.spend(disturbance);
        self.0.extend(in_force.then_some(disturbance));
    }

    /// Ends one, and returns whether it was in force.
    pub fn spend(&mut self, disturbance: Disturbance) -> bool {
        self.0.extract_if(.., |own| *own == disturbance).count() > 0
    }

    /// Whether a message that is due now gets lost.
    pub fn swallow(&mut self, kind: MessageKind) -> bool {
        self.spend(Disturbance::Loss(kind)) || self.has(Disturbance::Silence)
    }
}
