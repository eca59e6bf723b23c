//! A commitment as one agent's goal: from an order to a plan, an intent and a word on its progress.

use regroup_ai::goap::Condition;
use regroup_ai::mind::{Aim, Obstacle as Hindrance, PlanningDomain as Outlook};
use regroup_ai::teamwork::messages::{Cue, Order};
use regroup_ai::{AgentId, TeamId};
use serde::Serialize;

use super::outlook::{self, Fact, Operator, Prospect};
use super::vocabulary::{Reason, Tactics, Target, Task};
use super::words::{Action, ActionKind, Spot};
use super::world::{FlagId, Viewpoint};

/// Metres that one may stray from a held task before it lapses, so that it outlasts shoves and turns.
const SLACK: f32 = 4.0;

/// What an agent's legs pursue.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum LegGoal {
    Role(super::words::Goal),
    Job(Job),
}

pub struct Legs<'a> {
    pub prospect: Prospect<'a>,
    /// For the choice of a role's goal.
    pub rng: std::cell::Cell<Option<&'a mut regroup_engine::rng::Rng>>,
}

impl Outlook for Legs<'_> {
    type Goal = LegGoal;
    type Action = Action;
    type Fact = Fact;

    fn aim(&self, goal: &LegGoal) -> Aim<Fact> {
        match goal {
            LegGoal::Role(goal) => self.prospect.aim(goal),
            LegGoal::Job(job) => Errand(self.prospect).aim(job),
        }
    }

    fn actions(&self, goal: &LegGoal) -> Vec<Operator> {
        match goal {
            LegGoal::Role(goal) => self.prospect.actions(goal),
            LegGoal::Job(job) => Errand(self.prospect).actions(job),
        }
    }

    fn holds(&self, fact: &Fact) -> bool {
        self.prospect.holds(fact)
    }
}

impl regroup_ai::agent::AgentDomain<Tactics> for Legs<'_> {
    fn goal_for(&self, order: &Order<Tactics>, present: Option<&LegGoal>) -> Result<LegGoal, Reason> {
        job(order, present, self.prospect.me).map(LegGoal::Job)
    }

    fn goal_while_waiting(&self, order: &Order<Tactics>) -> Option<LegGoal> {
        self.goal_for(order, None).ok()
    }

    fn role_goals(&self, present: Option<&LegGoal>) -> impl Iterator<Item = LegGoal> {
        let present = if let Some(&LegGoal::Role(goal)) = present { Some(goal) } else { None };
        let rng = self.rng.take().expect("a choice has rng");
        super::pool::goals(self.prospect.me, present, |_| true, rng).map(LegGoal::Role)
    }

    fn reason_for(&self, _: &LegGoal, unmet: &Condition<Fact>) -> Option<Reason> {
        Some(Reason::Hindered(Hindrance::Unmet(*unmet)))
    }

    fn completes_task(&self, goal: &LegGoal) -> bool {
        !matches!(goal, LegGoal::Job(Job::WaitAt(_)))
    }

    fn still_holds(&self, goal: &LegGoal) -> bool {
        let (me, LegGoal::Job(job)) = (self.prospect.me, goal) else { return false };
        job.post().is_none_or(|post| me.distance_to(post) <= me.leeway(post) + SLACK)
    }
}

/// A task as its agent sees it just now.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Job {
    Take(FlagId),
    Plant(FlagId),
    Attack(AgentId),
    Shield(AgentId),
    Reach(Spot),
    /// Be somewhere until the task can start, or its target comes into sight.
    WaitAt(Spot),
}

impl Job {
    /// Where one stays to keep it up.
    fn post(self) -> Option<Spot> {
        match self {
            Self::Shield(ward) => Some(Spot::Agent(ward)),
            Self::Reach(spot) => Some(spot),
            _ => None,
        }
    }
}

