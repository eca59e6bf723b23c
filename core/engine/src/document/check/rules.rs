//! Options, filters, the selector and the script, with their words for *who* and *when*.

use regroup_ai::rules::{Condition, Test, Who};

use super::{Checker, keys, names, role_names};
use crate::problem::quoted;
use crate::scenario::{OptionRule, Tables};

impl Checker<'_> {
    pub(super) fn rules(&mut self, tables: Tables) {
        let goals = [names(&self.lexicon.team_goals), names(&self.lexicon.side_goals)].concat();
        for (name, option) in tables.options {
            self.who(&["options", name, "each"], &option.each);
            self.conditions(&["options", name, "when"], &option.when);
            self.word(&["options", name, "goal"], "team goal", &option.goal, &goals);
            self.borrowing(name, option);
        }
        for (name, filter) in tables.filters {
            self.words(&["filters", name, "goals"], "team goal", &filter.goals, &goals);
            self.conditions(&["filters", name, "when"], &filter.when);
        }
        self.keys(&["selector", "worth"], "team goal", tables.worth, &goals);
    }

    pub(super) fn script(&mut self) {
        for (name, rule) in &self.scenario.script {
            self.agents_only(&["script", name, "each"], &rule.each);
            self.conditions(&["script", name, "when"], &rule.when);
            self.agent(&["script", name, "agent"], &rule.agent);
            self.word(
                &["script", name, "do"],
                "scripted goal",
                &rule.goal,
                &names(&self.lexicon.script_goals),
            );
        }
    }

    fn borrowing(&mut self, name: &str, option: &OptionRule) {
        let is_side = names(&self.lexicon.side_goals).contains(&&*option.goal);
        let is_planned = names(&self.lexicon.team_goals).contains(&&*option.goal);
        let goal = quoted(&option.goal);
        let (key, message) = match option {
            OptionRule { borrow: None, .. } if is_side && !is_planned => {
                ("goal", format!("{goal} is a side task, so the rule needs a \"borrow\"."))
            }
            OptionRule { borrow: Some(_), .. } if is_planned && !is_side => {
                ("borrow", format!("{goal} is reached by a plan, so it cannot borrow an agent."))
            }
            OptionRule { borrow: None, within: Some(_), .. } => {
                ("within", "Only a side task, which has a \"borrow\", can use this.".to_owned())
            }
            _ => return,
        };
        self.fault(&["options", name, key], message);
    }

    pub(super) fn who(&mut self, path: &[&str], text: &str) {
        let scenario = self.scenario;
        match &Who::parse(text) {
            Who::Role(role) => self.word(path, "role", role, &role_names(scenario)),
            Who::Team(team) => self.word(path, "team", team, &keys(&scenario.teams)),
            Who::Agent(agent) => self.agent(path, agent),
            Who::Anyone => {}
            Who::Thing(thing) if self.lexicon.things.contains(&&**thing) => {}
            Who::Thing(thing) => {
                let forms =
                    [&self.lexicon.things[..], &["anyone", "role NAME", "team NAME", "agent NAME"]].concat();
                self.word(path, "kind of thing", thing, &forms);
            }
        }
    }

    pub(super) fn conditions(&mut self, path: &[&str], conditions: &[String]) {
        for (index, condition) in conditions.iter().enumerate() {
            self.condition(&[path, &[&index.to_string()]].concat(), &Condition::parse(condition).test);
        }
    }

    pub(super) fn condition(&mut self, path: &[&str], test: &Test) {
        let scenario = self.scenario;
        match test {
            Test::After(seconds) if *seconds >= 0.0 => {}
            Test::After(_) => self.fault(path, "A time cannot be negative."),
            Test::In(room) => self.word(path, "room", room, &scenario.setup.own().names("room")),
            Test::Doing(task) if scenario.skeletons().any(|(_, plan)| plan.tasks.contains_key(task)) => {}
            Test::Doing(task) => {
                let mut tasks: Vec<_> =
                    scenario.skeletons().flat_map(|(_, plan)| keys(&plan.tasks)).collect();
                tiny_sort::unstable::sort(&mut tasks);
                tasks.dedup();
                self.word(path, "task", task, &tasks);
            }
            Test::State(state) if state.starts_with("after ") => {
                self.fault(path, "\"after\" takes a number of seconds, as in \"after 2.5\".");
            }
            Test::State(state) => {
                let forms =
                    [names(&self.lexicon.states), vec!["after SECONDS", "doing TASK", "in ROOM"]].concat();
                self.word(path, "condition", state, &forms);
            }
        }
    }
}
