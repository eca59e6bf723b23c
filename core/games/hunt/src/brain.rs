//! One agent's turn: from its commitments and roles to a goal, and from its plan to an intent.

use glam::Vec2;
use regroup_ai::agent::{Agent, AgentDomain, GoalSource};
use regroup_ai::goap::Condition;
use regroup_ai::mind::Step;
use regroup_ai::teamwork::Member;
use regroup_ai::teamwork::messages::{Cue, Order, Ticket};
use regroup_ai::{AgentId, Tick};
use regroup_engine::angle;
use regroup_engine::rng::Rng;
use regroup_engine::time::{DT, TICKS_PER_SECOND};
use serde::Serialize;

use super::map::Cell;
use super::outlook::{Goal, Outlook};
use super::picture::Picture;
use super::pool;
use super::route::Route;
use super::setting::Setting;
use super::vocabulary::{Act, Action, Deed, Fact, Heist, Intent, Reason, Target, Task};
use super::world::Body;

/// Ticks between one agent's looks around, at the least and at the most. The seed decides.
const REACTION: (Tick, Tick) = (2, 4);
/// Looks between two choices of goal.
const LOOKS_PER_CHOICE: Tick = 3;
/// A scout's speed, as a share of its walk.
const SCOUTING_PACE: f32 = 0.55;
/// Ticks for which a scout looks around, at the least; and at the most, twice that.
const SCOUTING_REST: Tick = 2 * TICKS_PER_SECOND;
/// Radians a second at which it turns meanwhile.
const SWEEP_RATE: f32 = 0.7;

#[derive(Clone, Serialize)]
pub struct Brain {
    pub agent: Agent<Heist, Goal, Action, Fact>,
    pub route: Route,
    /// How old word of a teammate can be before it is presumed down. None for one who has no coordinator.
    pub silence: Option<Tick>,
    /// What it last decided on.
    #[serde(skip)]
    pub intent: Intent,
    reaction: Tick,
    must_choose: bool,
    /// Where it means to scout next, and when it may set off.
    scouting: (Option<Cell>, Tick),
}

/// Where an agent's goals come from just now. Each outranks those below it.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Duty {
    Script(Deed),
    Task(Ticket, Goal),
    /// Its next task cannot start yet.
    Waiting(Task),
    Roles,
}

impl Brain {
    pub fn new(rng: &mut Rng) -> Self {
        Self {
            agent: Agent::default(),
            route: Route::default(),
            silence: None,
            intent: Intent::default(),
            reaction: REACTION.0 + rng.below(REACTION.1 - REACTION.0 + 1),
            must_choose: true,
            scouting: (None, SCOUTING_REST + rng.below(SCOUTING_REST)),
        }
    }

    /// Looking is staggered over ticks.
    pub fn is_due_to_look(&self, agent: AgentId, now: Tick) -> bool {
        (now + Tick::from(agent.0)).is_multiple_of(self.reaction)
    }

    pub fn interrupt(&mut self) {
        self.agent.stand_down();
        self.route.clear();
        self.intent = Intent::default();
        self.must_choose = true;
    }

    /// Has it choose its goal afresh at its next turn.
    pub fn reconsider(&mut self) {
        self.must_choose = true;
    }

    /// In a tick that has no time for it to decide, it goes on as it was.
    pub fn carry_on(&mut self, agent: AgentId, now: Tick) -> Intent {
        self.must_choose |= self.is_due_to_choose(agent, now);
        self.intent
    }

    fn is_due_to_choose(&self, agent: AgentId, now: Tick) -> bool {
        (now + Tick::from(agent.0)).is_multiple_of(self.reaction * LOOKS_PER_CHOICE)
    }

    /// The guard that it is running after.
    pub fn quarry(&self) -> Option<AgentId> {
        if let Deed::Pursue(guard) = self.agent.mind().goal()?.deed { Some(guard) } else { None }
    }

    pub fn decide(
        &mut self,
        agent: AgentId,
        body: &Body,
        member: &mut Member<Heist>,
        setting: Setting,
        rng: &mut Rng,
    ) -> Intent {
        if self.agent.take_orders(Some(member)) {
            self.route.clear();
            (self.intent, self.must_choose) = (Intent::default(), true);
        }
        let (now, duty) = (setting.now, self.duty());
        let is_due = std::mem::take(&mut self.must_choose) || self.is_due_to_choose(agent, now);
        let silence = self.silence.filter(|_| duty != Duty::Roles || !member.has_lost_contact());
        let beliefs = member.beliefs().clone();
        let picture = Picture::new(&beliefs, setting.society.team_of(agent), silence, setting);
        let mut outlook = Outlook { agent, at: body.at, picture, scouting: None };
        if is_due {
            setting.society.meter.charge(1, 3000);
            if duty == Duty::Roles && self.scouting.0.is_none() && now >= self.scouting.1 {
                self.scouting.0 = pool::place_to_stroll(&outlook, rng);
            }
            outlook.scouting = self.scouting.0;
            self.agent.choose(&outlook);
        }
        let step = self.agent.step(Some(member), &outlook);
        let intent = match step {
            Step::Do(action) => perform(action, self.agent.mind().goal(), body, &mut self.route, &outlook),
            _ => {
                self.route.clear();
                stand(self.agent.mind().goal(), duty, body, &outlook)
            }
        };
        if duty == Duty::Roles && self.scouting.0.is_some() && self.agent.mind().goal().is_none() {
            self.scouting = (None, now + SCOUTING_REST + rng.below(SCOUTING_REST));
        }
        intent
    }

