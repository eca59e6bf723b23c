//! One agent's planning problem: what each goal asks for, and the actions that it may use.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_ai::goap::{self, Condition};
use regroup_ai::mind::{self, Aim};
use serde::Serialize;

use super::perception::Pose;
use super::picture::Picture;
use super::vocabulary::{Act, Action, Deed, Fact, Target};
use super::words::Skill;
use super::world::{PLATE_RADIUS, in_view, skill};

/// An agent goes this far into its reach before it acts, so that a nudge does not put it out again.
const WELL_WITHIN: f32 = 0.8;
/// Metres from a plate's centre at which an agent stops.
const ON_PLATE: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Goal {
    pub deed: Deed,
    /// To be maintained, not just achieved.
    pub held: bool,
}

pub struct Outlook<'a> {
    pub agent: AgentId,
    pub at: Vec2,
    pub picture: Picture<'a>,
    pub scouting: Option<super::map::Cell>,
}

impl mind::PlanningDomain for Outlook<'_> {
    type Goal = Goal;
    type Action = Action;
    type Fact = Fact;

    fn aim(&self, goal: &Goal) -> Aim<Fact> {
        let wanted = match goal.deed {
            Deed::Take(item) => Condition::is(Fact::Has(item)),
            Deed::Steal(item) => Condition::is(Fact::Stolen(item)),
            Deed::Unlock(door) | Deed::Open(door) => Condition::is(Fact::Unlocked(door)),
            Deed::StandOn(plate) => Condition::is(Fact::On(plate)),
            Deed::Leave(room, _) => Condition::is(Fact::At(Target::OutOf(room))),
            Deed::GoTo(target @ Target::Agent(_)) | Deed::WaitNear(target) => {
                Condition::is(Fact::Near(target))
            }
            Deed::GoTo(target) => Condition::is(Fact::At(target)),
            Deed::Follow(other) => Condition::is(Fact::Near(Target::Agent(other))),
            Deed::Escape(..) => Condition::is(Fact::Near(Target::Entrance)),
            Deed::Command(other) => Condition::is(Fact::Marked(other)),
            Deed::Challenge(other, item) => Condition::is(Fact::Offered(other, item)),
            Deed::Scout(cell) | Deed::Patrol(cell) => Condition::is(Fact::Near(Target::Spot(cell))),
            Deed::Flee(post) | Deed::KeepPost(post) | Deed::Watch(post) => {
                Condition::is(Fact::At(Target::Spot(post)))
            }
            Deed::Secure(item) => Condition::is(Fact::Gone(item)),
            Deed::Escort => Condition::is(Fact::Near(Target::Agent(self.agent))),
            Deed::Revive(other) => Condition::is(Fact::Up(other)),
            Deed::Stun(other) | Deed::Attack(other) => Condition::not(Fact::Up(other)),
            Deed::Pursue(other) => Condition::not(Fact::Exposed(other)),
            Deed::Appear(other) => Condition::is(Fact::InFrontOf(other)),
        };
        if goal.held { Aim::Maintain(wanted) } else { Aim::Achieve(wanted) }
    }

    /// A skeleton's task gets only its own verb and walking: with more, a planner would quietly mend a
    /// broken skeleton.
    fn actions(&self, goal: &Goal) -> Vec<goap::Action<Action, Fact>> {
        let map = self.picture.setting.map;
        let mut wanted = Vec::from_iter(goal.deed.target().map(Action::Go));
        match goal.deed {
            Deed::Take(item) => wanted.push(Action::Do(Act::Take(item))),
            Deed::Unlock(door) => wanted.push(Action::Do(Act::Unlock(door))),
            Deed::StandOn(plate) => wanted.push(Action::StandOn(plate)),
            Deed::Revive(other) => wanted.push(Action::Do(Act::Revive(other))),
            Deed::Stun(other) => wanted.push(Action::Do(Act::Stun(other))),
            Deed::Attack(other) => {
                wanted = vec![Action::Sneak(other), Action::Do(Act::Stun(other)), Action::Do(Act::Ram(other))]
            }
            Deed::Command(other) => wanted = vec![Action::Do(Act::Order(other))],
            Deed::Challenge(other, item) => wanted = vec![Action::Do(Act::Offer(other, item))],
            Deed::Secure(item) => wanted.extend([Action::Do(Act::Take(item)), Action::LockAway(item)]),
            Deed::Pursue(other) => wanted.push(Action::Do(Act::Catch(other))),
            Deed::Appear(other) => wanted.push(Action::Cross(other)),
            Deed::Steal(item) => wanted.extend([Action::Do(Act::Take(item)), Action::CarryOut(item)]),
            Deed::Open(door) => {
                wanted.push(Action::Do(Act::Unlock(door)));
                let fetch = |key| [Action::Go(Target::Item(key)), Action::Do(Act::Take(key))];
                wanted.extend(map.door(door).key().into_iter().flat_map(fetch));
            }
            Deed::Leave(..) | Deed::GoTo(_) | Deed::Escort | Deed::WaitNear(_) => {}
            Deed::Scout(_) | Deed::Flee(_) | Deed::Patrol(_) | Deed::Watch(_) => {}
            Deed::KeepPost(_) | Deed::Follow(_) | Deed::Escape(..) => {}
        }
        wanted.iter().filter_map(|&action| self.describe(action, &wanted)).collect()
    }

    fn holds(&self, fact: &Fact) -> bool {
        let picture = &self.picture;
        let (setting, map) = (picture.setting, picture.setting.map);
        let reach = setting.numbers().reach * WELL_WITHIN;
        match *fact {
            Fact::At(Target::OutOf(room)) => map.is_out_of(room, self.at) && picture.is_open(self.at),
            Fact::At(Target::RoomOf(cell)) => map.room_at(self.at) == map.room_at(cell.centre()),
            Fact::At(target) => self.is_within(reach, target),
            // Each keeps its own distance, so that those who wait for the same thing do not stand in a heap.
            Fact::Near(target) => self.is_within(2.0 + 0.8 * f32::from(self.agent.0 % 3), target),
            Fact::WayTo(target) => picture.destination(self.at, target, picture.open).is_some(),
            Fact::Has(item) => picture.has(self.agent, item),
            Fact::ForTaking(item) => picture.is_for_taking(item),
            Fact::Stolen(item) => picture.is_spent(item),
            Fact::Gone(item) => picture.place(Target::Item(item)).is_none(),
            Fact::Unlocked(door) => picture.unlocked.contains(door),
            Fact::Jammed(door) => picture.is_jammed(door),
            Fact::On(plate) => {
                let radius = if setting.society.is_player(self.agent) { PLATE_RADIUS } else { ON_PLATE };
                self.at.distance(map.plate(plate)) <= radius && setting.nature(self.agent).has(Skill::StandOn)
            }
            Fact::Up(other) => !picture.is_down(other),
            Fact::Exposed(other) => picture.is_exposed(other),
            Fact::Marked(other) => self.errand() == Some((self.agent, other)),
            Fact::Offered(other, item) => picture.has_bounty(item, setting.society.team_of(other)),
            Fact::InFrontOf(other) => {
                let (nature, pose) = (setting.nature(other), picture.sighting(other).map(|(pose, _)| pose));
                let is_central =
                    |pose: Pose| pose.facing.angle_to(self.at - pose.at).abs() < nature.field_of_vision / 4.0;
                pose.is_some_and(is_central)
                    && self.is_within(nature.sight * WELL_WITHIN, Target::Agent(other))
            }
            Fact::SeenBy(other) => picture.sighting(other).is_some_and(|(pose, _)| {
                !pose.stunned && in_view(other, pose.at, pose.facing, self.at, picture.open, setting)
            }),
        }
    }
}

