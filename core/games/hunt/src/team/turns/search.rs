//! A breadth-first search for the fewest steps by which a few agents get a skeleton's tasks done.

use std::collections::BTreeSet;

use regroup_ai::AgentId;
use regroup_ai::teamwork::TaskGraph;
use regroup_ai::teamwork::plans::GaveUp;

use super::layout::{Layout, Way, Zone};
use crate::actions::{STAND_ON, TAKE_KEY, UNLOCK, WALK};
use crate::beliefs::BelievedWorld;
use crate::goals::AgentGoal;
use crate::map::{Cell, DoorId, Doors, ItemId, PlateId};
use crate::setting::Target;
use crate::team::{Task, TeamGoal, TeamGoalKind};

/// Steps of the meter for one search, and for one look at an agent before a door.
const ONE_SEARCH: u64 = 12_000_000;
const ONE_LOOK: u64 = 100;

/// What one agent does next.
#[derive(Clone)]
pub enum Step {
    /// A task of the skeleton.
    Task(usize, AgentGoal),
    Fetch(ItemId),
    Unlock(DoorId),
    /// Through a plate door, while others hold those of its plates that the skeleton does not.
    Pass {
        door: DoorId,
        to: Cell,
        holders: Vec<(AgentId, PlateId)>,
    },
}

/// A step, and who takes it.
type Turn = (AgentId, Step);
/// The steps, and who is locked in after them.
type Solution = (Vec<Turn>, Vec<AgentId>);

pub struct Search<'a> {
    goal: TeamGoal,
    graph: &'a TaskGraph<Task>,
    /// The skeleton's tasks, in the order in which they are done.
    order: Vec<usize>,
    layout: &'a Layout,
    believed: &'a BelievedWorld<'a>,
}

#[derive(Clone)]
struct State {
    walkers: Vec<(AgentId, Walker)>,
    unlocked: Doors,
    /// Each zone that unlocked doors join to a lower one, with the lowest, which names their area.
    joined: Vec<(Zone, Zone)>,
    /// A bit for each of the skeleton's tasks that is done, or being held.
    done: u64,
}

/// All that matters of an agent. Two with the same are as good as each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Walker {
    area: Zone,
    /// The doors whose keys it carries.
    keys: Doors,
    /// A bit for each of the skeleton's tasks that it is fit for, and for each that it has done.
    fit_for: u64,
    did: u64,
    /// Whether it can walk, hold a plate, take a key and unlock.
    skills: [bool; 4],
    must_end_outside: bool,
}

impl<'a> Search<'a> {
    /// None for a skeleton that cannot be done one task after another.
    pub fn new(
        goal: TeamGoal,
        graph: &'a TaskGraph<Task>,
        layout: &'a Layout,
        believed: &'a BelievedWorld<'a>,
    ) -> Option<Self> {
        let mut ends = graph.tasks.iter().flat_map(|task| &task.until);
        (graph.tasks.len() < u64::BITS as usize && ends.all(|&end| !graph.tasks[end].is_held()))
            .then(|| Self { goal, graph, order: graph.in_order(), layout, believed })
    }