    pub fn give(&mut self, deed: Deed) {
        self.agent.give(Goal { deed, held: false });
    }

    pub fn duty(&self) -> Duty {
        match self.agent.source() {
            GoalSource::Given(goal) => Duty::Script(goal.deed),
            GoalSource::Order(order) if order.cue == Cue::Go => Duty::Task(order.ticket, goal_of(order)),
            GoalSource::Order(order) => Duty::Waiting(order.task),
            GoalSource::Roles => Duty::Roles,
        }
    }
}

fn goal_of(order: &Order<Heist>) -> Goal {
    Goal { deed: order.task.deed_for(order.ward), held: order.held }
}

impl AgentDomain<Heist> for Outlook<'_> {
    fn goal_for(&self, order: &Order<Heist>, _: Option<&Goal>) -> Result<Goal, Reason> {
        Ok(goal_of(order))
    }

    fn goal_while_waiting(&self, order: &Order<Heist>) -> Option<Goal> {
        pool::waiting_place(order.task, self).map(|at| Goal { deed: Deed::WaitNear(at), held: true })
    }

    fn role_goals(&self, present: Option<&Goal>) -> impl Iterator<Item = Goal> {
        pool::goals(Duty::Roles, present.map(|goal| goal.deed), self.scouting, self).into_iter()
    }

    fn reason_for(&self, goal: &Goal, unmet: &Condition<Fact>) -> Option<Reason> {
        Some(match (goal.deed, unmet.fact) {
            (Deed::Take(_), Fact::Has(_)) => Reason::Unable,
            _ => Reason::Unmet(*unmet),
        })
    }

    /// A door may have shut because its holder is down. The coordinator needs time to notice that.
    fn patience(&self, unmet: &Condition<Fact>) -> Tick {
        if matches!(unmet.fact, Fact::WayTo(_)) {
            self.picture.silence.unwrap_or(0) + TICKS_PER_SECOND
        } else {
            0
        }
    }
}

fn perform(action: Action, goal: Option<&Goal>, body: &Body, route: &mut Route, outlook: &Outlook) -> Intent {
    let Outlook { at, ref picture, .. } = *outlook;
    let Setting { map, .. } = picture.setting;
    let is_scouting = goal.is_some_and(|goal| goal.deed.is_stroll());
    let open = if is_scouting { picture.unlocked } else { picture.open };
    let to = |target| picture.destination(at, target, open);
    let (destination, pace, act) = match action {
        Action::Go(target) => (to(target), if is_scouting { SCOUTING_PACE } else { 1.0 }, None),
        Action::StandOn(plate) => (to(Target::Plate(plate)), 1.0, None),
        Action::CarryOut(_) => (to(Target::OutOf(None)), 1.0, None),
        Action::LockAway(_) => (to(Target::Spot(outlook.post())), 1.0, None),
        Action::Sneak(other) => {
            let (is_watched, now) = (outlook.watched_places(), picture.setting.now);
            let toward =
                outlook.place_behind(other).and_then(|to| route.sneak(at, to, open, map, now, is_watched));
            let face = picture.position(other).map(|mark| mark - at).filter(|_| toward.is_none());
            return Intent { toward, pace: 1.0, face, act: None };
        }
        Action::Cross(other) => {
            let in_front = |facing: Vec2, from| {
                from + facing * 0.6 * map.ray(from, facing, picture.setting.nature(other).sight, open)
            };
            (picture.sighting(other).map(|(pose, _)| in_front(pose.facing, pose.at)), 1.0, None)
        }
        Action::Do(act @ (Act::Catch(other) | Act::Ram(other) | Act::Offer(other, _))) => {
            (to(Target::Agent(other)), picture.setting.numbers().pursuit_pace, Some(act))
        }
        Action::Do(act) => {
            route.clear();
            return Intent {
                face: picture.place(act.target()).map(|place| place - at),
                act: Some(act),
                ..Intent::default()
            };
        }
    };
    let toward = destination.and_then(|to| route.follow(at, to, open, map));
    // A pursuer who finds the place empty looks about.
    Intent { toward, pace, face: toward.is_none().then(|| body.facing.perp()), act }
}

/// Whoever waits watches what they wait for, and whoever has nothing to do looks around.
fn stand(goal: Option<&Goal>, duty: Duty, body: &Body, outlook: &Outlook) -> Intent {
    let picture = &outlook.picture;
    let map = picture.setting.map;
    let watched = goal.and_then(|goal| match goal.deed {
        Deed::StandOn(plate) => {
            map.door_ids().find(|&door| map.door(door).plates().contains(&plate)).map(Target::Door)
        }
        deed => deed.target(),
    });
    let sweeps = duty == Duty::Roles && !picture.setting.nature(outlook.agent).is_guard();
    let sweep = sweeps.then(|| angle::direction(SWEEP_RATE * DT).rotate(body.facing));
    Intent {
        face: watched.and_then(|target| picture.place(target)).map(|place| place - body.at).or(sweep),
        ..Intent::default()
    }
}
