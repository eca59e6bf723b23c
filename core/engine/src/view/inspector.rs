use glam::Vec2;
use regroup_ai::Tick;
use serde::Serialize;

use crate::sentence::Sentence;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Status {
    pub tick: Tick,
    /// The tick at which time runs out.
    pub last_tick: Tick,
    pub scores: Vec<Score>,
    /// The agent that the person controls.
    pub player: Option<String>,
    /// Those who take its orders.
    pub subordinates: Vec<String>,
    /// Set while that agent is in a coordinated team.
    pub duty: Option<Duty>,
    /// In a level, why this run can no longer win it.
    pub foul: Option<Sentence>,
    /// Who won and why, once the game is over.
    pub ending: Option<Sentence>,
}

/// What the person's team asks of them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Duty {
    pub stage: DutyStage,
    pub sentence: Sentence,
    /// Until an offer lapses, or until a person who is getting nowhere is replaced.
    pub countdown: Option<Countdown>,
    /// Where the task is done, as the coordinator believes. The stage marks it.
    #[serde(skip)]
    pub place: Option<Vec2>,
}

impl Duty {
    pub fn free(sentence: Sentence) -> Self {
        Self { stage: DutyStage::Free, sentence, countdown: None, place: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DutyStage {
    Free,
    /// It waits for `Command::Answer`.
    Offered,
    /// The task's turn has not come.
    Waiting,
    Working,
    /// The task has just been taken away, for dawdling.
    Replaced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Countdown {
    pub left: Tick,
    pub of: Tick,
}

/// The points of a team that plays for them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Score {
    pub team: String,
    pub has: u32,
    pub needs: u32,
}

/// What one coordinator is doing, as it believes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TeamView {
    pub team: String,
    /// How many it has taken so far.
    pub messages: u32,
    /// Its social plans, running or waiting for commitments.
    pub plans: Vec<PlanView>,
    /// Such as "Kit is reviving Rae."
    pub side_tasks: Vec<Sentence>,
    /// Goals given up for a while, each with what stands in its way.
    pub postponed: Vec<Sentence>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PlanView {
    /// Stays the same through reconfigurations.
    pub id: String,
    /// Such as "Open the gate".
    pub goal: String,
    /// The goal as events and questions name it.
    pub goal_key: String,
    /// The key of its skeleton.
    pub skeleton: String,
    /// In a contract net, the member who manages it.
    pub manager: Option<String>,
    /// 1 at first, and one more with each reconfiguration.
    pub version: u32,
    pub phase: Phase,
    /// Set for the last plan, which stays in view while there is no other.
    pub ended: bool,
    /// What the coordinator is doing about it.
    pub note: Sentence,
    /// Each comes after the tasks that it waits for.
    pub tasks: Vec<TaskView>,
    /// The other skeletons for the goal, by preference.
    pub alternatives: Vec<Alternative>,
}

/// ARA's five phases. The first three take no time, so a plan is seen in one only when it is stuck there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Plan,
    Team,
    Allocate,
    Commit,
    Monitor,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TaskView {
    /// Unique in the plan: the skeleton's name for it, with more added for a copy or a spliced task.
    pub name: String,
    /// What it does, such as "take the brass key".
    pub action: String,
    pub agent: String,
    /// Who had it before, for a few seconds after it changes hands.
    pub replaced: Option<String>,
    pub stage: TaskStage,
    /// Such as "Running, 4 m to go" or "Done at 0:31".
    pub note: String,
    /// From 0 to 1 while it runs.
    pub progress: Option<f32>,
    pub after: Vec<String>,
    pub until: Vec<String>,
    pub same_agent: Vec<String>,
    pub other_agent: Vec<String>,
    pub after_any: Vec<String>,
    pub optional: bool,
    /// Whether the plan does without it. Then `agent` is empty.
    pub vacant: bool,
    /// Its conditions as clauses, such as "look sees no guard".
    pub when: Vec<Sentence>,
    pub r#while: Vec<Sentence>,
    /// The tasks that those conditions name.
    pub watches: Vec<String>,
    /// The condition for which it waits or is paused just now, and the belief behind that.
    pub wait: Option<Sentence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TaskStage {
    /// Its agent has not answered yet.
    Asked,
    Waiting,
    Running,
    Holding,
    /// Its agent is borrowed, a held task before it has lapsed, or its `while` has stopped holding.
    Paused,
    /// Its agent's reports are late, or it has failed.
    Trouble,
    Done,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Alternative {
    pub skeleton: String,
    /// Why it cannot be used just now. None if it could.
    pub obstacle: Option<String>,
}

/// What the team matrix needs beside the scenario's own `relations`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RelationsView {
    pub allegiances: Vec<Allegiance>,
    /// The pairs whose roles may differ from the teams' written cell, in the order in which that came about.
    pub exceptions: Vec<Exception>,
    /// The transitions that are off because they did not settle.
    pub cut_off: Vec<String>,
}

/// A pair that a transition has changed, or a written cell that names a single agent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Exception {
    pub who: String,
    pub toward: String,
    /// All that the one holds toward the other now.
    pub roles: Vec<String>,
    /// The transition that changed it last.
    pub rule: Option<String>,
    /// Until that change ends, if its time is running.
    pub ticks_left: Option<Tick>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Allegiance {
    pub provider: String,
    /// Its score for each team that has a base.
    pub scores: Vec<(String, u32)>,
    /// The lead in deliveries that wins it over.
    #[serde(skip)]
    pub threshold: u32,
    /// The teams whose teammate it is.
    pub with: Vec<String>,
    pub against: Vec<String>,
    /// As "#RRGGBB".
    pub colour: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct AgentView {
    pub roles: Vec<HeldRole>,
    /// The goals that its type cares for, the most important first.
    pub motives: Vec<Motive>,
    pub thoughts: Thoughts,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Motive {
    pub goal: String,
    /// Those of its roles that give the goal.
    pub roles: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct HeldRole {
    pub role: String,
    /// Teams, and single agents.
    pub toward: Vec<String>,
}

/// An agent's mind, from its planner's own record.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Thoughts {
    /// Whether it is stunned, dead or removed.
    pub down: bool,
    /// What it is doing and for what reason, or why it does nothing.
    pub doing: Sentence,
    /// What is left of its GOAP plan, such as "go to the key", "take the key".
    pub steps: Vec<String>,
    /// Goals that it would rather pursue, each with what stands in the way.
    pub passed_over: Vec<Sentence>,
}
