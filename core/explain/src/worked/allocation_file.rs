//! Reads an allocation problem.

use pathfinding::prelude::topological_sort;
use regroup_ai::allocation::{Problem, Score, TNorm, Task, TeamSize};
use regroup_engine::limits;
use regroup_engine::problem::{Mistake, Problems, hint, quoted};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Allocation;
use super::json::{self, Degree, Names, Whole};

const MOST_TASKS: usize = 256;

impl Allocation {
    pub fn read(text: &str) -> Result<Self, Problems> {
        let File { agents: Names(agents), team_size, t_norm, min_score, tasks, .. } = json::read(text)?;
        let names: Vec<String> = tasks.iter().map(|task| task.name.clone()).collect();
        let mut mistakes = Vec::new();
        for (key, names, most) in [("agents", &agents, limits::AGENTS), ("tasks", &names, MOST_TASKS)] {
            if names.len() > most {
                let message = format!("There are {}, and the limit is {most}.", names.len());
                return Err(Mistake::at(&[key], message).into());
            }
            let repeated = names.iter().enumerate().filter(|&(place, name)| names[..place].contains(name));
            mistakes.extend(
                repeated.map(|(_, name)| Mistake::at(&[key], format!("Two are called {}.", quoted(name)))),
            );
        }

        let tasks: Vec<Task> =
            tasks.iter().map(|task| task.resolve(&names, agents.len(), &mut mistakes)).collect();
        let places = Vec::from_iter(0..tasks.len());
        if let Err(task) = topological_sort(&places, |&task| tasks[task].after.clone()) {
            let message = "This makes a cycle: the task would wait for itself.";
            mistakes.push(Mistake::at(&["tasks", &names[task], "after"], message));
        }
        if !mistakes.is_empty() {
            return Err(mistakes.into_iter().take(limits::PROBLEMS).collect());
        }
        let mut problem = Problem::new(agents.len(), tasks, TeamSize::Exactly(team_size.0 as usize));
        (problem.t_norm, problem.min_score) = (t_norm, min_score.0);
        Ok(Self { agents, tasks: names, problem })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default, rename = "about")]
    _about: IgnoredAny,
    agents: Names,
    team_size: Whole<1>,
    #[serde(deserialize_with = "json::keyword")]
    t_norm: TNorm,
    min_score: Degree,
    tasks: Vec<FileTask>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a task in braces")]
struct FileTask {
    name: String,
    #[serde(default)]
    after: Names,
    #[serde(default)]
    same_agent: Names,
    #[serde(default)]
    other_agent: Names,
    ability: Vec<Degree>,
    opportunity: Vec<Degree>,
}

impl FileTask {
    fn resolve(&self, tasks: &[String], agents: usize, mistakes: &mut Vec<Mistake>) -> Task {
        let mut room = limits::PROBLEMS.saturating_sub(mistakes.len());
        let mut fault = |key, message| mistakes.push(Mistake::at(&["tasks", &self.name, key], message));
        for (key, degrees) in [("ability", &self.ability), ("opportunity", &self.opportunity)] {
            if degrees.len() != agents {
                let advice =
                    if degrees.len() > agents { " Write a number with a point, as in 0.5." } else { "" };
                fault(
                    key,
                    format!("This needs one number for each agent: {agents}, not {}.{advice}", degrees.len()),
                );
            }
        }
        if self.other_agent.0.contains(&self.name) {
            fault("other_agent", "A task cannot go to another agent than its own.".to_owned());
        }
        let mut places = |key, Names(names): &Names| {
            let place = |name: &String| {
                let place = tasks.iter().position(|task| task == name);
                if place.is_none() && room > 0 {
                    room -= 1;
                    let hint = hint(name, tasks.iter().map(String::as_str));
                    fault(key, format!("There is no task called {}.{hint}", quoted(name)));
                }
                place
            };
            names.iter().filter_map(place).collect()
        };
        let score = |(a, o): (&Degree, &Degree)| Score { ability: a.0, opportunity: o.0 };
        let mut task = Task::new(self.ability.iter().zip(&self.opportunity).map(score).collect());
        task.after = places("after", &self.after);
        task.same_agent = places("same_agent", &self.same_agent);
        task.other_agent = places("other_agent", &self.other_agent);
        task
    }
}
