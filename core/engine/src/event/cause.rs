use serde::Serialize;

use super::GoalName;
use crate::sentence::{Sentence, name, say, term, victim};

#[derive(Clone, Debug, Default, PartialEq, Serialize, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Cause {
    /// An agent's own act.
    By {
        agent: String,
    },
    /// A fault injected by the user.
    #[default]
    Fault,
    /// An edit of the scenario.
    Edit,

    /// A transition. `because` is a clause that tells what met it.
    Rule {
        rule: String,
        because: String,
    },
    /// The time of a transition's change is up, or else its conditions have stopped holding.
    RuleEnded {
        rule: String,
        timed: bool,
    },

    // Trouble in a plan, as the coordinator knows it.
    Silent {
        agent: String,
        seconds: f32,
    },
    SeenDown {
        agent: String,
    },
    Blocked {
        agent: String,
        task: String,
        unmet: String,
    },
    Overdue {
        agent: String,
        task: String,
    },
    Dawdling {
        agent: String,
        task: String,
    },
    WaitedTooLong {
        agent: String,
        task: String,
        /// As it is written.
        condition: String,
    },
    Left {
        agent: String,
    },
    BackedOut {
        agent: String,
    },
    CutOff {
        agent: String,
    },
    CalledAway {
        agent: String,
    },
    BetterGoal {
        goal: GoalName,
    },
    /// To an allied team, or another manager.
    Ceded {
        to: String,
    },
    GoalGone,
    GoalUnmet,

    // A provider's allegiance.
    Delivery {
        provider: String,
        team: String,
    },
    Death {
        provider: String,
    },
    /// An edit has changed the provider, or the threshold.
    Reconsidered {
        provider: String,
    },
}

impl Cause {
    /// Every `kind`.
    pub const KINDS: &[&str] = <Self as strum::VariantNames>::VARIANTS;
}

/// A clause that gives the reason.
pub fn cause(cause: &Cause) -> Sentence {
    match cause {
        Cause::By { agent } => say![name(agent), " did it"],
        Cause::Fault => say!["you did it"],
        Cause::Edit => say!["you made an edit"],
        Cause::Rule { rule, because } => say![because, " (rule ", term(rule), ")"],
        Cause::RuleEnded { rule, timed: true } => say!["the time of the rule ", term(rule), " is up"],
        Cause::RuleEnded { rule, .. } => say!["the rule ", term(rule), " has stopped applying"],
        Cause::Silent { agent, seconds } => {
            say![victim(agent), format!(" has been silent for {seconds:.0} s")]
        }
        Cause::SeenDown { agent } => say![victim(agent), " was seen down"],
        Cause::Blocked { agent, task, unmet } => {
            say![victim(agent), " cannot do ", term(task), ", as ", unmet]
        }
        Cause::Overdue { agent, task } => {
            say![victim(agent), " got no nearer to ", term(task), " for too long"]
        }
        Cause::Dawdling { agent, task } => say![victim(agent), " was getting nowhere with ", term(task)],
        Cause::WaitedTooLong { agent, task, condition } => {
            say![victim(agent), " waited too long for “", condition, "” to do ", term(task)]
        }
        Cause::Ceded { to } => say![name(to), " is already on it"],
        Cause::Left { agent } => say![victim(agent), " has left the team"],
        Cause::BackedOut { agent } => say![victim(agent), " has backed out"],
        Cause::CutOff { agent } => say![victim(agent), " has lost contact"],
        Cause::CalledAway { agent } => say![name(agent), " has been called away"],
        Cause::BetterGoal { goal } => say!["it is better to ", &goal.phrase],
        Cause::GoalGone => say!["its goal is out of reach"],
        Cause::GoalUnmet => say!["every task is done, but the goal is not met"],
        Cause::Delivery { provider, team } => say![name(provider), " delivered to ", name(team)],
        Cause::Death { provider } => say![victim(provider), " died"],
        Cause::Reconsidered { provider } => say!["your edit changed ", name(provider), "’s allegiance"],
    }
}
