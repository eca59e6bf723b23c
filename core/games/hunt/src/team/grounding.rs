//! From a skeleton to a flat graph of tasks: which door, key and plates, and the way through outer doors.

use glam::Vec2;
use regroup_ai::teamwork::plans::{GroundTask, SkeletonTask};
use regroup_ai::teamwork::{Skeleton, TaskGraph};
use serde::{Deserialize, Serialize};

use super::{Noun, Reason, Task, TeamGoal, TeamGoalKind, Verb};
use crate::beliefs::{BelievedWorld, Fact};
use crate::goals::AgentGoal;
use crate::map::{Cell, DoorId, Map, PlateId};
use crate::setting::Target;

/// What a team goal binds. It does not depend on the skeleton, so an edited one is grounded the same way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binding {
    goal: TeamGoal,
    /// The nearest door of each kind that leads to its treasure or teammate, or why there is none to use.
    key_door: Result<Opening, Reason>,
    plate_door: Result<Opening, Reason>,
    /// The other doors that the crew could open, each after those that it needs.
    outer: Vec<Opening>,
}

/// A door that can be opened, once some others are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Opening {
    door: DoorId,
    /// The doors that lead to its outer side, and to its key or plates.
    needs: Vec<DoorId>,
}

impl Binding {
    pub fn new(goal: TeamGoal, believed: &BelievedWorld) -> Result<Self, Reason> {
        let (map, subject) = (believed.setting.map, goal.about);
        let inside = believed.place(subject).ok_or(Reason::lacks(Fact::WayTo(subject)))?;
        let mut around: Vec<(DoorId, Vec2)> = believed.doors_around(inside).collect();
        tiny_sort::stable::sort_by(&mut around, |a, b| a.1.distance(inside).total_cmp(&b.1.distance(inside)));

        let mut doors = OuterDoors { believed, outer: Vec::new() };
        let mut shut: Vec<DoorId> =
            map.door_ids().filter(|&door| !believed.unlocked.contains(door)).collect();
        shut.retain(|&door| around.iter().all(|&(inner, _)| inner != door));
        // Keys first, since a door that stays open ties up nobody.
        tiny_sort::stable::sort_by_key(&mut shut, |&door| map.door(door).plates().len());
        while let Some(opening) = shut.iter().find_map(|&door| doors.extension(door)) {
            shut.retain(|&door| door != opening.door);
            doors.outer.push(opening);
        }
        let nearest = |noun| {
            let fitting =
                around.iter().filter(|(door, _)| map.door(*door).key().is_some() == (noun == Noun::Key));
            let openings = fitting.map(|&(door, side)| doors.opening(door, side));
            openings.reduce(Result::or).unwrap_or(Err(Reason::Unbound(noun)))
        };
        let (key_door, plate_door) = (nearest(Noun::Key), nearest(Noun::Plate));
        Ok(Self { goal, key_door, plate_door, outer: doors.outer })
    }

    /// By one door or none, and with no thought for how to get to it.
    pub fn by(goal: TeamGoal, door: Option<DoorId>, map: &Map) -> Self {
        let opening = |noun| {
            let fitting = door.filter(|&door| map.door(door).key().is_some() == (noun == Noun::Key));
            fitting.map(|door| Opening { door, needs: Vec::new() }).ok_or(Reason::Unbound(noun))
        };
        Self { goal, key_door: opening(Noun::Key), plate_door: opening(Noun::Plate), outer: Vec::new() }
    }
}

/// Works outward from the entrance, opening one door after another.
struct OuterDoors<'a> {
    believed: &'a BelievedWorld<'a>,
    outer: Vec<Opening>,
}

impl OuterDoors<'_> {
    /// How to open a door, if that is possible by now and leads somewhere new.
    fn extension(&self, door: DoorId) -> Option<Opening> {
        match self.believed.setting.map.door(door).sides.map(|side| (self.door_to(side).is_some(), side)) {
            [(true, near), (false, _)] | [(false, _), (true, near)] => self.opening(door, near).ok(),
            _ => None,
        }
    }

    fn opening(&self, door: DoorId, side: Vec2) -> Result<Opening, Reason> {
        let lock = self.believed.setting.map.door(door);
        if self.believed.is_jammed(door) {
            return Err(Reason::jammed(door));
        } else if let Some(key) = lock.key().filter(|&key| !self.believed.is_within_grasp(key)) {
            return Err(Reason::lacks(Fact::ForTaking(key)));
        }
        let means =
            lock.key().map(Target::Item).into_iter().chain(lock.plates().iter().copied().map(Target::Plate));
        let places = means
            .map(|target| (target, self.believed.place(target)))
            .chain([(Target::Door(door), Some(side))]);
        let mut needs = Vec::new();
        for (target, place) in places {
            needs.extend(
                place.and_then(|place| self.door_to(place)).ok_or(Reason::lacks(Fact::WayTo(target)))?,
            );
        }
        Ok(Opening { door, needs })
    }

    /// If a place can be reached, the door whose opening first made it so, unless it needs none.
    fn door_to(&self, place: Vec2) -> Option<Option<DoorId>> {
        let (map, mut open) = (self.believed.setting.map, self.believed.unlocked);
        let mut doors = [None].into_iter().chain(self.outer.iter().map(|opening| Some(opening.door)));
        doors.find(|door| {
            open = door.map_or(open, |door| open.with(door));
            map.connects(map.entrance, place, open)
        })
    }
}

