//! Bullets, charges and mines. Whom a weapon harms follows from the roles at the moment of the hit.

use glam::Vec2;
use regroup_ai::{AgentId, Tick};
use regroup_engine::event::Cause;
use regroup_engine::game::Turn;
use regroup_engine::society::{Society, TEAMMATE};
use regroup_engine::time::{DT, ticks};
use regroup_engine::transitions::awaits;
use serde::Serialize;

use super::{STEPS_A_TICK, World};
use crate::arena::Cover;
use crate::event::FlagsEvent;
use crate::geometry::contact_time;
use crate::things::Weapon;
use crate::view::SparkKind;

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
    /// Uses a weapon, if it is loaded. Without an aim it points straight ahead.
    pub fn fire(
        &mut self,
        agent: AgentId,
        weapon: Weapon,
        target: Option<AgentId>,
        aim: Option<Vec2>,
        turn: &mut Turn,
    ) {
        let (body, setup) = (&mut self.bodies[agent.index()], &self.setting.setup);
        let loaded_at = &mut body.loaded_at[weapon as usize];
        if turn.now < *loaded_at {
            return;
        }
        *loaded_at = turn.now.saturating_add(self.setting.type_of(agent).reload(weapon));
        let (at, direction) = (body.at, aim.unwrap_or_default().normalize_or(body.facing));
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

    /// Finds every hit before anyone is hurt, so two agents can take each other out.
    pub fn strike(&mut self, turn: &mut Turn) {
        let mut hits = Vec::new();
        self.fly_bullets(&mut hits, turn);
        self.trip_mines(&mut hits, turn);
        self.land_charges(&mut hits, turn.society);
        for Hit { weapon, by, victim, at } in hits {
            let share = weapon.damage(&self.setting.setup) / self.setting.type_of(victim).health;
            self.sparks.push((SparkKind::Hit { share }, victim, at, turn.now));
            if self.body(victim).is_alive() {
                self.hurt(victim, by, weapon, turn);
            }
        }
    }

    fn hurt(&mut self, victim: AgentId, by: AgentId, weapon: Weapon, turn: &mut Turn) {
        let society = &*turn.society;
        self.bodies[victim.index()].health -= weapon.damage(&self.setting.setup);
        let is_meant = self.setting.profile(by, society).may_harm(victim);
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
        self.setting.profile(by, society).may_harm(other) || self.setting.setup.friendly_fire && is_friendly()
    }

    /// When there are more than a tick can follow, the newest are duds. The same goes for mines.
    fn fly_bullets(&mut self, hits: &mut Vec<Hit>, turn: &mut Turn) {
        let mut bullets = std::mem::take(&mut self.bullets);
        let allowance = self.meter.allow(STEPS_A_TICK);
        bullets.retain_mut(|bullet| {
            if allowance.is_spent() {
                return false;
            }
            self.meter.charge(20 + self.setting.arena.cover.0.len(), 8);
            let (by, setup) = (bullet.shooter, &self.setting.setup);
            bullet.was = bullet.at;
            bullet.at +=
                bullet.flight.advance(bullet.was, setup.bullet_speed, 0.0, &self.setting.arena.cover);
            let shooter = self.setting.profile(by, turn.society);
            let stops = |other| {
                self.harms(by, other, turn.society)
                    || shooter.is_vip(other)
                    || other != by && self.setting.type_of(other).absorbs_bullets
            };
            match self.first_touched(bullet.was, bullet.at, setup.body_radius, stops) {
                Some((shield, at)) if self.setting.type_of(shield).absorbs_bullets => {
                    self.absorb(bullet, shield, at, turn)
                }
                Some((victim, at)) => hits.push(Hit { weapon: Weapon::Bullet, by, victim, at }),
                None if bullet.flight.metres_left > 0.0 => return self.setting.arena.contains(bullet.at),
                None => self.sparks.push((SparkKind::Spent, by, bullet.at, turn.now)),
            }
            false
        });
        self.bullets = bullets;
    }

    /// Any shield stops a bullet, but only one that stops an opponent's is news.
    fn absorb(&mut self, bullet: &Bullet, shield: AgentId, at: Vec2, turn: &mut Turn) {
        if self.setting.profile(bullet.shooter, turn.society).may_harm(shield) {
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
            let touched = self.first_touched(at, at, self.setting.setup.mine_radius, trips);
            hits.extend(touched.map(|(victim, _)| Hit { weapon: Weapon::Mine, by: owner, victim, at }));
            touched.is_none() && turn.now < expires
        });
        self.mines = mines;
    }

    fn land_charges(&mut self, hits: &mut Vec<Hit>, society: &Society) {
        let first = hits.len();
        for (by, body) in society.agents().zip(&self.bodies).filter(|(_, body)| body.dash.is_some()) {
            let stops = |other| self.harms(by, other, society);
            let touched = self.first_touched(body.was, body.at, 2.0 * self.setting.setup.body_radius, stops);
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
        counts: impl Fn(AgentId) -> bool,
    ) -> Option<(AgentId, Vec2)> {
        let others_move = LONGEST_STEP.max(self.setting.setup.charge_speed * DT);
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
