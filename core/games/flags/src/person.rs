//! A person's input as an intent. They are bound by the same actions and roles as any agent.

use glam::Vec2;
use regroup_ai::{AgentId, Tick};
use regroup_engine::command::Heading;
use regroup_engine::society::{Course, Player};
use strum::IntoEnumIterator;

use crate::actions::{Act, Action, ActionKind, Intent, steering};
use crate::geometry::nearest;
use crate::goals::GoalKind;
use crate::perception::Perception;
use crate::things::{Motion, Spot, Weapon};

pub fn intent(me: Perception, player: &mut Player, now: Tick) -> Intent {
    let first = |trigger: &dyn Fn(ActionKind) -> Option<Action>| {
        let action = ActionKind::iter().filter(|&kind| me.agent_type().can(kind)).find_map(trigger)?;
        Some((Act::Do(action), None))
    };
    let keyed = player.act.and_then(|aim| attack(me, aim, now).or_else(|| first(&|kind| kind.on_key(me))));
    let act = keyed.or_else(|| first(&|kind| kind.on_touch(me, player.course)));
    let walk = follow(me, &mut player.course, now);
    act.map_or(walk, |(act, aim)| Intent {
        motion: Motion { step: walk.motion.step, way_left: 0.0, aim },
        act: Some(act),
    })
}

fn follow(me: Perception, course: &mut Course, now: Tick) -> Intent {
    let stride = me.agent_type().stride;
    let motion = match *course {
        Course::Stay => return Intent::default(),
        Course::Along(heading) => {
            return Motion { step: heading.direction() * stride, ..Motion::default() }.into();
        }
        Course::To(place) => steering::walk(me, me.arena().confine(place, me.setup().body_radius), 0.0),
        Course::Toward(other) if other == me.id || !me.sees_that(other, |body| body.is_alive()) => {
            Motion::default()
        }
        Course::Toward(other) => match approach(me, other, now) {
            Some(action) => return Intent::of(action, me),
            None => Motion::default(),
        },
    };
    if motion.step.length() < stride * 0.99 {
        *course = Course::Stay;
    }
    motion.into()
}

/// Attacks an opponent until it is out, shields someone it would protect, and walks up to anyone else.
fn approach(me: Perception, other: AgentId, now: Tick) -> Option<Action> {
    let protects = me.holds_any(GoalKind::Protect.givers(*me), other);
    match weapon(me, now).filter(|_| me.may_harm(other)) {
        Some(weapon) if me.is_at(Spot::Range(weapon, other)) => Some(weapon.against(other)),
        None if protects && me.agent_type().can(ActionKind::Shield) => Some(Action::Shield(other)),
        _ => (!me.is_at(Spot::Agent(other))).then_some(Action::Walk(Spot::Agent(other))),
    }
}

/// Along the heading, or else at the nearest opponent that it can hurt from here, or the nearest, or straight ahead.
fn attack(me: Perception, heading: Option<Heading>, now: Tick) -> Option<(Act, Option<Vec2>)> {
    let weapon = weapon(me, now)?;
    let opponents = || me.agents().filter(|&(_, other)| heading.is_none() && me.may_harm(other));
    let is_exposed = |other| {
        me.is_at(Spot::Range(weapon, other))
            && !(weapon == Weapon::Bullet && me.setting.type_of(other).absorbs_bullets)
    };
    let target =
        nearest(opponents().filter(|&(_, other)| is_exposed(other))).or_else(|| nearest(opponents()));
    let toward = target.and_then(|target| me.body_of(target)).map(|body| body.at - me.body().at);
    let act = target.map_or(Act::FireAtNobody(weapon), |target| Act::Do(weapon.against(target)));
    Some((act, heading.map(Heading::direction).or(toward)))
}

/// Of the weapons that it can use, the first that is loaded, or the soonest to be.
fn weapon(me: Perception, now: Tick) -> Option<Weapon> {
    let usable = me.agent_type().weapons().filter(|&weapon| me.body().can_wield(weapon));
    usable.min_by_key(|&weapon| me.body().loaded_at[weapon as usize].max(now))
}