    pub fn run(&self, agents: &[AgentId]) -> Result<Option<Solution>, GaveUp> {
        let Some(start) = self.start(agents) else { return Ok(None) };
        let meter = &self.believed.setting.society.meter;
        let (looks, allowance) =
            (agents.len() * (self.layout.ways.len() + agents.len()), meter.allow(ONE_SEARCH));
        let mut seen = BTreeSet::new();
        seen.insert(start.key());
        let mut found: Vec<(State, Option<(usize, Turn)>)> = vec![(start, None)];
        // The fewest steps that lock nobody in, or else the fewest at all.
        let mut best = None;
        for place in 0.. {
            let Some((state, _)) = found.get(place) else { break };
            if self.is_goal(state) {
                best.get_or_insert(place);
                if self
                    .locked_in(state)
                    .all(|agent| self.locked_in(&found[0].0).any(|before| before == agent))
                {
                    best = Some(place);
                    break;
                }
            } else if allowance.is_spent() {
                best.ok_or(GaveUp)?;
                break;
            } else {
                meter.charge(looks, ONE_LOOK);
                for (agent, step, next) in self.moves(state) {
                    if seen.insert(next.key()) {
                        found.push((next, Some((place, (agent, step)))));
                    }
                }
            }
        }
        let Some(place) = best else { return Ok(None) };
        let links = std::iter::successors(found[place].1.as_ref(), |link| found[link.0].1.as_ref());
        let mut steps: Vec<_> = links.map(|(_, turn)| turn.clone()).collect();
        steps.reverse();
        Ok(Some((steps, self.locked_in(&found[place].0).collect())))
    }

    fn locked_in(&self, state: &State) -> impl Iterator<Item = AgentId> {
        state
            .walkers
            .iter()
            .filter(|(_, walker)| !self.is_at(walker, Target::Entrance, state))
            .map(|&(agent, _)| agent)
    }

    fn start(&self, agents: &[AgentId]) -> Option<State> {
        let (believed, setting) = (self.believed, self.believed.setting);
        let walker = |&agent: &AgentId| {
            let at = believed.position(agent)?;
            let is_enough = |grade: f32| grade > 0.0 && grade >= setting.team(believed.team).min_score;
            let is_fit = |&task: &usize| match self.graph.tasks[task].task.goal {
                AgentGoal::Leave(_, Some(only)) if only != agent => false,
                AgentGoal::Take(item) if !believed.is_for_taking(item) && !believed.has(agent, item) => false,
                goal => is_enough(goal.ability(agent, setting)),
            };
            let has_key =
                |&door: &DoorId| setting.map.door(door).key().is_some_and(|key| believed.has(agent, key));
            let walker = Walker {
                area: setting.map.zone_at(at)?,
                keys: setting.map.door_ids().filter(has_key).collect(),
                fit_for: (0..self.graph.tasks.len()).filter(is_fit).map(|task| 1 << task).sum(),
                did: 0,
                skills: [WALK, STAND_ON, TAKE_KEY, UNLOCK]
                    .map(|skill| is_enough(setting.agent_type(agent).skills.grade(skill))),
                // To free one by locking in another would never end.
                must_end_outside: self.goal.kind == TeamGoalKind::Free
                    && (believed.is_open(at) || self.goal.about == Target::Agent(agent)),
            };
            Some((agent, walker))
        };
        let walkers = agents.iter().filter_map(walker).collect();
        let mut state = State { walkers, unlocked: Doors::default(), joined: Vec::new(), done: 0 };
        self.layout
            .ways
            .iter()
            .filter(|way| believed.unlocked.contains(way.door))
            .for_each(|way| state.unlock(way));
        (state.walkers.iter().fold(0, |all, (_, walker)| all | walker.fit_for) == self.all_tasks())
            .then_some(state)
    }

    fn is_goal(&self, state: &State) -> bool {
        let is_placed = |(_, walker): &(_, Walker)| {
            !walker.must_end_outside || self.is_at(walker, Target::Entrance, state)
        };
        state.done == self.all_tasks() && state.walkers.iter().all(is_placed)
    }

    fn moves(&self, state: &State) -> Vec<(AgentId, Step, State)> {
        let mut moves = Vec::new();
        for (place, &(agent, walker)) in state.walkers.iter().enumerate() {
            let [can_walk, ..] = walker.skills;
            let has_double = state.walkers[..place].iter().any(|&(_, other)| other == walker);
            if can_walk && !has_double && self.held_by(&walker, state).is_none() {
                let ways = self.layout.ways.iter().filter(|way| !state.unlocked.contains(way.door));
                let others = ways.filter_map(|way| self.open(way, place, state));
                moves.extend(
                    self.next_task(place, state)
                        .into_iter()
                        .chain(others)
                        .map(|(step, next)| (agent, step, next)),
                );
            }
        }
        moves
    }

