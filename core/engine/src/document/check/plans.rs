//! Plan skeletons. A foolish one is legal: only what could never run at all is a mistake.

use regroup_ai::rules::{TaskCondition, TaskTest, Test, Who};
use regroup_ai::teamwork::Skeleton;
use regroup_ai::teamwork::plans::{Flaw, SkeletonTask};

use super::{Checker, keys, names};
use crate::problem::{hint, quoted};
use crate::scenario::Named;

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
        for (field, conditions) in [("when", &task.when), ("while", &task.r#while)] {
            for (index, text) in conditions.iter().enumerate() {
                self.task_condition(&[path, &[field, &index.to_string()]].concat(), text);
            }
        }
        let verbs = &self.lexicon.verbs;
        let Some(verb) = verbs.iter().find(|verb| verb.name == task.verb) else {
            let known: Vec<_> = verbs.iter().map(|verb| verb.name).collect();
            return self.word(&[path, &["do"]].concat(), "kind of task", &task.verb, &known);
        };
        let targets = verb.targets_in(self.scenario);
        if !(targets.contains(&task.target) || verb.takes_ward && task.ward().is_some()) {
            let targets =
                targets.iter().map(String::as_str).chain(verb.takes_ward.then_some("agent of TASK"));
            let hint = hint(&task.target, targets);
            let message = format!("\"{}\" cannot have the target {}.{hint}", verb.name, quoted(&task.target));
            self.fault(&[path, &["target"]].concat(), message);
        }
    }

    /// A task that it names is checked with the skeleton's flaws.
    fn task_condition(&mut self, path: &[&str], text: &str) {
        match TaskCondition::parse(text).test {
            TaskTest::Own(Test::State(state)) if !state.starts_with("after ") => {
                let forms = [
                    "after SECONDS",
                    "in ROOM",
                    "TASK done",
                    "TASK sees WHO",
                    "WHO in ROOM",
                    "WHO near TASK",
                ];
                self.word(path, "condition", &state, &[&names(&self.lexicon.states)[..], &forms].concat());
            }
            TaskTest::Own(test) => self.condition(path, &test),
            TaskTest::Done(_) => {}
            TaskTest::Sees(_, who) | TaskTest::Near(who, _) => self.sight(path, &who),
            TaskTest::In(who, room) => {
                self.sight(path, &who);
                self.condition(path, &Test::In(room));
            }
        }
    }

    fn sight(&mut self, path: &[&str], who: &Who) {
        let Who::Thing(kind) = who else { return self.who(path, &who.to_string()) };
        let agents = vec!["anyone", "role NAME", "team NAME", "agent NAME"];
        self.word(
            path,
            "kind of thing",
            kind,
            &[names(&self.lexicon.sights), self.lexicon.things.clone(), agents].concat(),
        );
    }

    fn flaw(&mut self, name: &str, plan: &Skeleton, flaw: Flaw) {
        let tasks = ["plans", name, "tasks"];
        match flaw {
            Flaw::Empty => self.fault(&tasks, "A plan needs at least one task."),
            Flaw::UnknownTask { task, field, name } => {
                let is_it =
                    |listed: &String| *listed == name || TaskCondition::parse(listed).task() == Some(&name);
                let index = list(&plan.tasks[&task], field).iter().position(is_it);
                let index = index.map(|index| index.to_string());
                let path: Vec<&str> =
                    tasks.into_iter().chain([&*task, field]).chain(index.as_deref()).collect();
                self.word(&path, "task in this plan", &name, &keys(&plan.tasks));
            }
            Flaw::NamesItself { task, field } => {
                self.fault(&[&tasks[..], &[&task, field]].concat(), "A task cannot name itself here.");
            }
            Flaw::AllOptional => self.fault(&tasks, "A plan needs at least one task that is not optional."),
            Flaw::NeedsOptional { task, field, name } => {
                let message = format!(
                    "{} is optional, and may have no agent. Make both tasks optional, or neither.",
                    quoted(&name)
                );
                self.fault(&[&tasks[..], &[&task, field]].concat(), message);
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
        "after_any" => &task.after_any,
        "when" => &task.when,
        "while" => &task.r#while,
        "until" => &task.until,
        "other_agent" => &task.other_agent,
        _ => &[],
    }
}
