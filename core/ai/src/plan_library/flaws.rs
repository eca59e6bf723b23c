//! The mistakes for which a skeleton is refused.

use std::fmt;

use super::{Skeleton, SkeletonTask};
use crate::rules::{TaskCondition, TaskTest};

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
    /// Every task is optional.
    AllOptional,
    /// A task that is not optional needs the agent of one that is, and may have none.
    NeedsOptional {
        /// The task at fault.
        task: String,
        /// The field that holds the name.
        field: &'static str,
        /// The optional task.
        name: String,
    },
    /// Tasks wait for each other.
    Cycle {
        /// The field by which the first waits.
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
            Self::AllOptional => write!(f, "every task is optional"),
            Self::NeedsOptional { task, field, name } => {
                write!(f, "`{field}` of the task {task:?} needs the agent of {name:?}, which is optional")
            }
            Self::Cycle { field, tasks } => write!(f, "`{field}` makes a cycle of the tasks {tasks:?}"),
        }
    }
}

impl Skeleton {
    /// Everything that is wrong with its structure. A [`Playbook`](crate::Playbook) checks this on loading,
    /// and a coordinator passes over a skeleton with a flaw.
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        if self.tasks.values().all(|task| task.optional) {
            flaws.push(if self.tasks.is_empty() { Flaw::Empty } else { Flaw::AllOptional });
        }
        for (task, outline) in &self.tasks {
            for (field, name) in outline.references() {
                let (task, needs_agent) = (task.clone(), matches!(field, "target" | "same_agent"));
                match self.tasks.get(&name) {
                    None => flaws.push(Flaw::UnknownTask { task, field, name }),
                    Some(_) if name == task && matches!(field, "target" | "other_agent") => {
                        flaws.push(Flaw::NamesItself { task, field });
                    }
                    Some(other) if needs_agent && other.optional && !outline.optional => {
                        flaws.push(Flaw::NeedsOptional { task, field, name });
                    }
                    Some(_) => {}
                }
            }
        }
        flaws.extend(self.cycle(Moment::Start));
        flaws.extend(self.cycle(Moment::End).filter(|cycle| !flaws.contains(cycle)));
        flaws
    }

    /// A cycle of waiting that keeps some task from that moment.
    fn cycle(&self, moment: Moment) -> Option<Flaw> {
        let names: Vec<&String> = self.tasks.keys().collect();
        let node = |name: &str, moment| {
            Some(2 * names.binary_search_by_key(&name, |own| own).ok()? + moment as usize)
        };
        let mut waits: Vec<Vec<(usize, &'static str)>> = Vec::new();
        for (name, task) in &self.tasks {
            for own in [Moment::Start, Moment::End] {
                let awaited = task.awaits(name, own).into_iter();
                waits.push(
                    awaited.filter_map(|(field, name, moment)| Some((node(&name, moment)?, field))).collect(),
                );
            }
        }
        // Peel off the moments that wait for nothing left. From any that stays, the waiting leads into a cycle.
        let mut is_stuck = vec![true; waits.len()];
        let blocker =
            |node: usize, is_stuck: &[bool]| waits[node].iter().copied().find(|&(other, _)| is_stuck[other]);
        while let Some(free) =
            (0..waits.len()).find(|&node| is_stuck[node] && blocker(node, &is_stuck).is_none())
        {
            is_stuck[free] = false;
        }
        // The end of a task that is not held waits for its start, and so leads to the same cycles.
        let is_wanted =
            |node: usize| node % 2 == moment as usize && waits[node].iter().all(|wait| !wait.1.is_empty());
        let mut next = (0..waits.len()).find(|&node| is_stuck[node] && is_wanted(node))?;
        let mut path: Vec<(usize, &'static str)> = Vec::new();
        while path.iter().all(|&(node, _)| node != next) {
            let (other, field) = blocker(next, &is_stuck)?;
            path.push((std::mem::replace(&mut next, other), field));
        }
        let mut cycle: Vec<_> = path.into_iter().skip_while(|&(node, _)| node != next).collect();
        cycle.retain(|(_, field)| !field.is_empty());
        let first = (0..cycle.len()).min_by_key(|&place| cycle[place].0)?;
        cycle.rotate_left(first);
        Some(Flaw::Cycle {
            field: cycle[0].1,
            tasks: cycle.iter().map(|(node, _)| names[node / 2].clone()).collect(),
        })
    }
}

/// A held task lets others start long before it ends, so the two are waited for apart.
#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Start,
    End,
}

impl SkeletonTask {
    /// Each with its field.
    pub(super) fn conditions(&self) -> impl Iterator<Item = (&'static str, TaskCondition)> {
        let fields = [("when", &self.when), ("while", &self.r#while)].into_iter();
        fields.flat_map(|(field, texts)| texts.iter().map(move |text| (field, TaskCondition::parse(text))))
    }

    /// The tasks that it names, each with the field.
    fn references(&self) -> impl Iterator<Item = (&'static str, String)> {
        let lists = [
            ("after", &self.after),
            ("after_any", &self.after_any),
            ("until", &self.until),
            ("other_agent", &self.other_agent),
        ];
        let listed =
            lists.into_iter().flat_map(|(field, names)| names.iter().map(move |name| (field, name.clone())));
        listed
            .chain(self.same_agent.clone().map(|name| ("same_agent", name)))
            .chain(self.ward().map(|name| ("target", name.to_owned())))
            .chain(self.conditions().filter_map(|(field, own)| Some((field, own.task()?.to_owned()))))
    }

    /// What one of its moments waits for, with the field that says so, if one does.
    fn awaits(&self, name: &str, moment: Moment) -> Vec<(&'static str, String, Moment)> {
        if moment == Moment::End && self.until.is_empty() {
            return vec![("", name.to_owned(), Moment::Start)];
        }
        let (fields, ends): (&[&str], _) = match moment {
            Moment::Start => (&["after", "after_any"], Some(self.conditions())),
            Moment::End => (&["until"], None),
        };
        let ends = ends.into_iter().flatten().filter_map(|(field, own)| match own.test {
            TaskTest::Done(task) if own.wanted => Some((field, task, Moment::End)),
            _ => None,
        });
        let listed = self.references().filter(|(field, _)| fields.contains(field));
        listed.map(|(field, task)| (field, task, moment)).chain(ends).collect()
    }
}