    /// The skeleton's next task, if this agent can do it where it is.
    fn next_task(&self, place: usize, state: &State) -> Option<(Step, State)> {
        let (task, walker) = (*self.order.get(state.done.count_ones() as usize)?, &state.walkers[place].1);
        let team =
            state.walkers.iter().filter(|(_, other)| other.did != 0).count() + usize::from(walker.did == 0);
        if walker.fit_for >> task & 1 == 0
            || team > self.graph.team_size as usize
            || !self.keeps_constraints(task, walker, state)
        {
            return None;
        }
        let (mut next, mut goal) = (state.clone(), self.graph.tasks[task].task.goal);
        match goal {
            AgentGoal::Take(key) if self.believed.setting.map.is_key(key) => {
                self.take(key, place, &mut next)?
            }
            AgentGoal::Take(item) if self.believed.has(state.walkers[place].0, item) => {}
            AgentGoal::Unlock(door) => {
                let way = self.layout.ways.iter().find(|way| way.door == door)?;
                (walker.keys.contains(door) && state.side_of(way, walker).is_some())
                    .then(|| next.unlock(way))?;
            }
            AgentGoal::Leave(..) if self.is_at(walker, Target::Entrance, state) => {}
            // Out of the room will do. The rest of the way may need whoever holds its door.
            AgentGoal::Leave(..) => {
                let &(_, exit) =
                    self.layout.exits.iter().find(|&&(zone, _)| state.area(zone) == walker.area)?;
                goal = AgentGoal::GoTo(Target::RoomOf(exit));
            }
            _ => self.is_at(walker, goal.target()?, state).then_some(())?,
        }
        next.done |= 1 << task;
        next.walkers[place].1.did |= 1 << task;
        Some((Step::Task(task, goal), next))
    }

    fn keeps_constraints(&self, task: usize, walker: &Walker, state: &State) -> bool {
        let tasks = &self.graph.tasks;
        (0..tasks.len()).filter(|other| state.done >> other & 1 == 1).all(|other| {
            let links = if walker.did >> other & 1 == 1 {
                [&tasks[task].other_agent, &tasks[other].other_agent]
            } else {
                [&tasks[task].same_agent, &tasks[other].same_agent]
            };
            !links[0].contains(&other) && !links[1].contains(&task)
        })
    }

    /// What an agent can do about a shut door: fetch its key, unlock it, or pass it while its plates are held.
    fn open(&self, way: &Way, place: usize, state: &State) -> Option<(Step, State)> {
        let (door, walker) = (self.believed.setting.map.door(way.door), &state.walkers[place].1);
        let [.., can_take, can_unlock] = walker.skills;
        match door.key() {
            Some(_) if way.is_last || !can_unlock => None,
            Some(_) if walker.keys.contains(way.door) => {
                state.side_of(way, walker)?;
                let mut next = state.clone();
                next.unlock(way);
                Some((Step::Unlock(way.door), next))
            }
            Some(key) if can_take && way.means.iter().any(|&zone| state.area(zone) == walker.area) => {
                let mut next = state.clone();
                self.take(key, place, &mut next).map(|()| (Step::Fetch(key), next))
            }
            Some(_) => None,
            None => {
                let far = 1 - state.side_of(way, walker)?;
                let holders = self.holders(way, place, state)?;
                let mut next = state.clone();
                next.walkers[place].1.area = state.area(way.sides[far]);
                Some((Step::Pass { door: way.door, to: Cell::at(door.sides[far]), holders }, next))
            }
        }
    }

