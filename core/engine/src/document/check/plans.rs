//! Plan skeletons. A foolish one is legal: only what could never run at all is a mistake.

use crate::scenario::Named;
use regroup_ai::teamwork::Skeleton;
use regroup_ai::teamwork::plans::{Flaw, SkeletonTask};

use super::{Checker, keys, names};
use crate::problem::{hint, quoted};

impl Checker<'_> {
    pub(super) fn plans(&mut self, plans: &Named<Skeleton>) {
        for (name, plan) in plans {
            self.word(&["plans", name, "for"], "team goal", &plan.goal, &names(&self.lexicon.team_goals));
            self.conditions(&["plans", name, "when"], &plan.when);
            plan.tasks.iter().for_each(|(task, outline)| self.task(&["plans", name, "tasks", task], outline));
            plan.flaws().into_iter().for_each(|flaw| self.flaw(name, plan, flaw));
        }
    }

    fn task(&mut self, path: &[&str], task: &SkeletonTask) {
        let verbs = &self.lexicon.verbs;
        let Some(verb) = verbs.iter().find(|verb| verb.name == task.verb) else {
            let known: Vec<_> = verbs.iter().map(|verb| verb.name).collect();
            return self.word(&[path, &["do"]].concat(), "kind of task", &task.verb, &known);
        };
        if !(verb.targets.contains(&&*task.target) || verb.takes_ward && task.ward().is_some()) {
            let targets = verb.targets.iter().copied().chain(verb.takes_ward.then_some("agent of TASK"));
            let hint = hint(&task.target, targets);
            let message = format!("\"{}\" cannot have the target {}.{hint}", verb.name, quoted(&task.target));
            self.fault(&[path, &["target"]].concat(), message);
        }
    }

    fn flaw(&mut self, name: &str, plan: &Skeleton, flaw: Flaw) {
        let tasks = ["plans", name, "tasks"];
        match flaw {
            Flaw::Empty => self.fault(&tasks, "A plan needs at least one task."),
            Flaw::UnknownTask { task, field, name } => {
                let index = list(&plan.tasks[&task], field).iter().position(|listed| *listed == name);
                let index = index.map(|index| index.to_string());
                let path: Vec<&str> =
                    tasks.into_iter().chain([&*task, field]).chain(index.as_deref()).collect();
                self.word(&path, "task in this plan", &name, &keys(&plan.tasks));
            }
            Flaw::NamesItself { task, field } => {
                self.fault(&[&tasks[..], &[&task, field]].concat(), "A task cannot name itself here.");
            }
            Flaw::Cycle { field, tasks: cycle } => {
                let next: Vec<String> =
                    cycle.iter().skip(1).chain(&cycle[..1]).map(|task| quoted(task)).collect();
                let chain = format!("{} waits for {}", quoted(&cycle[0]), next.join(", which waits for "));
                let message = format!("This makes a cycle, so the plan could never finish: {chain}.");
                self.fault(&[&tasks[..], &[&cycle[0], field]].concat(), message);
            }
            flaw => self.fault(&tasks, format!("This plan cannot run: {flaw}.")),
        }
    }
}

/// The names in one of a task's fields, if that field is a list.
fn list<'a>(task: &'a SkeletonTask, field: &str) -> &'a [String] {
    match field {
        "after" => &task.after,
        "until" => &task.until,
        "other_agent" => &task.other_agent,
        _ => &[],
    }
}