pub fn ground(skeleton: &Skeleton, binding: &Binding, map: &Map) -> Result<TaskGraph<Task>, Reason> {
    let mut used = Vec::new();
    let mut graph = TaskGraph::from_skeleton(skeleton, |task| {
        let goals = bind(task, binding, map, &mut used)?;
        Ok(goals.into_iter().map(Task::new).collect())
    })?;
    let roots: Vec<usize> =
        (0..graph.tasks.len()).filter(|&task| graph.tasks[task].after.is_empty()).collect();
    let mut splice =
        Splice { graph: &mut graph, outer: &binding.outer, map, roots, ways: Vec::new(), holds: Vec::new() };
    let ways_in: Vec<usize> =
        used.iter().flat_map(|opening| &opening.needs).flat_map(|&door| splice.way_through(door)).collect();
    for &root in &splice.roots {
        splice.graph.tasks[root].after.extend(&ways_in);
    }
    splice.hold_until_all_are_out();
    let outer_doors = splice.ways.iter().map(|&(door, _)| door);
    let via = outer_doors.chain(used.iter().map(|opening| opening.door)).collect();
    for task in &mut graph.tasks {
        task.task.via = via;
    }
    Ok(graph)
}

/// One goal for each thing that a task's target stands for. The doors that it involves are added to `used`.
fn bind<'a>(
    task: &SkeletonTask,
    binding: &'a Binding,
    map: &Map,
    used: &mut Vec<&'a Opening>,
) -> Result<Vec<AgentGoal>, Reason> {
    let room = task.target.strip_prefix("room ").and_then(|name| map.label(name));
    let noun = if room.is_some() { Ok(Noun::NamedRoom) } else { task.target.parse() };
    let verb = task.verb.parse::<Verb>().ok();
    let (Some(verb), Ok(noun)) = (verb, noun) else {
        return Ok(vec![verb.and_then(Verb::goal_with_ward).unwrap_or(AgentGoal::Escort)]);
    };
    let mut door = |opening: &'a Result<Opening, Reason>| {
        used.push(opening.as_ref().map_err(Reason::clone)?);
        opening.as_ref().map(|opening| opening.door).map_err(Reason::clone)
    };
    let targets: Vec<Target> = match (noun, binding.goal.about) {
        (Noun::Treasure, treasure @ Target::Item(_)) => vec![treasure],
        (Noun::Room, Target::Item(item)) => {
            return Ok(vec![AgentGoal::Leave(map.room_at(map.item(item).home), None)]);
        }
        (Noun::Teammate, teammate @ Target::Agent(_)) => vec![teammate],
        (Noun::Room, Target::Agent(agent)) => {
            return Ok(vec![AgentGoal::Leave(
                None,
                (binding.goal.kind == TeamGoalKind::Free).then_some(agent),
            )]);
        }
        (Noun::Key, _) => map.door(door(&binding.key_door)?).key().into_iter().map(Target::Item).collect(),
        (Noun::Plate, _) => {
            map.door(door(&binding.plate_door)?).plates().iter().copied().map(Target::Plate).collect()
        }
        (Noun::Door, _) if verb == Verb::Unlock || binding.key_door.is_ok() => {
            vec![Target::Door(door(&binding.key_door)?)]
        }
        (Noun::Door, _) => vec![Target::Door(door(&binding.plate_door)?)],
        (Noun::Entrance, _) => vec![Target::Entrance],
        (Noun::NamedRoom, _) => Vec::from_iter(room.map(|at| Target::RoomOf(Cell::at(at)))),
        (Noun::Here, _) => return Ok(vec![AgentGoal::Wait]),
        (Noun::Treasure | Noun::Teammate | Noun::Room, _) => return Err(Reason::Unbound(noun)),
    };
    Ok(targets.into_iter().map(|target| verb.goal(target)).collect())
}