    /// Someone for each plate of a door that the skeleton's tasks do not hold already.
    fn holders(&self, way: &Way, passer: usize, state: &State) -> Option<Vec<(AgentId, PlateId)>> {
        let mut holders: Vec<(AgentId, PlateId)> = Vec::new();
        for (&plate, &zone) in self.believed.setting.map.door(way.door).plates().iter().zip(&way.means) {
            if state
                .walkers
                .iter()
                .any(|(_, walker)| self.held_by(walker, state) == Some(AgentGoal::StandOn(plate)))
            {
                continue;
            }
            let is_free = |&&(agent, ref walker): &&(AgentId, Walker)| {
                let is_taken =
                    agent == state.walkers[passer].0 || holders.iter().any(|&(holder, _)| holder == agent);
                matches!(walker.skills, [true, true, ..])
                    && walker.area == state.area(zone)
                    && !is_taken
                    && self.held_by(walker, state).is_none()
            };
            let &(holder, _) = state.walkers.iter().find(is_free).filter(|_| !way.is_last)?;
            holders.push((holder, plate));
        }
        Some(holders)
    }

    /// Puts a key in an agent's hand, if it is there already or lies where the agent is.
    fn take(&self, key: ItemId, place: usize, state: &mut State) -> Option<()> {
        let map = self.believed.setting.map;
        let doors = || map.door_ids().filter(|&door| map.door(door).key() == Some(key));
        match state.walkers.iter().position(|(_, walker)| doors().any(|door| walker.keys.contains(door))) {
            Some(carrier) => (carrier == place).then_some(()),
            None => self.is_at(&state.walkers[place].1, Target::Item(key), state).then(|| {
                let walker = &mut state.walkers[place].1;
                walker.keys = walker.keys.and(doors().collect());
            }),
        }
    }

    /// The skeleton's task that an agent is keeping up.
    fn held_by(&self, walker: &Walker, state: &State) -> Option<AgentGoal> {
        let mut tasks = self.graph.tasks.iter().enumerate().filter(|(task, _)| walker.did >> task & 1 == 1);
        let held = tasks.find(|(_, task)| task.until.iter().any(|end| state.done >> end & 1 == 0));
        held.map(|(_, task)| task.task.goal)
    }

    /// Whether an agent can walk to a target with no door held.
    fn is_at(&self, walker: &Walker, target: Target, state: &State) -> bool {
        let map = self.believed.setting.map;
        let is_there = |at| map.zone_at(at).is_some_and(|zone| state.area(zone) == walker.area);
        match target {
            Target::Door(door) => map.door(door).sides.into_iter().any(is_there),
            _ => self.believed.place(target).is_some_and(is_there),
        }
    }

    fn all_tasks(&self) -> u64 {
        (1 << self.graph.tasks.len()) - 1
    }
}

impl State {
    fn area(&self, zone: Zone) -> Zone {
        self.joined.iter().find(|&&(joined, _)| joined == zone).map_or(zone, |&(_, area)| area)
    }

    /// On which side of a door an agent is, if it is at the door at all.
    fn side_of(&self, way: &Way, walker: &Walker) -> Option<usize> {
        way.sides.iter().position(|&zone| self.area(zone) == walker.area)
    }

    fn unlock(&mut self, way: &Way) {
        let [near, far] = way.sides.map(|zone| self.area(zone));
        let (kept, gone) = (near.min(far), near.max(far));
        self.joined.push((gone, gone));
        let areas = self
            .joined
            .iter_mut()
            .map(|(_, area)| area)
            .chain(self.walkers.iter_mut().map(|(_, walker)| &mut walker.area));
        areas.filter(|area| **area == gone).for_each(|area| *area = kept);
        self.unlocked = self.unlocked.with(way.door);
    }

    /// What tells it from other states.
    fn key(&self) -> (Doors, Vec<Walker>) {
        let mut walkers: Vec<Walker> = self.walkers.iter().map(|&(_, walker)| walker).collect();
        tiny_sort::unstable::sort(&mut walkers);
        (self.unlocked, walkers)
    }
}
