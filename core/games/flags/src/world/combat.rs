//! Bullets, charges and mines. Whom a weapon harms follows from the roles at the moment of the hit.

use glam::Vec2;
use regroup_ai::{AgentId, Tick};
use regroup_engine::event::Cause;
use regroup_engine::game::Turn;
use regroup_engine::society::{Society, TEAMMATE};
use regroup_engine::time::{DT, ticks};
use regroup_engine::transitions::awaits;
use serde::Serialize;

use super::World;
use crate::STEPS_A_TICK;
use crate::cover::Cover;
use crate::event::FlagsEvent;
use crate::intent::{Act, Intent};
use crate::setup::FlagsSetup;
use crate::view::SparkKind;
use crate::words::Weapon;

/// More than anyone walks or is shoved in a tick, in metres.
const LONGEST_STEP: f32 = 0.7;

#[derive(Clone, Serialize)]
pub struct Bullet {
    pub shooter: AgentId,
    /// Whom it was meant for, if anyone.
    target: Option<AgentId>,
    pub at: Vec2,
    pub was: Vec2,
    flight: Dash,
}

#[derive(Clone, Serialize)]
pub struct Mine {
    pub owner: AgentId,
    pub at: Vec2,
    expires: Tick,
}

/// A straight run of limited length.
#[derive(Clone, Copy, Serialize)]
pub struct Dash {
    direction: Vec2,
    metres_left: f32,
}

struct Hit {
    weapon: Weapon,
    by: AgentId,
    victim: AgentId,
    /// Where the weapon was.
    at: Vec2,
}

impl Dash {
    /// One tick's worth of it, for something of some girth. Cover ends it.
    pub fn advance(&mut self, from: Vec2, speed: f32, girth: f32, cover: &Cover) -> Vec2 {
        let metres = self.metres_left.min(speed * DT);
        self.metres_left -= metres;
        let step = self.direction * metres;
        let Some((share, _)) = cover.contact(from, from + step, girth) else { return step };
        self.metres_left = 0.0;
        step * share
    }
}

impl World {
    pub(super) fn use_weapons(&mut self, intents: &[Intent], turn: &mut Turn) {
        for (agent, intent) in turn.society.agents().zip(intents) {
            let Some(Act::Use(weapon, target)) = intent.act else { continue };
            let (body, setup) = (&mut self.bodies[agent.index()], FlagsSetup::of(&turn.society.scenario));
            let loaded_at = &mut body.loaded_at[weapon as usize];
            if turn.now < *loaded_at {
                continue;
            }
            *loaded_at = turn.now.saturating_add(self.natures[agent.index()].reload(weapon));
            let (at, direction) = (body.at, intent.aim.unwrap_or_default().normalize_or(body.facing));
            let flight = Dash { direction, metres_left: weapon.range(setup) };
            match weapon {
                Weapon::Bullet => self.bullets.push(Bullet { shooter: agent, target, at, was: at, flight }),
                Weapon::Charge => (body.dash, body.facing) = (Some(flight), direction),
                Weapon::Mine => {
                    self.mines.push(Mine { owner: agent, at, expires: turn.now + ticks(setup.mine_life) })
                }
            }
            self.judge_attack(agent, at, turn);
        }
    }

    /// Finds every hit before anyone is hurt, so two agents can take each other out.
    pub(super) fn strike(&mut self, turn: &mut Turn) {
        let mut hits = Vec::new();
        self.fly_bullets(&mut hits, turn);
        self.trip_mines(&mut hits, turn);
        self.land_charges(&mut hits, turn.society);
        for Hit { weapon, by, victim, at } in hits {
            let share = weapon.damage(FlagsSetup::of(&turn.society.scenario)) / self.nature(victim).health;
            self.sparks.push((SparkKind::Hit { share }, victim, at, turn.now));
            if self.body(victim).is_alive() {
                self.hurt(victim, by, weapon, turn);
            }
        }
    }

    fn hurt(&mut self, victim: AgentId, by: AgentId, weapon: Weapon, turn: &mut Turn) {
        let society = &*turn.society;
        self.bodies[victim.index()].health -= weapon.damage(FlagsSetup::of(&society.scenario));
        let is_meant = self.seen_by(by, society).may_harm(victim);
        // Hits are many, so an ordinary one is an event only where a rule waits for it.
        if !is_meant || awaits("hurt", &society.scenario) {
            let [agent, by] = [victim, by].map(|agent| society.name(agent).to_owned());
            turn.emit(FlagsEvent::Hurt { agent, by, by_mistake: !is_meant });
        }
        self.judge_attack(by, self.body(victim).at, turn);
        if self.body(victim).health <= 0.0 {
            self.kill(victim, Cause::By { agent: turn.society.name(by).to_owned() }, turn);
            self.claim_bounties(victim, by, turn);
        }
    }

    /// Whether someone's weapon harms another who is in its way.
    fn harms(&self, by: AgentId, other: AgentId, society: &Society) -> bool {
        let is_friendly = || other != by && society.holds(by, TEAMMATE, other);
        self.seen_by(by, society).may_harm(other)
            || FlagsSetup::of(&society.scenario).friendly_fire && is_friendly()
    }

