//! The game's own types as words: for events, the log and the inspector.

use glam::Vec2;
use regroup_ai::goap::Condition;
use regroup_ai::teamwork::Knowledge;
use regroup_ai::{AgentId, Tick};
use regroup_engine::event::GoalName;
use regroup_engine::rule::{Test, When};
use regroup_engine::sentence::the;
use regroup_engine::society::Society;
use regroup_engine::teams::Phrasebook;

use super::map::Cell;
use super::setting::Setting;
use super::vocabulary::{Act, Action, Deed, Fact, Heist, Reason, Target, Task, TeamGoal};
use super::words::{Noun, State};

impl Phrasebook<Heist> for Setting<'_> {
    fn society(&self) -> &Society {
        self.society
    }

    fn now(&self) -> Tick {
        self.now
    }

    fn goal(&self, goal: &TeamGoal) -> GoalName {
        let (kind, phrase) = (goal.kind.into(), self.target(goal.about));
        match goal.about {
            Target::Item(item) => GoalName::phrased(kind, &self.map.item(item).name, &phrase),
            _ => GoalName::new(kind, &phrase),
        }
    }

    fn task(&self, task: &Task, ward: Option<AgentId>) -> String {
        self.deed(task.deed_for(ward))
    }

    fn unmet_condition(&self, text: &str) -> String {
        self.why_not(&Reason::Condition(text.to_owned()))
    }

    fn is_other_case(reason: &Reason) -> bool {
        matches!(reason, Reason::Condition(_))
    }

    fn place(&self, known: &Knowledge<Heist>, task: &Task, ward: Option<AgentId>) -> Option<Vec2> {
        self.council(known).picture.place(task.deed_for(ward).target()?)
    }

    fn metres_left(
        &self,
        known: &Knowledge<Heist>,
        agent: AgentId,
        task: &Task,
        ward: Option<AgentId>,
    ) -> Option<f32> {
        let picture = self.council(known).picture;
        let target = task.deed_for(ward).target().filter(|target| !matches!(target, Target::OutOf(_)))?;
        picture.distance(picture.position(agent)?, target, picture.open.and(task.via))
    }

    fn why_not(&self, reason: &Reason) -> String {
        match reason {
            Reason::Unmet(condition) => self.unmet(*condition),
            Reason::Condition(text) => match When::parse(text) {
                When { test: Test::State(state), wanted: true } if state.parse() == Ok(State::Open) => {
                    "the way in is shut".to_owned()
                }
                When { test: Test::State(state), wanted: true } if state.parse() == Ok(State::KeyDoor) => {
                    self.why_not(&Reason::Unbound(Noun::Key))
                }
                When { test: Test::State(state), wanted: true } if state.parse() == Ok(State::PlateDoor) => {
                    self.why_not(&Reason::Unbound(Noun::Plate))
                }
                _ => format!("its condition “{text}” does not hold"),
            },
            Reason::Unbound(Noun::Key) => "no locked key door is in the way".to_owned(),
            Reason::Unbound(Noun::Plate) => "no plate door is in the way".to_owned(),
            Reason::Unbound(noun) => format!("this goal has no {}", <&str>::from(noun)),
            Reason::Unable => "its type lacks the action for that".to_owned(),
            Reason::OnlyFor(agent) => format!("it is for {} alone", self.name(*agent)),
        }
    }
}

