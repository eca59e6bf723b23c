use glam::Vec2;
use regroup_ai::AgentId;
use regroup_engine::society::Society;

use super::World;
use crate::things::Motion;

/// The share of an overlap by which a body gives way in one tick. Soft, so that crowds settle and never jam.
const GIVE: f32 = 0.3;
/// The most that it gives way in one tick, in metres.
const MAX_SHOVE: f32 = 0.2;
/// The share of a new push that is felt at once. Without the lag, two who want one place would vibrate.
const EASE: f32 = 0.35;

impl World {
    pub fn move_bodies(&mut self, motions: impl Iterator<Item = Motion>, society: &Society) {
        let setup = &self.setting.setup;
        for (agent, motion) in society.agents().zip(motions) {
            if !self.body(agent).is_alive() {
                continue;
            }
            let mut push = self.push_on(agent, setup.body_radius);
            // Cover makes lanes, where two meet head on and would hold each other. So they squeeze past,
            // but less as they arrive, or two who want one place would vibrate in it.
            if !setup.cover.is_empty() {
                let ahead = motion.step.normalize_or_zero();
                let urge = (motion.way_left / setup.body_radius - 1.0).clamp(0.0, 1.0);
                push -= ahead * push.dot(ahead).min(0.0) * urge;
            }
            // An escort goes at its VIP's pace.
            let pace = self.body(agent).leads.map(|vip| self.setting.type_of(vip).stride);
            let stride = pace.map_or(motion.step, |pace| motion.step.clamp_length_max(pace));
            let body = &mut self.bodies[agent.index()];

            // Only its own input moves a person's agent, and a crowd must not hold up a slow escort for ever.
            let is_firm = society.is_player(agent) || body.leads.or(body.escort).is_some();
            let eased = body.shove.lerp(push, EASE);
            body.shove = if is_firm || eased.length() < 1e-4 { Vec2::ZERO } else { eased };
            let (step, heading) = match &mut body.dash {
                Some(dash) => (
                    dash.advance(body.at, setup.charge_speed, setup.body_radius, &self.setting.arena.cover),
                    body.facing,
                ),
                None => (stride + body.shove, motion.aim.unwrap_or(motion.step)),
            };
            body.was = body.at;
            body.at = self.setting.arena.confine(body.at + step, setup.body_radius);
            body.facing = heading.normalize_or(body.facing);
            if let Some(flag) = body.flag {
                self.flags[flag.index()].at = body.at;
            }
        }
    }

    /// How others push a body, from where they all stood at the start of the tick.
    fn push_on(&self, agent: AgentId, radius: f32) -> Vec2 {
        let (here, mut push) = (self.body(agent).at, Vec2::ZERO);
        self.agents_within(here, 2.0 * radius, |there, other| {
            if other != agent {
                let (away, distance) = (here - there).normalize_and_length();
                push += away * (2.0 * radius - distance) * GIVE * f32::from(distance > 0.0);
            }
        });
        push.clamp_length_max(MAX_SHOVE)
    }
}
