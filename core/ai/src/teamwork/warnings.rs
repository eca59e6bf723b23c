//! What is accepted in a skeleton, and yet keeps it from running.

use std::convert::Infallible;
use std::fmt;

use super::graph::TaskGraph;
use crate::plan_library::Skeleton;
use crate::rules::TaskTest;

/// Why a skeleton without [flaws](Skeleton::flaws) will not run to its end, whoever is there to carry it out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// `same_agent` gives two tasks to one agent, and `other_agent` or a target keeps them apart.
    SameAndOther(String, String),
    /// `same_agent` gives two tasks to one agent, who is still holding the first when the second is due.
    BusyHolding(String, String),
    /// Each of these tasks needs an agent of its own, and `team_size` is less.
    TeamTooSmall(Vec<String>),
    /// The first task needs the second not to be done, and comes after it.
    AlreadyDone(String, String),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SameAndOther(a, b) => {
                write!(f, "{a:?} and {b:?} must go to the same agent, and also to different ones")
            }
            Self::BusyHolding(held, other) => {
                write!(
                    f,
                    "{held:?} and {other:?} must go to the same agent, who can do nothing else while it holds {held:?}"
                )
            }
            Self::TeamTooSmall(tasks) => {
                let names = Vec::from_iter(tasks.iter().map(|task| format!("{task:?}"))).join(", ");
                write!(
                    f,
                    "each of the tasks {names} needs an agent of its own, so the team size must be at least {}",
                    tasks.len()
                )
            }
            Self::AlreadyDone(task, other) => {
                write!(f, "{task:?} needs {other:?} not to be done, but comes after it")
            }
        }
    }
}

impl Skeleton {
    /// The first reason why it will not run to its end, if it has no flaw and such a reason is found.
    pub fn warning(&self) -> Option<Warning> {
        let graph = self.graph();
        let (tasks, places) = (&graph.tasks, 0..graph.tasks.len());
        let name = |place: usize| tasks[place].name.clone();
        let ancestors: Vec<_> = places.clone().map(|place| graph.ancestors(place)).collect();
        let is_busy = |held: usize, other| tasks[held].is_held() && graph.overlap(held, other, &ancestors);
        let groups: Vec<_> = places.clone().map(|place| graph.with_same_agent(place)).collect();

        for (a, b) in places.clone().flat_map(|a| groups[a].iter().map(move |&b| (a, b))) {
            if graph.must_differ(a, b) {
                return Some(Warning::SameAndOther(name(a), name(b)));
            } else if is_busy(a, b) {
                return Some(Warning::BusyHolding(name(a), name(b)));
            }
        }
        for (place, task) in tasks.iter().enumerate() {
            let before = graph.prerequisites(place);
            for own in task.when.iter().chain(&task.r#while).filter(|own| !own.condition.wanted) {
                if let TaskTest::Done(other) = &own.condition.test
                    && own.tasks.iter().any(|&other| before.contains(&other) && !tasks[other].is_held())
                {
                    return Some(Warning::AlreadyDone(name(place), other.clone()));
                }
            }
        }

        // Tasks that are all rivals of each other, gathered greedily.
        let clashes = |a, b| graph.must_differ(a, b) || is_busy(a, b) || is_busy(b, a);
        let are_rivals =
            |a: usize, b: usize| groups[a].iter().any(|&a| groups[b].iter().any(|&b| clashes(a, b)));
        let mut rivals = Vec::new();
        for place in places.filter(|&place| !tasks[place].optional) {
            if rivals.iter().all(|&other| are_rivals(place, other)) {
                rivals.push(place);
            }
        }
        (rivals.len() > self.team_size as usize)
            .then(|| Warning::TeamTooSmall(rivals.into_iter().map(name).collect()))
    }

    /// Whether `other_agent` or a target keeps two tasks from ever having the same agent.
    pub fn keeps_apart(&self, a: &str, b: &str) -> bool {
        let graph = self.graph();
        let group = |name| {
            self.tasks.keys().position(|own| own == name).map_or(Vec::new(), |own| graph.with_same_agent(own))
        };
        let others = group(b);
        group(a).into_iter().any(|a| others.iter().any(|&b| graph.must_differ(a, b)))
    }

    fn graph(&self) -> TaskGraph<()> {
        let Ok(graph) = TaskGraph::from_skeleton(self, |_| Ok::<_, Infallible>(vec![()]));
        graph
    }
}