    /// When there are more than a tick can follow, the newest are duds. The same goes for mines.
    fn fly_bullets(&mut self, hits: &mut Vec<Hit>, turn: &mut Turn) {
        let mut bullets = std::mem::take(&mut self.bullets);
        let allowance = self.meter.allow(STEPS_A_TICK);
        bullets.retain_mut(|bullet| {
            if allowance.is_spent() {
                return false;
            }
            self.meter.charge(20 + self.arena.cover.0.len(), 8);
            let (by, setup) = (bullet.shooter, FlagsSetup::of(&turn.society.scenario));
            bullet.was = bullet.at;
            bullet.at += bullet.flight.advance(bullet.was, setup.bullet_speed, 0.0, &self.arena.cover);
            let shooter = self.seen_by(by, turn.society);
            let stops = |other| {
                self.harms(by, other, turn.society)
                    || shooter.is_vip(other)
                    || other != by && self.nature(other).absorbs_bullets()
            };
            match self.first_touched(bullet.was, bullet.at, setup.body_radius, turn.society, stops) {
                Some((shield, at)) if self.nature(shield).absorbs_bullets() => {
                    self.absorb(bullet, shield, at, turn)
                }
                Some((victim, at)) => hits.push(Hit { weapon: Weapon::Bullet, by, victim, at }),
                None if bullet.flight.metres_left > 0.0 => return self.arena.contains(bullet.at),
                None => self.sparks.push((SparkKind::Spent, by, bullet.at, turn.now)),
            }
            false
        });
        self.bullets = bullets;
    }

    /// Any shield stops a bullet, but only one that stops an opponent's is news.
    fn absorb(&mut self, bullet: &Bullet, shield: AgentId, at: Vec2, turn: &mut Turn) {
        if self.seen_by(bullet.shooter, turn.society).may_harm(shield) {
            self.sparks.push((SparkKind::Absorbed, shield, at, turn.now));
            let name = |agent| turn.society.name(agent).to_owned();
            let meant_for = bullet.target.filter(|&target| target != shield).map(name);
            turn.emit(FlagsEvent::ShotAbsorbed { agent: name(shield), by: name(bullet.shooter), meant_for });
        }
    }

    fn trip_mines(&mut self, hits: &mut Vec<Hit>, turn: &Turn) {
        let mut mines = std::mem::take(&mut self.mines);
        let allowance = self.meter.allow(STEPS_A_TICK);
        mines.retain(|&Mine { owner, at, expires }| {
            if allowance.is_spent() {
                return false;
            }
            self.meter.charge(1, 100);
            let trips = |other| self.harms(owner, other, turn.society);
            let touched = self.first_touched(
                at,
                at,
                FlagsSetup::of(&turn.society.scenario).mine_radius,
                turn.society,
                trips,
            );
            hits.extend(touched.map(|(victim, _)| Hit { weapon: Weapon::Mine, by: owner, victim, at }));
            touched.is_none() && turn.now < expires
        });
        self.mines = mines;
    }

    fn land_charges(&mut self, hits: &mut Vec<Hit>, society: &Society) {
        let first = hits.len();
        for (by, body) in society.agents().zip(&self.bodies).filter(|(_, body)| body.dash.is_some()) {
            let stops = |other| self.harms(by, other, society);
            let touched = self.first_touched(
                body.was,
                body.at,
                2.0 * FlagsSetup::of(&society.scenario).body_radius,
                society,
                stops,
            );
            hits.extend(touched.map(|(victim, at)| Hit { weapon: Weapon::Charge, by, victim, at }));
        }
        for hit in &hits[first..] {
            let body = &mut self.bodies[hit.by.index()];
            (body.at, body.dash) = (hit.at, None);
        }
        for body in &mut self.bodies {
            body.dash.take_if(|dash| dash.metres_left <= 0.0);
        }
    }

    /// The first agent that something comes within `gap` of while both make this tick's move, and where that
    /// something then is. Testing whole moves keeps fast things from jumping over bodies.
    fn first_touched(
        &self,
        from: Vec2,
        to: Vec2,
        gap: f32,
        society: &Society,
        counts: impl Fn(AgentId) -> bool,
    ) -> Option<(AgentId, Vec2)> {
        let others_move = LONGEST_STEP.max(FlagsSetup::of(&society.scenario).charge_speed * DT);
        let mut first: Option<((f32, f32), AgentId)> = None;
        self.agents_within(from.midpoint(to), from.distance(to) / 2.0 + gap + others_move, |_, other| {
            let body = self.body(other);
            let Some(time) = contact_time(from - body.was, to - body.at, gap) else { return };
            let order = (time, from.distance_squared(body.was));
            if first.is_none_or(|(best, _)| order < best) && counts(other) {
                first = Some((order, other));
            }
        });
        first.map(|((time, _), agent)| (agent, from.lerp(to, time)))
    }
}

/// How far along its way, from 0 to 1, a point first comes within `gap` of the origin.
pub fn contact_time(from: Vec2, to: Vec2, gap: f32) -> Option<f32> {
    let way = to - from;
    let (outside, closing) = (from.length_squared() - gap * gap, -from.dot(way));
    if outside <= 0.0 {
        return Some(0.0);
    }
    let discriminant = closing * closing - way.length_squared() * outside;
    (closing > 0.0 && discriminant >= 0.0)
        .then(|| outside / (closing + discriminant.sqrt()))
        .filter(|&time| time <= 1.0)
}
