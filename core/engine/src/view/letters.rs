use regroup_ai::Tick;
use serde::Serialize;

/// One message, for a sequence diagram.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Letter {
    pub from: String,
    pub to: String,
    pub kind: LetterKind,
    pub sent: Tick,
    pub due: Tick,
    pub delivery: Delivery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LetterKind {
    Report,
    /// Orders or beliefs, as they go out at every heartbeat.
    Routine,
    Call,
    Bid,
    Request,
    Yes,
    No,
    Orders,
    Dissolved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    OnItsWay,
    Arrived,
    Lost,
    /// Whom it was for is down.
    Unheard,
}
