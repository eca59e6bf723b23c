//! Team planning, after Barbara Dunin-Kęplicz and Rafał Tyl, *Teamwork in Adversarial Video Games*.
//!
//! A [`Coordinator`] is the paper's ARAG. It knows only what its [`Member`]s tell it over a [`Channel`],
//! picks a team goal, turns a [`Skeleton`] into a [`SocialPlan`] with the Adversarial Reconfiguration
//! Algorithm, and repairs the plan when something goes wrong. The game names its own things in a
//! [`Vocabulary`], and answers the coordinator's questions as a [`Situation`].
//!
//! | In the paper | Here |
//! |---|---|
//! | Belief Base, Report Base | [`BeliefBase`], [`ReportBase`], together [`Knowledge`] |
//! | Plan Library | [`PlanLibrary`] |
//! | Reasoner | the function that makes a [`Situation`] from [`Knowledge`] |
//! | Opportunity Analyzer, Report Analyzer | [`Situation::analyze_opportunities`], [`Situation::analyze_reports`] |
//! | Compatibility Filter, Task Override Filter | [`Situation::is_compatible`], [`Situation::overrides`] |
//! | Task Selector | [`Situation::utility`] |
//! | Means-End Reasoner | [`Skeleton::preference`] and [`Situation::ground`] |
//! | ARA | [`Coordinator::update`], and [`allocation`](crate::allocation) |
//! | Communication Layer | [`Channel`] |

mod ara;
mod beliefs;
mod channel;
mod coordinator;
mod graph;
mod member;
mod notice;
mod plan;
mod reports;
mod settings;
mod situation;
mod skeleton;

pub use ara::Obstacle;
pub use beliefs::{Belief, BeliefBase, Observation};
pub use channel::{Channel, Cue, Downward, Envelope, Order, Progress, Report, Ticket, Upward};
pub use coordinator::{Coordinator, Draft};
pub use graph::{GroundTask, TaskGraph};
pub use member::Member;
pub use notice::{Handover, News, Notice, Trouble};
pub use plan::{Assignment, Origin, PlanId, SocialPlan};
pub use reports::ReportBase;
pub use settings::{Repair, Settings};
pub use situation::{
    Borrow, Data, GoalOption, Grounding, Knowledge, SideTask, Situation, Standing, Vocabulary,
};
pub use skeleton::{Flaw, PlanLibrary, Skeleton, SkeletonTask};