impl Setting<'_> {
    /// What is the case in place of a condition.
    pub fn unmet(&self, condition: Condition<Fact>) -> String {
        let item = |item| self.target(Target::Item(item));
        match condition.fact {
            Fact::WayTo(Target::OutOf(_)) => "there is no way out".to_owned(),
            Fact::WayTo(target) => format!("there is no way to {}", self.target(target)),
            Fact::Jammed(door) => format!("{} is jammed", self.target(Target::Door(door))),
            Fact::Has(own) => format!("{} is not in hand", item(own)),
            Fact::ForTaking(own) => format!("{} is not there to take", item(own)),
            Fact::SeenBy(agent) if !condition.holds => format!("{} is looking", self.name(agent)),
            // Each of the rest is the effect of some action, so it is unmet only for want of that action.
            _ => "its type lacks the action for that".to_owned(),
        }
    }

    /// Such as "take the crown".
    pub fn deed(&self, deed: Deed) -> String {
        let verb = match deed {
            Deed::Take(_) => "take",
            Deed::Unlock(_) => "unlock",
            Deed::StandOn(_) => "stand on",
            Deed::Leave(..) => return "get out".to_owned(),
            Deed::GoTo(_) => "go to",
            Deed::Escort => return "go with its ward".to_owned(),
            Deed::WaitNear(_) => "wait near",
            Deed::Revive(_) => "revive",
            Deed::Pursue(_) => "pursue",
            Deed::Steal(_) => "steal",
            Deed::Open(_) => "open",
            Deed::Scout(_) => return "scout".to_owned(),
            Deed::Stun(_) => "stun",
            Deed::Flee(_) => return "flee to the post".to_owned(),
            Deed::Attack(_) => "attack",
            Deed::Secure(_) => "secure",
            Deed::Patrol(_) => "patrol to",
            Deed::Appear(_) => "step in front of",
            Deed::KeepPost(_) => return "keep to the post".to_owned(),
            Deed::Follow(_) => "follow",
            Deed::Command(_) => "send help after",
            Deed::Challenge(..) => "offer a bounty to",
            Deed::Watch(_) => "look at the exhibits from",
            Deed::Escape(..) => "run for",
        };
        format!("{verb} {}", deed.target().map(|target| self.target(target)).unwrap_or_default())
    }

    pub fn action(&self, action: Action) -> String {
        match action {
            Action::Go(Target::OutOf(_)) => "walk out".to_owned(),
            Action::Go(target) => self.deed(Deed::GoTo(target)),
            Action::StandOn(plate) => self.deed(Deed::StandOn(plate)),
            Action::CarryOut(item) => format!("carry {} out", self.target(Target::Item(item))),
            Action::LockAway(item) => format!("carry {} to the post", self.target(Target::Item(item))),
            Action::Sneak(agent) => format!("sneak up behind {}", self.name(agent)),
            Action::Cross(agent) => self.deed(Deed::Appear(agent)),
            Action::Do(Act::Take(item)) => self.deed(Deed::Take(item)),
            Action::Do(Act::Unlock(door)) => self.deed(Deed::Unlock(door)),
            Action::Do(Act::Revive(agent)) => self.deed(Deed::Revive(agent)),
            Action::Do(Act::Stun(agent)) => self.deed(Deed::Stun(agent)),
            Action::Do(Act::Ram(agent)) => format!("run into {}", self.name(agent)),
            Action::Do(Act::Order(agent)) => self.deed(Deed::Command(agent)),
            Action::Do(Act::Offer(agent, item)) => self.deed(Deed::Challenge(agent, item)),
            Action::Do(Act::Catch(agent)) => format!("run down {}", self.name(agent)),
        }
    }

    /// The name of the room that a tile is in.
    fn label(&self, cell: Cell) -> Option<&str> {
        let (map, room) = (self.map, self.map.room_at(cell.centre()));
        map.labels.iter().find(|&&(_, at)| map.room_at(at) == room).map(|(name, _)| name.as_str())
    }

    fn target(&self, target: Target) -> String {
        let map = self.map;
        match target {
            Target::Item(item) => the(&map.item(item).name),
            Target::Door(door) => the(&map.door(door).name),
            Target::Plate(plate) => the(map.plate_name(plate)),
            Target::Agent(agent) => self.name(agent),
            Target::Spot(cell) => self
                .label(cell)
                .map_or("a place nearby".to_owned(), |room| format!("a place in {}", the(room))),
            Target::RoomOf(cell) => self.label(cell).map_or("the next room".to_owned(), the),
            Target::OutOf(_) => "the way out".to_owned(),
            Target::Entrance => "the entrance".to_owned(),
        }
    }
}
