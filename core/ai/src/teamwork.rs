//! Team planning, after Barbara Dunin-Kęplicz and Rafał Tyl, *Teamwork in Adversarial Video Games*.
//!
//! A game holds one [`Teamwork`]. In it a [`Coordinator`], the paper's ARAG, knows only what its [`Member`]s
//! tell it. It picks a team goal, turns a [`Skeleton`] into a [`SocialPlan`] with the Adversarial
//! Reconfiguration Algorithm, and repairs the plan when something goes wrong. The game names its own things in
//! a [`Vocabulary`], and answers the coordinator's questions as a [`Situation`].
//!
//! | In the paper | Here |
//! |---|---|
//! | Belief Base, Report Base | [`BeliefBase`], [`ReportBase`], together [`Knowledge`] |
//! | Plan Library | [`PlanLibrary`] |
//! | Reasoner | [`Reasoner`] |
//! | Opportunity Analyzer, Report Analyzer | [`Situation::analyze_opportunities`], [`Situation::analyze_reports`] |
//! | Compatibility Filter, Task Override Filter | [`Situation::is_compatible`], [`Situation::overrides`] |
//! | Task Selector | [`Situation::utility`] |
//! | Means-End Reasoner | [`Skeleton::preference`] and [`Situation::ground`] |
//! | ARA | [`Coordinator`], and [`allocation`](crate::allocation) |
//! | Communication Layer | [`Settings::message_delay`], [`Settings::message_loss`], [`Coordinator::messages`] |

mod ara;
mod bandwidth;
mod beliefs;
mod channel;
mod coordinator;
mod decision;
mod disturbance;
mod effort;
mod graph;
mod member;
mod notice;
mod order;
mod plan;
mod reception;
mod reports;
mod settings;
mod situation;
mod skeleton;
mod teams;
mod tender;
mod words;

pub use ara::{Obstacle, Vacancy};
pub use beliefs::{Belief, BeliefBase, Observation};
pub use channel::{InFlight, MessageKind};
pub use coordinator::{Coordinator, CoordinatorId, Course, Dilemma, Draft, Ended, Ruling};
pub use decision::{Absence, AgentScore, Bar, Decision, Source, TaskScores, Verdict, Weighing, Why};
pub use disturbance::Disturbance;
pub use effort::Effort;
pub use graph::{GroundTask, TaskGraph};
pub use member::{Member, Offer, Presence};
pub use notice::{Handover, News, Notice, Trouble};
pub use order::{Cue, Order, Progress, Report, Ticket};
use plan::Origin;
pub use plan::{Assignment, PlanId, SocialPlan};
pub use reports::ReportBase;
pub use settings::{Coordination, Repair, Settings};
pub use situation::{
    Borrow, Data, GoalOption, Grounding, Knowledge, Reasoner, SideTask, Situation, Standing, Vocabulary,
};
pub use skeleton::{Flaw, PlanLibrary, Skeleton, SkeletonTask};
pub use teams::Teamwork;
