//! The outer cycle: from the roles that an agent holds to its goals, each bound to a few near targets.

use regroup_ai::roles::{Party, Roles};
use regroup_engine::rng::Rng;

use super::helping::{must_back_up, must_defend, must_intercept};
use super::words::{Goal, GoalKind, Spot};
use super::world::{Bounty, Viewpoint};

/// How many targets of one goal are considered.
const TARGETS: usize = 4;
/// A target's distance is misjudged by up to this share, so the seed picks between near-equal ones.
const MISJUDGEMENT: f32 = 0.15;
/// The present target's distance counts for this share, so that nobody dithers between two.
const PERSISTENCE: f32 = 0.6;
/// So does the distance of an opponent who is leading a VIP away.
const URGENCY: f32 = 0.2;

/// The goals that the agent's roles give, most important first, and of each kind the nearest first.
pub fn goals<'a>(
    me: Viewpoint<'a>,
    present: Option<Goal>,
    kinds: impl Fn(GoalKind) -> bool + 'a,
    rng: &'a mut Rng,
) -> impl Iterator<Item = Goal> + 'a {
    let pool = me.nature().motives.pool(me.society.relations.held_by(me.id));
    pool.filter(move |&(&kind, _)| kinds(kind)).flat_map(move |(&kind, givers)| {
        let mut targets = candidates(me, kind);
        targets.retain(|&(_, goal)| Some(goal) != present && is_open(me, goal, givers));
        targets.iter_mut().for_each(|(distance, _)| *distance *= 1.0 + MISJUDGEMENT * rng.fraction());
        let kept = present.filter(|&goal| GoalKind::from(goal) == kind);
        targets.extend(kept.map(|goal| (remoteness(me, goal) * PERSISTENCE, goal)));
        targets.sort_by(|a, b| a.0.total_cmp(&b.0));
        targets.into_iter().take(TARGETS).map(|(_, goal)| goal)
    })
}

/// The roles that give the agent a kind of goal. None if it holds none of them, or does not care for it.
pub fn givers(me: Viewpoint, kind: GoalKind) -> Option<Roles> {
    Some(me.nature().givers(kind)).filter(|givers| givers.overlaps(me.society.relations.held_by(me.id)))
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
    let measured = |goal| (remoteness(me, goal), goal);
    let parties = |goal: fn(_) -> Goal| {
        let singles = me.agents().map(|(_, agent)| agent).filter(|&agent| {
            me.society.relations.roles(me.id, agent)
                != me.society.relations.roles(me.id, me.society.team_of(agent))
        });
        me.society.teams().map(Party::Team).chain(singles.map(Party::Agent)).map(goal).map(measured).collect()
    };
    match (kind, me.body().flag) {
        (GoalKind::Capture, Some(carried)) => vec![(0.0, Goal::Capture(carried))],
        (GoalKind::Capture, None) => {
            me.flags().map(|(distance, flag)| (distance, Goal::Capture(flag))).collect()
        }
        (GoalKind::Lurk, _) => bases(Goal::Lurk),
        (GoalKind::Gather, _) => bases(Goal::Gather),
        (GoalKind::Attack, _) if me.world.has_vips => {
            me.agents().map(|(_, agent)| measured(Goal::Attack(agent))).collect()
        }
        (GoalKind::Attack, _) => agents(Goal::Attack),
        (GoalKind::Protect, _) => agents(Goal::Protect),
        (GoalKind::Provide, _) => agents(Goal::Provide),
        (GoalKind::Follow, _) => me.body().escort.map(Goal::Follow).map(measured).into_iter().collect(),
        (GoalKind::Escort | GoalKind::Trail, _) if !me.world.has_vips => Vec::new(),
        (GoalKind::Escort, _) => agents(Goal::Escort),
        (GoalKind::Trail, _) => agents(Goal::Trail),
        (GoalKind::SendOff, _) => agents(Goal::SendOff),
        (GoalKind::Oversee, _) => parties(Goal::Oversee),
        (GoalKind::Flee, _) => {
            me.dangers_at(me.body().at).map(|(distance, agent)| (distance, Goal::Flee(agent))).collect()
        }
        (GoalKind::Cheer, _) => bases(Goal::Cheer),
        (GoalKind::Watch, _) => parties(Goal::Watch),
        (GoalKind::Challenge, _) => {
            let flags = |agent| me.world.flags_of(me.society.team_of(agent));
            let heads: Vec<_> =
                me.agents().map(|(_, agent)| agent).filter(|&head| me.may_post_bounty(head)).collect();
            let most = heads.iter().copied().map(flags).max();
            heads
                .into_iter()
                .filter(|&head| Some(flags(head)) == most)
                .map(Goal::Challenge)
                .map(measured)
                .collect()
        }
        (GoalKind::Reward, _) => {
            me.bounty().and_then(Bounty::concerns).map(Goal::Reward).map(measured).into_iter().collect()
        }
        (GoalKind::Defend, _) => vec![(0.0, Goal::Defend(me.team()))],
        (GoalKind::BackUp, _) => agents(Goal::BackUp),
        (GoalKind::Intercept, _) => agents(Goal::Intercept),
        (GoalKind::Hunt, _) => me.wanted().map(Goal::Hunt).map(measured).collect(),
    }
}