/// Adds the tasks that open outer doors.
struct Splice<'a> {
    graph: &'a mut TaskGraph<Task>,
    outer: &'a [Opening],
    map: &'a Map,
    /// The skeleton's own first tasks, which must wait for the way in.
    roots: Vec<usize>,
    /// Each outer door that is used, outermost first, with the tasks after which it is open.
    ways: Vec<(DoorId, Vec<usize>)>,
    /// The tasks that hold their plates, outermost first.
    holds: Vec<usize>,
}

impl Splice<'_> {
    fn way_through(&mut self, door: DoorId) -> Vec<usize> {
        if let Some((_, tasks)) = self.ways.iter().find(|(known, _)| *known == door) {
            return tasks.clone();
        }
        let needs =
            self.outer.iter().filter(|opening| opening.door == door).flat_map(|opening| &opening.needs);
        let before: Vec<usize> = needs.flat_map(|&needed| self.way_through(needed)).collect();
        let map = self.map;
        let tasks = match map.door(door).key() {
            Some(key) => {
                // Whoever carries one key can carry the next.
                let has_locksmith =
                    self.graph.tasks.iter().any(|task| matches!(task.task.goal, AgentGoal::Unlock(_)));
                self.graph.team_size += u32::from(!has_locksmith);
                let fetch = self.add(
                    format!("fetch for {}", map.door(door).name),
                    AgentGoal::Take(key),
                    before,
                    None,
                );
                vec![self.add(
                    format!("unlock {}", map.door(door).name),
                    AgentGoal::Unlock(door),
                    vec![fetch],
                    Some(fetch),
                )]
            }
            None => {
                let plates = map.door(door).plates().iter();
                let mut tasks: Vec<usize> = plates.map(|&plate| self.hold(plate, &before)).collect();
                // A plate that is held for an earlier door says nothing of the way to this one.
                if tasks.iter().all(|&hold| self.graph.tasks[hold].after != before) {
                    tasks.extend(before);
                }
                tasks
            }
        };
        self.ways.push((door, tasks.clone()));
        tasks
    }

    /// The task that holds a plate. One holder serves all its doors, the skeleton's own among them.
    fn hold(&mut self, plate: PlateId, before: &[usize]) -> usize {
        let (goal, tasks) = (AgentGoal::StandOn(plate), &mut self.graph.tasks);
        if let Some(&hold) = self.holds.iter().find(|&&hold| tasks[hold].task.goal == goal) {
            return hold;
        }
        let root = self.roots.iter().position(|&root| tasks[root].task.goal == goal && tasks[root].is_held());
        let hold = match root.map(|place| self.roots.remove(place)) {
            Some(root) => {
                tasks[root].after = before.to_vec();
                root
            }
            None => {
                self.graph.team_size += 1;
                self.add(format!("hold {}", self.map.plate_name(plate)), goal, before.to_vec(), None)
            }
        };
        self.holds.push(hold);
        hold
    }

    /// An outer plate is held until everyone who went through its door is back: those whose part would end
    /// inside get a way out.
    fn hold_until_all_are_out(&mut self) {
        while let Some(hold) = self.holds.pop() {
            let behind = |graph: &TaskGraph<Task>| -> Vec<usize> {
                (0..graph.tasks.len()).filter(|&task| graph.ancestors(task).contains(&hold)).collect()
            };
            for place in behind(self.graph) {
                let task = &self.graph.tasks[place];
                let goes_on = self.graph.tasks.iter().any(|next| next.same_agent.contains(&place));
                if !goes_on && !matches!(task.task.goal, AgentGoal::Leave(..)) {
                    let after = task.until.iter().copied().chain([place]).collect();
                    self.add(
                        format!("leave after {}", task.name),
                        AgentGoal::Leave(None, None),
                        after,
                        Some(place),
                    );
                }
            }
            let tasks = &self.graph.tasks;
            let is_new_end = |task: &usize| !tasks[*task].is_held() && !tasks[hold].until.contains(task);
            let ends: Vec<usize> = behind(self.graph).into_iter().filter(is_new_end).collect();
            self.graph.tasks[hold].until.extend(ends);
        }
    }

    fn add(&mut self, name: String, goal: AgentGoal, after: Vec<usize>, same_agent: Option<usize>) -> usize {
        let mut task = GroundTask::new(unused_name(name, &self.graph.tasks), Task::new(goal));
        (task.after, task.same_agent) = (after, Vec::from_iter(same_agent));
        self.graph.tasks.push(task);
        self.graph.tasks.len() - 1
    }
}

/// The name itself, or else with a number after it.
pub fn unused_name(name: String, tasks: &[GroundTask<Task>]) -> String {
    let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
    names.find(|name| tasks.iter().all(|task| task.name != *name)).unwrap_or_default()
}