fn job(order: &Order<Tactics>, present: Option<&LegGoal>, me: Viewpoint) -> Result<Job, Reason> {
    let (Order { task, ward, cue, .. }, carried) = (order, me.body().flag);
    let ward = ward.unwrap_or(me.id);
    let spot = match *task {
        Task::Take(base) => nearest_flag(me, base).map_or(Spot::Base(base), Spot::Flag),
        Task::Plant => Spot::Home,
        Task::GoTo(Target::Base(base)) => Spot::Base(base),
        Task::Attack(agent) | Task::GoTo(Target::Agent(agent)) => Spot::Agent(agent),
        Task::Shield | Task::Follow => Spot::Agent(ward),
        Task::DrawFire => nearest_shooter(me, ward).map_or(Spot::Agent(ward), Spot::Around),
    };
    Ok(match (*task, spot) {
        (_, Spot::Agent(_)) if !me.sees(spot) => return Err(Reason::OutOfSight),
        _ if *cue != Cue::Go => Job::WaitAt(spot),
        (Task::Take(_), Spot::Flag(flag)) => Job::Take(flag),
        (Task::Take(base), _) if sees_all_of(me, base) => return Err(Reason::TooFewFlags(0)),
        (Task::Take(_), _) => Job::WaitAt(spot),
        (Task::Plant, _) => match (carried, present) {
            (Some(flag), _) | (None, Some(&LegGoal::Job(Job::Plant(flag)))) => Job::Plant(flag),
            (None, _) => return Err(Reason::HandsEmpty),
        },
        (Task::Attack(target), _) if !me.may_harm(target) && me.world.body(target).is_alive() => {
            return Err(Reason::NoLicence);
        }
        (Task::Attack(target), _) => Job::Attack(target),
        (Task::Shield, _) if !me.nature().can(ActionKind::Shield) => {
            return Err(Reason::Hindered(Hindrance::Unmet(Condition::is(Fact::Covered(ward)))));
        }
        (Task::Shield, _) => Job::Shield(ward),
        (Task::GoTo(_) | Task::Follow | Task::DrawFire, _) => Job::Reach(spot),
    })
}

/// Of a base's flags, the one in its hands, or else the nearest that it may take.
fn nearest_flag(me: Viewpoint, base: TeamId) -> Option<FlagId> {
    let flags = me.body().flag.map(|flag| (0.0, flag)).into_iter().chain(me.flags());
    super::nearest(
        flags.filter(|&(_, flag)| me.world.flag(flag).from == base && me.may_take(flag, me.nature().robs)),
    )
}

/// Whether it would see any flag that stood in a base, or has come as near to it as it ever does.
fn sees_all_of(me: Viewpoint, base: TeamId) -> bool {
    let spot = Spot::Base(base);
    me.is_at(spot) || me.distance_to(spot) + me.world.arena.base_radius <= me.nature().sight
}

/// Of those who would shoot at both, the nearest to the ward.
fn nearest_shooter(me: Viewpoint, ward: AgentId) -> Option<AgentId> {
    let others = me.agents().map(|(_, other)| me.world.seen_by(other, me.society));
    let shooters = others.filter(|other| {
        other.nature().can(ActionKind::Shoot) && other.may_harm(me.id) && other.may_harm(ward)
    });
    super::nearest(shooters.map(|shooter| (shooter.distance_to(Spot::Agent(ward)), shooter.id)))
}

/// What a task is planned with: its own verb, and walking. Any more would quietly mend a broken skeleton.
struct Errand<'a>(Prospect<'a>);

impl Outlook for Errand<'_> {
    type Goal = Job;
    type Action = Action;
    type Fact = Fact;

    /// The order says when a task ends, so each is kept up until then.
    fn aim(&self, job: &Job) -> Aim<Fact> {
        Aim::Maintain(Condition::is(match *job {
            Job::Take(flag) => Fact::Carries(flag),
            Job::Plant(flag) => Fact::Won(flag),
            Job::Attack(target) => Fact::Out(target),
            Job::Shield(ward) => Fact::Covered(ward),
            Job::Reach(spot) | Job::WaitAt(spot) => Fact::At(spot),
        }))
    }

    fn actions(&self, job: &Job) -> Vec<Operator> {
        self.0.within_means(match *job {
            Job::Take(flag) => outlook::taking(flag).into(),
            Job::Plant(flag) => outlook::planting(flag).into(),
            Job::Attack(target) => self.0.attacks(target),
            Job::Shield(ward) => vec![outlook::shielding(ward)],
            Job::Reach(spot) | Job::WaitAt(spot) => vec![outlook::walk(spot)],
        })
    }

    fn holds(&self, fact: &Fact) -> bool {
        self.0.holds(fact)
    }
}
