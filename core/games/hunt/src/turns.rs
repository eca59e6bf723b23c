//! Grounding for a crew that is too small to hold every door at once, so that its members must take turns.
//!
//! The skeleton still opens the last door by its own tasks. A [search] finds the steps through the outer doors
//! that go between those, and who takes each.

mod layout;
mod search;

use layout::Layout;
use regroup_ai::AgentId;
use regroup_ai::teamwork::plans::GroundTask;
use regroup_ai::teamwork::{Grounding, Skeleton, TaskGraph};
use regroup_engine::rule::{Test, When};
pub use search::Budget;
use search::{Search, Step};

use super::grounding::{self, Binding, unused_name};
use super::map::{DoorId, Doors, Map};
use super::picture::Picture;
use super::vocabulary::{Deed, Heist, Target, Task, TeamGoal};
use super::words::State;

/// A larger crew has hands enough without taking turns.
const MOST_AGENTS: usize = 16;
/// Tiles that cost as much to scan as one look of the search.
const TILES_A_LOOK: usize = 16;

/// `holds` tests the skeleton's conditions.
pub fn ground(
    skeleton: &Skeleton,
    goal: TeamGoal,
    agents: &[AgentId],
    picture: &Picture,
    holds: impl Fn(Test) -> bool,
    budget: &Budget,
) -> Option<Grounding<Heist>> {
    let (map, place) = (picture.setting.map, picture.place(goal.about)?);
    let agents = &agents[..agents.len().min(MOST_AGENTS)];
    // For one who is inside already, the way to it is open.
    let is_inside = |&agent: &AgentId| {
        picture.position(agent).is_some_and(|at| map.connects(at, place, picture.unlocked))
    };
    let is_open = |test: Test| {
        matches!(test, Test::State(state) if state.parse() == Ok(State::Open)) && agents.iter().any(is_inside)
    };
    if When::first_unmet(&skeleton.when, |test| holds(test) || is_open(test)).is_some() {
        return None;
    }
    // A survey of the map looks at every tile, and at every pair of doors.
    let survey = map.tiles.all.len() / TILES_A_LOOK + map.doors.len().pow(2);
    budget.spend(survey)?;
    let last_doors: Vec<DoorId> = picture.doors_around(place).map(|(door, _)| door).collect();
    let mut groundings = [None].into_iter().chain(last_doors.iter().copied().map(Some)).filter_map(|door| {
        let binding = Binding::by(goal, door, map);
        let own = grounding::ground(skeleton, &binding, map).ok()?;
        // A skeleton that uses no door is tried once.
        (door.is_none() || own.tasks.iter().any(|own| own.task.via != Doors::default()))
            .then_some((own, binding))
    });
    // With no door to take turns at, it is the skeleton or the team's search that has failed, and that stands.
    let are_all_outside =
        agents.iter().all(|&agent| picture.position(agent).is_none_or(|at| picture.is_open(at)));
    let usual = Binding::new(goal, picture).and_then(|binding| grounding::ground(skeleton, &binding, map));
    groundings.find_map(|(own, binding)| {
        if agents.len() < own.team_size as usize || (are_all_outside && usual.as_ref() == Ok(&own)) {
            return None;
        }
        budget.spend(survey)?;
        let layout = Layout::new(goal.about, &own, agents, picture)?;
        let (steps, locked_in) = Search::new(goal, &own, &layout, picture)?.run(agents, budget)?;
        Some(Grounding::new(Chain::of(&steps, &locked_in, &own, map), binding))
    })
}

/// Writes steps down as tasks, each after the one before and each for one agent.
struct Chain {
    tasks: Vec<GroundTask<Task>>,
    /// What the next task waits for.
    last: Vec<usize>,
}

impl Chain {
    fn of(
        steps: &[(AgentId, Step)],
        locked_in: &[AgentId],
        own: &TaskGraph<Task>,
        map: &Map,
    ) -> TaskGraph<Task> {
        let mut chain = Self { tasks: Vec::new(), last: Vec::new() };
        let mut places = vec![0; own.tasks.len()];
        for &(agent, ref step) in steps {
            match *step {
                Step::Own(task, deed) => places[task] = chain.then(own.tasks[task].name.clone(), deed, agent),
                Step::Fetch(key) => {
                    _ = chain.then(format!("fetch {}", map.item(key).name), Deed::Take(key), agent)
                }
                Step::Unlock(door) => {
                    _ = chain.then(format!("unlock {}", map.door(door).name), Deed::Unlock(door), agent)
                }
                Step::Pass { door, to, ref holders } => {
                    let hold = |&(holder, plate)| {
                        chain.add(format!("hold {}", map.plate_name(plate)), Deed::StandOn(plate), holder)
                    };
                    let holds: Vec<usize> = holders.iter().map(hold).collect();
                    if !holds.is_empty() {
                        chain.last.clone_from(&holds);
                    }
                    let pass = chain.then(
                        format!("pass {}", map.door(door).name),
                        Deed::GoTo(Target::RoomOf(to)),
                        agent,
                    );
                    chain.tasks[pass].task.via = Doors::default().with(door);
                    holds.into_iter().for_each(|hold| chain.tasks[hold].until = vec![pass]);
                }
            }
        }
        for (task, &place) in own.tasks.iter().zip(&places) {
            chain.tasks[place].until = task.until.iter().map(|&end| places[end]).collect();
        }
        let mut team: Vec<AgentId> = chain.tasks.iter().filter_map(|own| own.task.only).collect();
        tiny_sort::unstable::sort(&mut team);
        team.dedup();
        // Whoever is locked in stays in the plan to its end, or a plan to free them would break it off.
        let last_agent = steps.last().map(|&(agent, _)| agent);
        for &agent in team.iter().filter(|&&agent| locked_in.contains(&agent) && Some(agent) != last_agent) {
            chain.add("stay".to_owned(), Deed::GoTo(Target::Agent(agent)), agent);
        }
        TaskGraph::new(chain.tasks, team.len() as u32)
    }

    /// Adds a task that the next will wait for.
    fn then(&mut self, name: String, deed: Deed, agent: AgentId) -> usize {
        let place = self.add(name, deed, agent);
        self.last = vec![place];
        place
    }

    fn add(&mut self, name: String, deed: Deed, agent: AgentId) -> usize {
        let mut task =
            GroundTask::new(unused_name(name, &self.tasks), Task { only: Some(agent), ..Task::new(deed) });
        task.after.clone_from(&self.last);
        self.tasks.push(task);
        self.tasks.len() - 1
    }
}
