//! One tick, as the stage draws it.

use glam::Vec2;
use regroup_ai::Tick;
use regroup_engine::society::{Course, Society};
use regroup_engine::time::{seconds, ticks};
use regroup_engine::view::{Figure, Scene};

use crate::actions::{Action, ActionKind};
use crate::mind::AgentMind;
use crate::perception::Perception;
use crate::things::{Bounty, Spot};
use crate::view::{Badge, BulletView, Fallen, Fighter, FlagView, FlagsScene, SPARK_LIFE, Spark};
use crate::world::{Life, World};

pub fn scene(world: &World, minds: &[AgentMind], society: &Society, now: Tick) -> Scene {
    let living = society
        .agents()
        .map(|agent| Perception::new(agent, world, society))
        .filter(|me| me.body().is_alive());
    let flags =
        world.flags.iter().map(|flag| FlagView { origin: flag.origin, at: flag.at, carrier: flag.carrier() });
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
        let waited = progress(until, world.respawn_wait(now), now);
        Some(Fallen { agent, waited, seconds_left: seconds(until.saturating_sub(now)) })
    });
    let regrowth = ticks(world.setting.setup.regrow_time);
    let is_harvested = society.agents().any(|agent| world.setting.type_of(agent).can(ActionKind::Collect));
    let ripening = world.ripe_at.iter().filter(|_| is_harvested);
    let detail = FlagsScene {
        fighters: living.clone().map(|me| fighter(me, world, now)).collect(),
        flags: flags.collect(),
        bullets: bullets.collect(),
        mines: world.mines.iter().map(|mine| (society.team_of(mine.owner), mine.at)).collect(),
        resources: ripening.map(|&ripe_at| progress(ripe_at, regrowth, now)).collect(),
        sparks: sparks.collect(),
        fallen: fallen.collect(),
        safe_zone: (!world.setting.referees.is_empty()).then_some(world.setting.setup.safe_radius),
        badges: living.clone().flat_map(|me| badges(me, world).map(move |badge| (me.id, badge))).collect(),
    };
    Scene::new(living.map(|me| figure(me, &minds[me.id.index()])).collect(), detail)
}

fn figure(me: Perception, mind: &AgentMind) -> Figure {
    let word = match mind.legs.order() {
        Some(order) => Some(order.name.as_deref().unwrap_or(order.goal.kind.into())),
        None => mind.role_goal().map(|goal| goal.kind().into()),
    };
    Figure {
        id: me.id,
        at: me.body().at,
        was: me.body().was,
        facing: me.body().facing,
        stunned: false,
        silent: false,
        committed: mind.legs.order().is_some(),
        doing: word.map(str::to_owned),
        intention: destination(me, mind).into_iter().collect(),
    }
}

fn destination(me: Perception, mind: &AgentMind) -> Option<Vec2> {
    let course = me.society.player.filter(|player| player.agent == me.id).map(|player| player.course);
    match (course, mind.plan().next()) {
        (Some(Course::To(place)), _) => Some(me.arena().confine(place, me.setup().body_radius)),
        (Some(Course::Toward(other)), _) => me.place_of(Spot::Agent(other)),
        (None, Some(&Action::Walk(spot))) if !me.is_at(spot) => me.place_of(spot),
        _ => None,
    }
}

fn fighter(me: Perception, world: &World, now: Tick) -> Fighter {
    let (body, agent_type) = (me.body(), me.agent_type());
    let loaded = |weapon| match body.can_wield(weapon) {
        true => progress(body.loaded_at[weapon as usize], agent_type.reload(weapon), now),
        false => 0.0,
    };
    Fighter {
        health: body.health / agent_type.health,
        ready: agent_type.weapons().map(loaded).reduce(f32::max),
        range: agent_type.weapons().map(|weapon| weapon.range(me.setup())).fold(0.0, f32::max),
        charging: body.dash.is_some(),
        carries_resource: body.has_resource,
        allegiance: world.allegiance_colour(me.id, me.society),
    }
}

fn badges(me: Perception, world: &World) -> impl Iterator<Item = Badge> {
    let body = me.body();
    let is_vip = world.setting.has_vips && me.holds_toward_anyone(me.agent_type().follows);
    let badges = [
        (is_vip, Badge::Vip { escort: body.escort }),
        (world.setting.referees.contains(&me.id), Badge::Referee),
        (body.is_booked && !world.setting.referees.is_empty(), Badge::Booked),
        (world.bounties.values().any(|&bounty| bounty == Bounty::On(me.id)), Badge::Wanted),
        (body.is_cheering, Badge::Cheering),
    ];
    badges.into_iter().filter_map(|(is_worn, badge)| is_worn.then_some(badge))
}

/// From 0 to 1, through a wait of some length that ends at `end`.
fn progress(end: Tick, length: Tick, now: Tick) -> f32 {
    1.0 - (end.saturating_sub(now) as f32 / length.max(1) as f32).min(1.0)
}