/// How far off a goal seems.
fn remoteness(me: Viewpoint, goal: Goal) -> f32 {
    let is_urgent = matches!(goal, Goal::Attack(target) if me.world.body(target).leads.is_some());
    me.distance_to(goal.target()) * if is_urgent { URGENCY } else { 1.0 }
}

fn is_open(me: Viewpoint, goal: Goal, givers: Roles) -> bool {
    let is_there = |agent| me.world.body(agent).is_alive() && me.sees(Spot::Agent(agent));
    let is_one_of_them = |agent| is_there(agent) && me.holds_any(givers, agent);
    match goal {
        Goal::Capture(flag) => me.may_take(flag, givers) && me.sees(goal.target()),
        Goal::Lurk(team) => team != me.team() && me.holds_any(givers, team),
        Goal::Gather(team) => me.holds_any(givers, team),
        Goal::Attack(agent) => is_one_of_them(agent) && !me.is_vip(agent),
        Goal::Protect(agent) | Goal::Provide(agent) | Goal::Flee(agent) => is_one_of_them(agent),
        Goal::Follow(escort) => me.body().escort == Some(escort) && is_one_of_them(escort),
        Goal::Escort(vip) => me.may_escort(vip) && is_one_of_them(vip),
        Goal::Trail(vip) => me.is_vip(vip) && is_one_of_them(vip),
        Goal::SendOff(offender) => me.world.body(offender).is_booked && is_one_of_them(offender),
        Goal::Oversee(party) | Goal::Watch(party) => me.holds_any(givers, party),
        Goal::Cheer(team) => me.world.triumphs.contains_key(&team) && me.holds_any(givers, team),
        Goal::Challenge(head) => is_there(head) && me.may_post_bounty(head),
        Goal::Reward(hunter) => me.bounty() == Some(Bounty::OwedTo(hunter)) && is_one_of_them(hunter),
        Goal::Defend(team) => me.holds_any(givers, team) && must_defend(me),
        Goal::BackUp(carrier) => is_one_of_them(carrier) && must_back_up(me, carrier),
        Goal::Intercept(thief) => is_one_of_them(thief) && !me.is_vip(thief) && must_intercept(me, thief),
        Goal::Hunt(head) => {
            me.body().has_free_hands() && is_one_of_them(head) && me.wanted().any(|wanted| wanted == head)
        }
    }
}

impl Goal {
    pub fn target(self) -> Spot {
        match self {
            Self::Capture(flag) => Spot::Flag(flag),
            Self::Lurk(team) | Self::Gather(team) | Self::Cheer(team) | Self::Defend(team) => {
                Spot::Base(team)
            }
            Self::Attack(agent)
            | Self::Protect(agent)
            | Self::Provide(agent)
            | Self::Escort(agent)
            | Self::SendOff(agent)
            | Self::Flee(agent)
            | Self::Challenge(agent)
            | Self::Reward(agent)
            | Self::Hunt(agent)
            | Self::Intercept(agent) => Spot::Agent(agent),
            Self::Follow(agent) | Self::BackUp(agent) => Spot::Beside(agent),
            Self::Trail(vip) => Spot::Near(vip),
            Self::Oversee(_) => Spot::SafeZone,
            Self::Watch(_) => Spot::Seat,
        }
    }

    /// Toward whom the role that gives it is held. A bounty is offered to many.
    pub fn party(self, me: Viewpoint) -> Option<Party> {
        Some(match self {
            Self::Capture(flag) => me.world.flag(flag).from.into(),
            Self::Lurk(team) | Self::Gather(team) | Self::Cheer(team) | Self::Defend(team) => team.into(),
            Self::Attack(agent)
            | Self::Protect(agent)
            | Self::Provide(agent)
            | Self::Follow(agent)
            | Self::Escort(agent)
            | Self::Trail(agent)
            | Self::SendOff(agent)
            | Self::Flee(agent)
            | Self::Reward(agent)
            | Self::Hunt(agent)
            | Self::BackUp(agent)
            | Self::Intercept(agent) => agent.into(),
            Self::Oversee(party) | Self::Watch(party) => party,
            Self::Challenge(_) => return None,
        })
    }
}
