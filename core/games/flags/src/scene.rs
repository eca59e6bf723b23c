//! One tick, as the stage draws it.

use glam::Vec2;
use regroup_ai::Tick;
use regroup_engine::society::{Course, Society};
use regroup_engine::view::{Figure, Scene};

use super::Flags;
use super::brain::Brain;
use super::words::{Action, ActionKind, GoalKind};
use super::world::{Bounty, FlagState, Life, Viewpoint, respawn_wait};
use crate::setup::FlagsSetup;
use crate::view::{Badge, BulletView, Fallen, Fighter, FlagView, FlagsScene, SPARK_LIFE, Spark};

pub fn scene(Flags { world, brains, .. }: &Flags, society: &Society, now: Tick) -> Scene {
    let living =
        society.agents().map(|agent| world.seen_by(agent, society)).filter(|me| me.body().is_alive());
    let flags = world.flags.iter().map(|flag| FlagView {
        origin: flag.origin,
        at: flag.at,
        carrier: if let FlagState::Carried(carrier) = flag.state { Some(carrier) } else { None },
    });
    let bullets = world.bullets.iter().map(|bullet| BulletView {
        team: society.team_of(bullet.shooter),
        at: bullet.at,
        was: bullet.was,
    });
    let sparks = world.sparks.iter().map(|&(kind, agent, at, since)| Spark {
        kind,
        agent,
        at,
        age: progress(since + SPARK_LIFE, SPARK_LIFE, now),
    });
    let fallen = society.agents().filter_map(|agent| {
        let Life::Dead { until } = world.body(agent).life else { return None };
        let waited = progress(until, respawn_wait(FlagsSetup::of(&society.scenario), now), now);
        Some(Fallen { agent, waited, seconds_left: regroup_engine::time::seconds(until.saturating_sub(now)) })
    });
    let regrowth = regroup_engine::time::ticks(FlagsSetup::of(&society.scenario).regrow_time);
    let is_harvested = society.agents().any(|agent| world.nature(agent).can(ActionKind::Collect));
    let ripening = world.ripe_at.iter().filter(|_| is_harvested);
    let detail = FlagsScene {
        fighters: living.clone().map(|me| fighter(me, now)).collect(),
        flags: flags.collect(),
        bullets: bullets.collect(),
        mines: world.mines.iter().map(|mine| (society.team_of(mine.owner), mine.at)).collect(),
        resources: ripening.map(|&ripe_at| progress(ripe_at, regrowth, now)).collect(),
        sparks: sparks.collect(),
        fallen: fallen.collect(),
        safe_zone: (!world.referees.is_empty()).then_some(FlagsSetup::of(&society.scenario).safe_radius),
        badges: living.clone().flat_map(|me| badges(me).map(move |badge| (me.id, badge))).collect(),
    };
    Scene::new(living.map(|me| figure(me, &brains[me.id.index()])).collect(), detail)
}

fn figure(me: Viewpoint, brain: &Brain) -> Figure {
    let word = match brain.legs.order() {
        Some(duty) => Some(duty.name.as_deref().unwrap_or(duty.goal.kind.into())),
        None => brain.role_goal().map(|goal| GoalKind::from(goal).into()),
    };
    Figure {
        id: me.id,
        at: me.body().at,
        was: me.body().was,
        facing: me.body().facing,
        stunned: false,
        silent: false,
        committed: brain.legs.order().is_some(),
        doing: word.map(str::to_owned),
        intention: destination(me, brain).into_iter().collect(),
    }
}

fn destination(me: Viewpoint, brain: &Brain) -> Option<Vec2> {
    let course = me.society.player.filter(|player| player.agent == me.id).map(|player| player.course);
    match (course, brain.plan().next()) {
        (Some(Course::To(place)), _) => Some(me.world.arena.confine(place, me.setup().body_radius)),
        (Some(Course::Toward(other)), _) => Some(me.world.body(other).at),
        (None, Some(&Action::Walk(spot))) if !me.is_at(spot) => Some(me.place_of(spot)),
        _ => None,
    }
}

fn fighter(me: Viewpoint, now: Tick) -> Fighter {
    let (body, nature) = (me.body(), me.nature());
    let loaded = |weapon| match body.can_wield(weapon) {
        true => progress(body.loaded_at[weapon as usize], nature.reload(weapon), now),
        false => 0.0,
    };
    Fighter {
        health: body.health / nature.health,
        ready: nature.weapons().map(loaded).reduce(f32::max),
        range: nature.weapons().map(|weapon| weapon.range(me.setup())).fold(0.0, f32::max),
        charging: body.dash.is_some(),
        carries_resource: body.has_resource,
        allegiance: me.world.allegiance_colour(me.id, me.society),
    }
}

fn badges(me: Viewpoint) -> impl Iterator<Item = Badge> {
    let (body, world) = (me.body(), me.world);
    let is_vip = world.has_vips && me.society.relations.held_by(me.id).overlaps(me.nature().follows);
    let badges = [
        (is_vip, Badge::Vip { escort: body.escort }),
        (world.referees.contains(&me.id), Badge::Referee),
        (body.is_booked && !world.referees.is_empty(), Badge::Booked),
        (world.bounties.values().any(|&bounty| bounty == Bounty::On(me.id)), Badge::Wanted),
        (body.is_cheering, Badge::Cheering),
    ];
    badges.into_iter().filter_map(|(is_worn, badge)| is_worn.then_some(badge))
}

/// From 0 to 1, through a wait of some length that ends at `end`.
fn progress(end: Tick, length: Tick, now: Tick) -> f32 {
    1.0 - (end.saturating_sub(now) as f32 / length.max(1) as f32).min(1.0)
}
