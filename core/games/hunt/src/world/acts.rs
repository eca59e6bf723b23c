//! Who may do which act, and what comes of it.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_engine::event::{Cause, EventKind};
use regroup_engine::society::{OPPOSING, TEAMMATE};
use regroup_engine::time::{DT, ticks};

use super::{POST_RADIUS, Whereabouts, World, post_of};
use crate::event::HuntEvent;
use crate::setting::Setting;
use crate::vocabulary::Act;
use crate::words::{RoleGoal, Skill};

/// A catch needs this share of the reach, so that a guard can stun from just beyond it.
const CATCH_REACH: f32 = 0.75;
/// Metres over which an offer can be made.
const EARSHOT: f32 = 2.0;

impl World {
    /// Whether an agent can do it from where it stands. People and planners meet the same rules here.
    pub fn allows(&self, agent: AgentId, act: Act, setting: Setting) -> bool {
        let (Setting { map, society, .. }, body) = (setting, self.body(agent));
        let reach = setting.numbers().reach;
        let is_within = |point: Vec2, reach: f32| {
            body.at.distance(point) <= reach && map.is_in_sight(body.at, point, self.open)
        };
        let touches = |other, reach| {
            other != agent && society.is_present(other) && is_within(self.body(other).at, reach)
        };
        // A user's own role permits what its goals need.
        let may =
            |stock, goal, other| society.holds(agent, stock, other) || setting.is_given(agent, goal, other);
        let is_able =
            !body.stunned && body.caught.is_none() && setting.nature(agent).has(skill(act, setting));
        is_able
            && match act {
                Act::Take(item) => {
                    let is_loose =
                        !matches!(self.item(item), Whereabouts::Carried(by) if !self.body(by).stunned);
                    let is_laden =
                        || map.treasures().any(|own| self.item(own) == Whereabouts::Carried(agent));
                    // A guard who could sweep up every treasure in one round would need no stealth.
                    let has_room = map.is_key(item) || !setting.nature(agent).is_guard() || !is_laden();
                    is_loose && has_room && self.place_of(item).is_some_and(|at| is_within(at, reach))
                }
                Act::Unlock(door) => {
                    let has_key =
                        map.door(door).key().is_some_and(|key| self.item(key) == Whereabouts::Carried(agent));
                    has_key
                        && !self.open.and(self.jammed).contains(door)
                        && map.is_at_door(body.at, door, reach, self.open)
                }
                Act::Revive(other) => {
                    self.body(other).stunned
                        && touches(other, reach)
                        && may(TEAMMATE, RoleGoal::Revive, other)
                }
                Act::Stun(other) => {
                    let is_unaware = !self.body(other).stunned && !self.sees(other, body.at, setting);
                    touches(other, reach) && is_unaware && may(OPPOSING, RoleGoal::Attack, other)
                }
                Act::Catch(other) => {
                    let is_abroad = self.body(other).at.distance(post_of(other, setting)) > POST_RADIUS;
                    let is_quarry =
                        setting.nature(other).is_guard() && may(OPPOSING, RoleGoal::Pursue, other);
                    touches(other, reach * CATCH_REACH) && is_abroad && is_quarry
                }
                Act::Ram(other) => {
                    let is_fair_game = !self.body(other).stunned && may(OPPOSING, RoleGoal::Attack, other);
                    touches(other, reach * CATCH_REACH) && is_fair_game
                }
                Act::Order(_) => setting.subordinates(agent).next().is_some(),
                Act::Offer(other, item) => {
                    let is_new = self.challenger(item, society.team_of(other)).is_none();
                    let is_game = setting.nature(other).is_thief() && !self.body(other).stunned;
                    touches(other, EARSHOT) && is_game && is_new && map.item(item).bounty > 0.0
                }
            }
    }

    /// One tick of an act. Whatever interrupts it loses the work done so far.
    pub(super) fn work(
        &mut self,
        agent: AgentId,
        act: Option<Act>,
        setting: Setting,
        news: &mut Vec<EventKind>,
    ) {
        let before = self.bodies[agent.index()].work.take();
        let Some(act) = act.filter(|&act| self.allows(agent, act, setting)) else { return };
        let numbers = setting.numbers();
        let seconds = match act {
            Act::Take(_) => numbers.take_time,
            Act::Unlock(_) => numbers.unlock_time,
            Act::Revive(_) => numbers.revive_time,
            Act::Stun(_) | Act::Catch(_) | Act::Ram(_) | Act::Order(_) | Act::Offer(..) => 0.0,
        };
        let step = DT * setting.nature(agent).grade(skill(act, setting)) / seconds;
        let done = before.filter(|&(same, _)| same == act).map_or(0.0, |(_, done)| done) + step;
        if done < 1.0 {
            self.bodies[agent.index()].work = Some((act, done));
        } else {
            self.bodies[agent.index()].startled = true;
            self.complete(agent, act, setting, news);
        }
    }

    fn complete(&mut self, actor: AgentId, act: Act, setting: Setting, news: &mut Vec<EventKind>) {
        let (map, (agent, team)) = (setting.map, setting.society.badge(actor));
        match act {
            Act::Take(item) => {
                self.items[usize::from(item.0)] = Whereabouts::Carried(actor);
                let name = map.item(item).name.clone();
                news.push(match map.is_key(item) {
                    true => HuntEvent::KeyTaken { agent, team, key: name }.into(),
                    false => HuntEvent::TreasureTaken { agent, team, treasure: name }.into(),
                });
            }
            Act::Unlock(door) => {
                (self.open, self.unlocked) = (self.open.with(door), self.unlocked.with(door));
                let mut shut = map.door_ids().filter(|&other| !self.unlocked.contains(other));
                if let Some(key) =
                    map.door(door).key().filter(|&key| shut.all(|other| map.door(other).key() != Some(key)))
                {
                    self.items[usize::from(key.0)] =
                        Whereabouts::Spent(actor, setting.society.team_of(actor));
                }
                news.push(HuntEvent::DoorUnlocked { agent, door: map.door(door).name.clone() }.into());
            }
            Act::Revive(other) => self.set_stunned(other, false, Cause::By { agent }, setting, news),
            Act::Stun(other) | Act::Ram(other) => {
                self.set_stunned(other, true, Cause::By { agent }, setting, news)
            }
            Act::Order(about) => news.push(self.order(actor, about, setting).into()),
            Act::Offer(other, item) => news.push(self.offer(actor, other, item, setting).into()),
            Act::Catch(guard) => {
                self.drop_all(guard);
                let body = &mut self.bodies[guard.index()];
                (body.at, body.work) = (post_of(guard, setting), None);
                body.caught = Some((setting.now + ticks(setting.numbers().caught_time).max(2), actor));
                news.push(
                    HuntEvent::Caught { agent: setting.society.name(guard).to_owned(), by: agent }.into(),
                );
            }
        }
    }
}

pub fn skill(act: Act, setting: Setting) -> Skill {
    match act {
        Act::Take(item) => setting.skill_to_take(item),
        Act::Unlock(_) => Skill::Unlock,
        Act::Revive(_) => Skill::Revive,
        Act::Stun(_) => Skill::Stun,
        Act::Catch(_) => Skill::Pursue,
        Act::Ram(_) => Skill::Ram,
        Act::Order(_) => Skill::Order,
        Act::Offer(..) => Skill::Offer,
    }
}
