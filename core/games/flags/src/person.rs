//! A person's input as an intent. They are bound by the same actions and roles as any agent.

use regroup_ai::roles::Roles;
use regroup_ai::{AgentId, Tick};
use regroup_engine::command::Heading;
use regroup_engine::society::{Course, PROVIDER, Player};

use super::intent::{Act, Intent};
use super::words::{Action, ActionKind, GoalKind, Spot, Weapon};
use super::world::{Bounty, Viewpoint};
use super::{nearest, pool};

pub fn intent(me: Viewpoint, player: &mut Player, now: Tick) -> Intent {
    let ordered = player.act.and_then(|aim| attack(me, aim, now).or_else(|| call_out(me).map(Intent::act)));
    let touched = touch(me, player.course).or_else(|| meet(me)).map(Intent::act);
    let course = follow(me, &mut player.course, now);
    ordered.or(touched).map_or(course, |act| Intent { step: course.step, ..act })
}

fn follow(me: Viewpoint, course: &mut Course, now: Tick) -> Intent {
    let intent = match *course {
        Course::Stay => return Intent::default(),
        Course::Along(heading) => {
            return Intent { step: heading.direction() * me.nature().stride, ..Intent::default() };
        }
        Course::To(place) => Intent::walk(me, me.world.arena.confine(place, me.setup().body_radius), 0.0),
        Course::Toward(other) if other == me.id || !me.world.body(other).is_alive() => Intent::default(),
        Course::Toward(other) => match approach(me, other, now) {
            Some(action) => return Intent::of(action, me),
            None => Intent::default(),
        },
    };
    if intent.step.length() < me.nature().stride * 0.99 {
        *course = Course::Stay;
    }
    intent
}

/// Attacks an opponent until it is out, shields someone it would protect, and walks up to anyone else.
fn approach(me: Viewpoint, other: AgentId, now: Tick) -> Option<Action> {
    let protects = pool::givers(me, GoalKind::Protect).is_some_and(|givers| me.holds_any(givers, other));
    match weapon(me, now).filter(|_| me.may_harm(other)) {
        Some(weapon) if me.is_at(Spot::Range(weapon, other)) => Some(weapon.against(other)),
        None if protects && me.nature().can(ActionKind::Shield) => Some(Action::Shield(other)),
        _ => (!me.is_at(Spot::Agent(other))).then_some(Action::Walk(Spot::Agent(other))),
    }
}

/// Along the heading, or else at the nearest opponent that it can hurt from here, or the nearest, or straight ahead.
fn attack(me: Viewpoint, heading: Option<Heading>, now: Tick) -> Option<Intent> {
    let weapon = weapon(me, now)?;
    let opponents = || me.agents().filter(|&(_, other)| heading.is_none() && me.may_harm(other));
    let is_exposed = |other| {
        me.is_at(Spot::Range(weapon, other))
            && !(weapon == Weapon::Bullet && me.world.nature(other).absorbs_bullets())
    };
    let target =
        nearest(opponents().filter(|&(_, other)| is_exposed(other))).or_else(|| nearest(opponents()));
    let toward = |target| me.place_of(Spot::Agent(target)) - me.body().at;
    let aim = heading.map(Heading::direction).or(target.map(toward));
    Some(Intent { aim, ..Intent::act(Act::Use(weapon, target)) })
}

/// Of the weapons that it can use, the first that is loaded, or the soonest to be.
fn weapon(me: Viewpoint, now: Tick) -> Option<Weapon> {
    let usable = me.nature().weapons().filter(|&weapon| me.body().can_wield(weapon));
    usable.min_by_key(|&weapon| me.body().loaded_at[weapon as usize].max(now))
}

/// Flags and resources change hands by touch. On the way to someone, a resource is kept for them.
fn touch(me: Viewpoint, course: Course) -> Option<Act> {
    let (body, nature) = (me.body(), me.nature());
    let flags = match body.flag {
        _ if !me.has_base() => None,
        Some(_) => (me.is_in_base() && nature.can(ActionKind::PlantFlag)).then_some(Act::Plant),
        None if body.leads.is_some() => None,
        None => {
            let free =
                me.flags().filter(|&(_, flag)| me.is_at(Spot::Flag(flag)) && me.may_take(flag, nature.robs));
            nearest(free).filter(|_| nature.can(ActionKind::TakeFlag)).map(Act::Take)
        }
    };
    flags.or_else(|| {
        if !body.has_resource {
            let node = me.nearest_node();
            return (nature.can(ActionKind::Collect) && me.is_at(Spot::Node(node)))
                .then_some(Act::Collect(node));
        }
        let serves = pool::givers(me, GoalKind::Provide).unwrap_or_default() | Roles::of(PROVIDER);
        let meant = |other| !matches!(course, Course::Toward(chosen) if chosen != other);
        let served = |other| meant(other) && me.is_at(Spot::Agent(other)) && me.holds_any(serves, other);
        let receiver = nearest(me.agents().filter(|&(_, other)| served(other)));
        receiver.filter(|_| nature.can(ActionKind::Deliver)).map(Act::Deliver)
    })
}

/// A VIP is seized, an offender sent off and a bounty paid by getting near enough.
fn meet(me: Viewpoint) -> Option<Act> {
    let can = |action| me.nature().can(action);
    let is_free = me.body().has_free_hands() && me.has_base();
    me.agents().find_map(|(_, other)| {
        let body = me.world.body(other);
        if is_free && me.may_escort(other) && body.escort.is_none() && me.is_at(Spot::Agent(other)) {
            can(ActionKind::Seize).then_some(Act::Seize(other))
        } else if body.is_booked && me.referees(other) && me.is_at(Spot::Beside(other)) {
            can(ActionKind::ShowCard).then_some(Act::ShowCard(other))
        } else {
            let is_owed = me.bounty() == Some(Bounty::OwedTo(other)) && me.is_at(Spot::Near(other));
            (is_owed && can(ActionKind::Pay)).then_some(Act::Pay(other))
        }
    })
}

/// The act of an unarmed challenger: a bounty on the nearest agent on whom one can be earned.
fn call_out(me: Viewpoint) -> Option<Act> {
    let head = nearest(me.agents().filter(|&(_, head)| me.may_post_bounty(head)));
    head.filter(|_| me.nature().can(ActionKind::PostBounty)).map(Act::PostBounty)
}
