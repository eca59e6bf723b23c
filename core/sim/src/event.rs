//! What happens in a run. The log, the timeline, the narration and the tests all read this one stream.

use regroup_ai::Tick;
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Message};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    /// The first tick that shows it.
    pub tick: Tick,
    #[serde(flatten)]
    pub what: What,
}

/// Agents, teams, roles, tasks and things go by their names in the scenario.
#[derive(Clone, Debug, PartialEq, Serialize, strum::EnumIter)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum What {
    // Plans. `goal` is the same string whenever the same thing is pursued, such as "steal crown".
    PlanStarted {
        team: String,
        goal: String,
        plan: String,
        members: Vec<String>,
        /// In a contract net, who awarded the tasks.
        manager: Option<String>,
    },
    Reconfigured {
        team: String,
        goal: String,
        plan: String,
        members: Vec<String>,
        handovers: Vec<Handover>,
        cause: Cause,
    },
    PlanDone {
        team: String,
        goal: String,
        plan: String,
    },
    PlanFailed {
        team: String,
        goal: String,
        plan: String,
        cause: Cause,
    },
    GoalPostponed {
        team: String,
        goal: String,
        obstacle: String,
    },
    TaskAssigned {
        team: String,
        goal: String,
        task: String,
        agent: String,
    },
    TaskDone {
        team: String,
        goal: String,
        task: String,
        agent: String,
    },
    /// A person is asked to commit.
    TaskOffered {
        team: String,
        goal: String,
        agent: String,
    },
    TaskRefused {
        team: String,
        goal: String,
        agent: String,
    },
    /// The coordinator has stopped hearing from a member of a plan.
    ReportMissed {
        team: String,
        agent: String,
    },
    /// A member hears little or nothing of its team, and acts on its own roles.
    ContactLost {
        team: String,
        agent: String,
    },
    /// It hears its team steadily again.
    ContactRegained {
        team: String,
        agent: String,
    },
    /// A failure is put to the person in the coordinator's seat.
    Dilemma {
        team: String,
        goal: String,
        plan: String,
        cause: Cause,
    },
    /// A side task borrows an agent.
    SideTaskStarted {
        team: String,
        goal: String,
        agent: String,
        paused: Option<String>,
    },

    // Agents.
    Stunned {
        agent: String,
        team: String,
        cause: Cause,
    },
    Revived {
        agent: String,
        team: String,
        cause: Cause,
    },
    Died {
        agent: String,
        team: String,
        cause: Cause,
    },
    RoleGained {
        who: String,
        role: String,
        toward: String,
        cause: Cause,
    },
    RoleLost {
        who: String,
        role: String,
        toward: String,
        cause: Cause,
    },

    /// The game has had as many events as a run can hold, so its time is up.
    RecordFull,
    /// A transition changed roles too often, and has been switched off.
    RuleCutOff {
        rule: String,
    },

    // Treasure Hunt.
    PursuitStarted {
        agent: String,
        toward: String,
    },
    Caught {
        agent: String,
        by: String,
    },
    KeyTaken {
        agent: String,
        team: String,
        key: String,
    },
    DoorUnlocked {
        agent: String,
        door: String,
    },
    TreasureTaken {
        agent: String,
        team: String,
        treasure: String,
    },
    TreasureStolen {
        agent: String,
        team: String,
        treasure: String,
    },
    /// The guard has carried it to their post, where no crew can get it.
    TreasureSaved {
        agent: String,
        treasure: String,
    },

    /// Without `head_on`, it sneaks up.
    AttackStarted {
        agent: String,
        toward: String,
        head_on: bool,
    },
    /// It has the goal to attack, and no action for that. `instead` is its next goal.
    AttackDropped {
        agent: String,
        toward: String,
        instead: Option<String>,
    },
    /// A bystander has seen a theft.
    Witnessed {
        agent: String,
        thief: String,
        treasure: String,
    },
    /// `agent` sends `subordinates` after someone: to attack them, or else to stay with them.
    Ordered {
        agent: String,
        subordinates: Vec<String>,
        toward: String,
        attack: bool,
    },
    BountyOffered {
        agent: String,
        to: String,
        treasure: String,
    },
    BountyPaid {
        agent: String,
        team: String,
        treasure: String,
    },

    // Capture the Flag.
    /// `from` is the team in whose base it last stood.
    FlagTaken {
        agent: String,
        team: String,
        from: String,
    },
    FlagDropped {
        agent: String,
        team: String,
        from: String,
    },
    /// It is planted in the base of `team`. If that is `from`, a dropped flag has come back.
    FlagCaptured {
        agent: String,
        team: String,
        from: String,
    },
    Respawned {
        agent: String,
        team: String,
    },
    /// A shield has stopped an opponent's bullet.
    ShotAbsorbed {
        agent: String,
        by: String,
        meant_for: Option<String>,
    },
    /// A provider has handed a resource to a member of `team`.
    Delivered {
        agent: String,
        to: String,
        team: String,
    },
    /// A hit on a teammate or a VIP. Other hits are events only while a transition waits for them.
    Hurt {
        agent: String,
        by: String,
        by_mistake: bool,
    },
    /// An agent takes charge of a VIP. If it opposes the VIP, that is `seized`.
    EscortStarted {
        agent: String,
        team: String,
        vip: String,
        seized: bool,
    },
    EscortLost {
        agent: String,
        vip: String,
    },
    /// It wins `team` a flag.
    VipHome {
        agent: String,
        team: String,
        vip: String,
    },
    /// A teammate of the person has changed its goal for the team's sake. Each kind is told once in a while.
    Helped {
        agent: String,
        help: Help,
        toward: String,
    },
    /// This and the next two are each told once in a while, whoever does it.
    HeldFire {
        agent: String,
        vip: String,
    },
    Fled {
        agent: String,
        from: String,
    },
    Cheered {
        agent: String,
        team: String,
    },
    /// A referee has seen it attack in the safe zone.
    Fouled {
        agent: String,
        referee: String,
    },
    SentOff {
        agent: String,
        team: String,
        referee: String,
    },
    BountyPosted {
        agent: String,
        on: String,
    },
    /// `by` is the challenger, who has yet to pay.
    BountyEarned {
        agent: String,
        on: String,
        by: String,
    },
    /// A bounty is paid, which wins `team` a flag.
    Rewarded {
        agent: String,
        team: String,
        by: String,
    },
    /// Sums up the role changes that follow it. A neutral provider is with and against nobody.
    AllegianceChanged {
        agent: String,
        with: Vec<String>,
        against: Vec<String>,
        cause: Cause,
    },

    // The run.
    /// `keys` are the dotted paths that changed.
    Edited {
        keys: Vec<String>,
    },
    TakenOver {
        agent: Option<String>,
    },
    #[strum(disabled)]
    FaultInjected {
        fault: Fault,
    },
    #[strum(disabled)]
    FaultLifted {
        fault: Fault,
    },
    /// By a fault on demand. Those that `message_loss` takes are not told.
    #[strum(disabled)]
    MessageLost {
        agent: String,
        message: Message,
    },
    /// The person has taken the seat of this team's coordinator, or left it.
    SeatTaken {
        team: Option<String>,
    },
    /// The person has answered a dilemma: with a skeleton and these members, or by giving the goal up.
    Directed {
        plan: Option<String>,
        members: Vec<String>,
    },
    #[strum(disabled)]
    GameOver {
        winner: Option<String>,
        ending: Ending,
    },
}

impl What {
    /// One of each kind that a team's play can bring about, with empty fields.
    pub fn blanks() -> impl Iterator<Item = Self> {
        <Self as strum::IntoEnumIterator>::iter()
    }
}

impl Cause {
    /// Every `kind`.
    pub const KINDS: &[&str] = <Self as strum::VariantNames>::VARIANTS;
}

/// A task that changed hands in a reconfiguration.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Handover {
    pub task: String,
    pub from: Option<String>,
    pub to: String,
}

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
        goal: String,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    /// It goes along with the person, who has a flag.
    #[default]
    BacksUp,
    /// It goes after a thief.
    Intercepts,
    /// It returns to a base that nobody minds.
    FallsBack,
    /// It leaves the base to the person.
    MovesUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    /// The winner has enough treasures or flags.
    Scored,
    OutOfTime,
    CrewDown,
    TooFewTreasures,
}
