//! The outer cycle: from the roles that an agent holds to its goals, each bound to a few near targets.

use regroup_ai::roles::{Party, Roles};

use super::words::{Goal, GoalKind, Spot};
use super::world::Viewpoint;
use crate::dice::Dice;

/// How many targets of one goal are considered.
const TARGETS: usize = 4;
/// A target's distance is misjudged by up to this share, so the seed picks between near-equal ones.
const MISJUDGEMENT: f32 = 0.15;
/// The present target's distance counts for this share, so that nobody dithers between two.
const PERSISTENCE: f32 = 0.6;

/// The goals that the agent's roles give, most important first, and of each kind the nearest first.
pub fn goals<'a>(
    me: Viewpoint<'a>,
    present: Option<Goal>,
    kinds: impl Fn(GoalKind) -> bool + 'a,
    dice: &'a mut Dice,
) -> impl Iterator<Item = Goal> + 'a {
    let pool = me.nature().motives.pool(me.society.relations.held_by(me.id));
    pool.filter(move |&(&kind, _)| kinds(kind)).flat_map(move |(&kind, givers)| {
        let mut targets = candidates(me, kind);
        targets.retain(|&(_, goal)| Some(goal) != present && is_open(me, goal, givers));
        targets.iter_mut().for_each(|(distance, _)| *distance *= 1.0 + MISJUDGEMENT * dice.fraction());
        let kept = present.filter(|&goal| GoalKind::from(goal) == kind);
        targets.extend(kept.map(|goal| (me.distance_to(goal.target()) * PERSISTENCE, goal)));
        targets.sort_by(|a, b| a.0.total_cmp(&b.0));
        targets.into_iter().take(TARGETS).map(|(_, goal)| goal)
    })
}

/// The roles that give the agent a kind of goal. None if it holds none of them, or does not care for it.
pub fn givers(me: Viewpoint, kind: GoalKind) -> Option<Roles> {
    let mut pool = me.nature().motives.pool(me.society.relations.held_by(me.id));
    pool.find(|&(&given, _)| given == kind).map(|(_, givers)| givers)
}

/// Whether a role still gives the goal, and its target is still there to be seen.
pub fn still_given(me: Viewpoint, goal: Goal) -> bool {
    givers(me, goal.into()).is_some_and(|givers| is_open(me, goal, givers))
}

fn candidates(me: Viewpoint, kind: GoalKind) -> Vec<(f32, Goal)> {
    let agents = |goal: fn(_) -> Goal| me.agents().map(|(distance, agent)| (distance, goal(agent))).collect();
    let bases = |goal: fn(_) -> Goal| {
        me.world.arena.teams().map(|team| (me.distance_to(Spot::Base(team)), goal(team))).collect()
    };
    match (kind, me.body().flag) {
        (GoalKind::Capture, Some(carried)) => vec![(0.0, Goal::Capture(carried))],
        (GoalKind::Capture, None) => {
            me.flags().map(|(distance, flag)| (distance, Goal::Capture(flag))).collect()
        }
        (GoalKind::Lurk, _) => bases(Goal::Lurk),
        (GoalKind::Gather, _) => bases(Goal::Gather),
        (GoalKind::Attack, _) => agents(Goal::Attack),
        (GoalKind::Protect, _) => agents(Goal::Protect),
        (GoalKind::Provide, _) => agents(Goal::Provide),
    }
}

fn is_open(me: Viewpoint, goal: Goal, givers: Roles) -> bool {
    match goal {
        Goal::Capture(flag) => me.may_take(flag, givers) && me.sees(goal.target()),
        Goal::Lurk(team) | Goal::Gather(team) => me.holds_any(givers, team),
        Goal::Attack(agent) | Goal::Protect(agent) | Goal::Provide(agent) => {
            me.world.body(agent).is_alive() && me.holds_any(givers, agent) && me.sees(goal.target())
        }
    }
}

impl Goal {
    pub fn target(self) -> Spot {
        match self {
            Self::Capture(flag) => Spot::Flag(flag),
            Self::Lurk(team) | Self::Gather(team) => Spot::Base(team),
            Self::Attack(agent) | Self::Protect(agent) | Self::Provide(agent) => Spot::Agent(agent),
        }
    }

    /// Toward whom the role that gives it is held.
    pub fn party(self, me: Viewpoint) -> Party {
        match self {
            Self::Capture(flag) => me.world.flag(flag).from.into(),
            Self::Lurk(team) | Self::Gather(team) => team.into(),
            Self::Attack(agent) | Self::Protect(agent) | Self::Provide(agent) => agent.into(),
        }
    }
}
