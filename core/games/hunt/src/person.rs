//! From a person's input to their agent's intent.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_engine::society::{Course, Player};
use serde::Serialize;

use super::map::Doors;
use super::route::Route;
use super::setting::Setting;
use super::vocabulary::{Act, Intent, Target};
use super::world::{Whereabouts, World};

/// Metres from a click within which a thing counts as clicked.
const CLICK_RADIUS: f32 = 0.9;

/// What the person's agent is in the middle of.
#[derive(Clone, Default, Serialize)]
pub struct Hands {
    /// An act that takes time goes on by itself, until it is done or the person sets another course.
    act: Option<(Act, Course)>,
    pub route: Route,
}

impl Hands {
    /// Returns the intent, and the course from here on.
    pub fn obey(&mut self, player: Player, world: &World, setting: Setting) -> (Intent, Course) {
        let Player { agent, mut course, act: pressed, order } = player;
        let (at, route) = (world.body(agent).at, &mut self.route);
        let is_meant = |act: &Act| match (course, act.target()) {
            _ if pressed.is_some() => true,
            (Course::Toward(other), Target::Item(item)) => world.item(item) == Whereabouts::Carried(other),
            (Course::Toward(other), target) => target == Target::Agent(other),
            (Course::To(point), Target::Item(item)) => {
                world.place_of(item).is_some_and(|own| own.distance(point) <= CLICK_RADIUS)
            }
            (Course::To(point), Target::Door(door)) => setting.map.door(door).distance(point) <= CLICK_RADIUS,
            _ => false,
        };
        self.act = self.act.filter(|&(act, since)| {
            [since, Course::Stay].contains(&course) && world.allows(agent, act, setting)
        });
        if let Some(act) =
            acts_in_reach(agent, world, setting).into_iter().find(is_meant).filter(|_| self.act.is_none())
        {
            course = if matches!(course, Course::Along(_)) { course } else { Course::Stay };
            self.act = Some((act, course));
        }
        if let Some((act, _)) = self.act {
            route.clear();
            return (Intent { act: order.map(Act::Order).or(Some(act)), ..Intent::default() }, course);
        }
        let toward = match course {
            Course::Stay => None,
            Course::Along(heading) => Some(at + heading.direction()),
            Course::To(point) => way(at, point, 0.0, route, world, setting),
            Course::Toward(other) => {
                way(at, world.body(other).at, setting.numbers().reach / 2.0, route, world, setting)
            }
        };
        if !matches!(course, Course::Along(_)) && (toward.is_none() || world.body(agent).caught.is_some()) {
            course = Course::Stay;
        }
        if matches!(course, Course::Stay | Course::Along(_)) {
            route.clear();
        }
        (Intent { toward, pace: 1.0, act: order.map(Act::Order), ..Intent::default() }, course)
    }
}

/// What an agent could do from where it stands, the most pressing first.
pub fn acts_in_reach(agent: AgentId, world: &World, setting: Setting) -> Vec<Act> {
    let mut near = world.crowd.nearest(world.body(agent).at, setting.numbers().reach, 3);
    tiny_sort::stable::sort_by(&mut near, |a, b| a.0.total_cmp(&b.0));
    let on_agents = near.into_iter().flat_map(|(_, other)| {
        let offers = setting.map.treasures().map(move |item| Act::Offer(other, item));
        [Act::Stun, Act::Ram, Act::Catch, Act::Revive].map(|act| act(other)).into_iter().chain(offers)
    });
    let on_things = setting.map.item_ids().map(Act::Take).chain(setting.map.door_ids().map(Act::Unlock));
    on_agents.chain(on_things).filter(|&act| world.allows(agent, act, setting)).collect()
}

/// The next point on the way to a place, or to the first shut door before it. None on arrival.
fn way(
    from: Vec2,
    to: Vec2,
    close_enough: f32,
    route: &mut Route,
    world: &World,
    setting: Setting,
) -> Option<Vec2> {
    let map = setting.map;
    let to = match map.connects(from, to, world.open) {
        true => to,
        false => {
            let trail = map.trail(from, to, map.door_ids().collect::<Doors>())?;
            trail.into_iter().take_while(|&cell| map.is_walkable(cell, world.open)).last()?.centre()
        }
    };
    let next = route.follow(from, to, world.open, map)?;
    (route.corners.len() > 1 || from.distance(next) > close_enough).then_some(next)
}