impl Outlook<'_> {
    /// An action's needs and effects, if the agent has it.
    fn describe(&self, action: Action, beside: &[Action]) -> Option<goap::Action<Action, Fact>> {
        let setting = self.picture.setting;
        let needed = match action {
            Action::Go(_) | Action::Cross(_) | Action::CarryOut(_) | Action::Sneak(_) => Skill::Walk,
            Action::LockAway(_) => Skill::Secure,
            Action::StandOn(_) => Skill::StandOn,
            Action::Do(act) => skill(act, setting),
        };
        let bare = goap::Action::new(action, setting.nature(self.agent).cost(needed)?);
        let at = |other| Fact::At(Target::Agent(other));
        Some(match action {
            Action::Go(target) => {
                let walk = bare.needs(Fact::WayTo(target)).adds(Fact::At(target)).adds(Fact::Near(target));
                beside.iter().fold(walk, |walk, other| match *other {
                    Action::Go(elsewhere) if elsewhere != target => walk.removes(Fact::At(elsewhere)),
                    _ => walk,
                })
            }
            Action::StandOn(plate) => bare.needs(Fact::At(Target::Plate(plate))).adds(Fact::On(plate)),
            Action::Cross(other) => {
                bare.needs(Fact::WayTo(Target::Agent(other))).adds(Fact::InFrontOf(other))
            }
            Action::CarryOut(item) => {
                bare.needs(Fact::Has(item)).needs(Fact::WayTo(Target::OutOf(None))).adds(Fact::Stolen(item))
            }
            Action::LockAway(item) => bare
                .needs(Fact::Has(item))
                .needs(Fact::WayTo(Target::Spot(self.post())))
                .adds(Fact::Gone(item)),
            Action::Sneak(other) => {
                bare.needs(Fact::WayTo(Target::Agent(other))).adds(at(other)).removes(Fact::SeenBy(other))
            }
            Action::Do(Act::Take(item)) => {
                bare.needs(Fact::ForTaking(item)).needs(Fact::At(Target::Item(item))).adds(Fact::Has(item))
            }
            Action::Do(Act::Unlock(door)) => {
                let key = setting.map.door(door).key()?;
                bare.needs_not(Fact::Jammed(door))
                    .needs(Fact::Has(key))
                    .needs(Fact::At(Target::Door(door)))
                    .adds(Fact::Unlocked(door))
            }
            Action::Do(Act::Revive(other)) => bare.needs(at(other)).adds(Fact::Up(other)),
            Action::Do(Act::Stun(other)) => {
                bare.needs(at(other)).needs_not(Fact::SeenBy(other)).removes(Fact::Up(other))
            }
            Action::Do(Act::Catch(other)) => {
                bare.needs(Fact::WayTo(Target::Agent(other))).removes(Fact::Exposed(other))
            }
            Action::Do(Act::Ram(other)) => {
                bare.needs(Fact::WayTo(Target::Agent(other))).removes(Fact::Up(other))
            }
            Action::Do(Act::Order(other)) => bare.adds(Fact::Marked(other)),
            Action::Do(Act::Offer(other, item)) => {
                bare.needs(Fact::WayTo(Target::Agent(other))).adds(Fact::Offered(other, item))
            }
        })
    }

    fn is_within(&self, metres: f32, target: Target) -> bool {
        let map = self.picture.setting.map;
        match target {
            Target::Door(door) => map.is_at_door(self.at, door, metres.max(0.75), self.picture.open),
            _ => self.picture.place(target).is_some_and(|place| {
                self.at.distance(place) <= metres && map.is_in_sight(self.at, place, self.picture.open)
            }),
        }
    }
}
