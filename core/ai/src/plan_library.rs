use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

/// The Plan Library: skeletons by name.
pub type PlanLibrary = BTreeMap<String, Skeleton>;

/// An outline plan for a team goal: a partial order of tasks, with nobody's name on them yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Skeleton {
    /// The kind of team goal that it serves.
    #[serde(rename = "for")]
    pub goal: String,
    /// Conditions that must all hold for it to be tried.
    #[serde(default)]
    pub when: Vec<String>,
    /// How many agents it wants. A new plan needs that many; a repaired one may make do with fewer.
    #[cfg_attr(feature = "schemars", schemars(range(min = 1, max = 2000)))]
    pub team_size: u32,
    /// Skeletons with a higher preference are tried first, and equal ones in the order of their names.
    #[serde(default)]
    pub preference: i32,
    /// The tasks, by name.
    pub tasks: BTreeMap<String, SkeletonTask>,
}

/// One task of a [skeleton](Skeleton).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SkeletonTask {
    /// What to do.
    #[serde(rename = "do")]
    pub verb: String,
    /// What to do it to: something that the team goal binds, or "agent of" and another task's name.
    pub target: String,
    /// Tasks that must be done, or being held, before this one starts.
    #[serde(default)]
    pub after: Vec<String>,
    /// Makes this a held task, kept up until these tasks are done. Its agent does nothing else meanwhile.
    #[serde(default)]
    pub until: Vec<String>,
    /// A task that must go to the same agent.
    #[serde(default)]
    pub same_agent: Option<String>,
    /// Tasks that must go to other agents.
    #[serde(default)]
    pub other_agent: Vec<String>,
}

/// Why a skeleton can never run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It has no tasks.
    Empty,
    /// A task names one that does not exist.
    UnknownTask {
        /// The task at fault.
        task: String,
        /// The field that holds the name.
        field: &'static str,
        /// The name.
        name: String,
    },
    /// A task is its own ward, or must go to another agent than itself.
    NamesItself {
        /// The task at fault.
        task: String,
        /// The field that holds its name.
        field: &'static str,
    },
    /// Tasks wait for each other.
    Cycle {
        /// `after` or `until`.
        field: &'static str,
        /// Each waits for the next, and the last for the first.
        tasks: Vec<String>,
    },
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "it has no tasks"),
            Self::UnknownTask { task, field, name } => {
                write!(f, "`{field}` of the task {task:?} names {name:?}, which is not a task")
            }
            Self::NamesItself { task, field } => write!(f, "`{field}` of the task {task:?} names that task"),
            Self::Cycle { field, tasks } => write!(f, "`{field}` makes a cycle of the tasks {tasks:?}"),
        }
    }
}

impl SkeletonTask {
    /// The task whose agent is this one's target, if its target is written "agent of NAME".
    pub fn ward(&self) -> Option<&str> {
        self.target.strip_prefix("agent of ")
    }

    fn references(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let lists = [("after", &self.after), ("until", &self.until), ("other_agent", &self.other_agent)];
        let listed =
            lists.into_iter().flat_map(|(field, names)| names.iter().map(move |name| (field, &**name)));
        listed
            .chain(self.same_agent.as_deref().map(|name| ("same_agent", name)))
            .chain(self.ward().map(|name| ("target", name)))
    }
}

impl Skeleton {
    /// Everything that is wrong with its structure. A [`Playbook`](crate::Playbook) checks this on loading,
    /// and a coordinator passes over a skeleton with a flaw.
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = Vec::from_iter(self.tasks.is_empty().then_some(Flaw::Empty));
        for (task, outline) in &self.tasks {
            for (field, name) in outline.references() {
                if !self.tasks.contains_key(name) {
                    flaws.push(Flaw::UnknownTask { task: task.clone(), field, name: name.to_owned() });
                } else if name == task && matches!(field, "target" | "other_agent") {
                    flaws.push(Flaw::NamesItself { task: task.clone(), field });
                }
            }
        }
        flaws.extend(self.cycle(|task| &task.after).map(|tasks| Flaw::Cycle { field: "after", tasks }));
        flaws.extend(self.cycle(|task| &task.until).map(|tasks| Flaw::Cycle { field: "until", tasks }));
        flaws
    }

    fn cycle(&self, waits_for: impl Fn(&SkeletonTask) -> &Vec<String>) -> Option<Vec<String>> {
        // Peel off the tasks that wait for nothing left. From any that stays, the waiting leads into a cycle.
        let mut stuck: Vec<&String> = self.tasks.keys().collect();
        let blocker = |task: &String, stuck: &[&String]| {
            waits_for(&self.tasks[task]).iter().find(|other| stuck.contains(other))
        };
        while let Some(free) = stuck.iter().position(|task| blocker(task, &stuck).is_none()) {
            stuck.remove(free);
        }
        let mut path = vec![(*stuck.first()?).clone()];
        loop {
            let next = blocker(path.last()?, &stuck)?;
            match path.iter().position(|task| task == next) {
                Some(start) => return Some(path.split_off(start)),
                None => path.push(next.clone()),
            }
        }
    }
}
