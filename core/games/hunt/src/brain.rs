//! One agent's turn: from its commitments and roles to a goal, and from its plan to an intent.

use std::collections::VecDeque;

use glam::Vec2;
use regroup_ai::mind::{Hindrance, Mind, Step};
use regroup_ai::teamwork::{Cue, Member, Progress, Ticket};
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
    pub mind: Mind<Goal, Action, Fact>,
    pub route: Route,
    /// What a script has given it to do, the present goal first.
    pub scripted: VecDeque<Deed>,
    /// How old word of a teammate can be before it is presumed down. None for one who has no coordinator.
    pub silence: Option<Tick>,
    pub duty: Duty,
    /// What it last decided on.
    #[serde(skip)]
    pub intent: Intent,
    reaction: Tick,
    must_choose: bool,
    /// When its task was first found to have no plan.
    stuck_since: Option<Tick>,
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
            mind: Mind::default(),
            route: Route::default(),
            scripted: VecDeque::new(),
            silence: None,
            duty: Duty::Roles,
            intent: Intent::default(),
            reaction: REACTION.0 + rng.below(REACTION.1 - REACTION.0 + 1),
            must_choose: true,
            stuck_since: None,
            scouting: (None, SCOUTING_REST + rng.below(SCOUTING_REST)),
        }
    }

    /// Looking is staggered over ticks.
    pub fn is_due_to_look(&self, agent: AgentId, now: Tick) -> bool {
        (now + Tick::from(agent.0)).is_multiple_of(self.reaction)
    }

    pub fn interrupt(&mut self) {
        self.mind.interrupt();
        self.route.clear();
        self.intent = Intent::default();
        (self.duty, self.stuck_since, self.must_choose) = (Duty::Roles, None, true);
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
        if let Deed::Pursue(guard) = self.mind.goal()?.deed { Some(guard) } else { None }
    }

    pub fn decide(
        &mut self,
        agent: AgentId,
        body: &Body,
        member: &mut Member<Heist>,
        setting: Setting,
        rng: &mut Rng,
    ) -> Intent {
        let (now, duty) = (setting.now, self.present_duty(member));
        if duty != self.duty {
            self.interrupt();
            self.duty = duty;
        }
        let is_due = std::mem::take(&mut self.must_choose) || self.is_due_to_choose(agent, now);
        let silence = self.silence.filter(|_| duty != Duty::Roles || !member.has_lost_contact());
        let picture = Picture::new(member.beliefs(), setting.society.team_of(agent), silence, setting);
        let outlook = Outlook { agent, at: body.at, picture };
        if is_due {
            setting.society.meter.charge(1, 3000);
            if duty == Duty::Roles && self.scouting.0.is_none() && now >= self.scouting.1 {
                self.scouting.0 = pool::place_to_stroll(&outlook, rng);
            }
            let present = self.mind.goal().map(|goal| goal.deed);
            self.mind.choose(pool::goals(duty, present, self.scouting.0, &outlook), &outlook);
        }
        let step = self.mind.step(&outlook);
        let intent = match step {
            Step::Do(action) => perform(action, self.mind.goal(), body, &mut self.route, &outlook),
            _ => {
                self.route.clear();
                stand(self.mind.goal(), duty, body, &outlook)
            }
        };
        self.take_stock(step, member, now, rng);
        intent
    }

    fn present_duty(&self, member: &Member<Heist>) -> Duty {
        if let Some(&deed) = self.scripted.front() {
            return Duty::Script(deed);
        }
        match member.task().or_else(|| member.unfinished().next()) {
            Some(order) if order.cue == Cue::Go => {
                Duty::Task(order.ticket, Goal { deed: order.task.deed_for(order.ward), held: order.held })
            }
            Some(order) => Duty::Waiting(order.task),
            None => Duty::Roles,
        }
    }

    /// Passes the end of a goal back to whatever gave it.
    fn take_stock(&mut self, step: Step<Goal, Action>, member: &mut Member<Heist>, now: Tick, rng: &mut Rng) {
        let hindrance = self
            .mind
            .passed_over()
            .last()
            .map(|&(_, hindrance)| hindrance)
            .filter(|_| self.mind.goal().is_none());
        let is_met = matches!(step, Step::Achieved(_)) || hindrance == Some(Hindrance::AlreadyMet);
        match self.duty {
            Duty::Script(_) if is_met => _ = self.scripted.pop_front(),
            Duty::Task(..) if is_met => member.record(Progress::Done),
            Duty::Task(..) => member.record(self.progress(step, hindrance, now)),
            Duty::Roles if self.scouting.0.is_some() && self.mind.goal().is_none() => {
                self.scouting = (None, now + SCOUTING_REST + rng.below(SCOUTING_REST));
            }
            Duty::Script(_) | Duty::Waiting(_) | Duty::Roles => {}
        }
    }

    fn progress(
        &mut self,
        step: Step<Goal, Action>,
        hindrance: Option<Hindrance<Fact>>,
        now: Tick,
    ) -> Progress<Reason> {
        let Some(Hindrance::Unmet(unmet)) = hindrance else {
            self.stuck_since = None;
            return if step == Step::Hold { Progress::Holding } else { Progress::Pending };
        };
        // A door may have shut because its holder is down. The coordinator needs time to notice that.
        let patience = if matches!(unmet.fact, Fact::WayTo(_)) {
            self.silence.unwrap_or(0) + TICKS_PER_SECOND
        } else {
            0
        };
        let is_patient = now < *self.stuck_since.get_or_insert(now) + patience;
        match (self.duty, unmet.fact) {
            _ if is_patient => Progress::Pending,
            (Duty::Task(_, Goal { deed: Deed::Take(_), .. }), Fact::Has(_)) => {
                Progress::Failed(Reason::Unable)
            }
            _ => Progress::Failed(Reason::Unmet(unmet)),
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
