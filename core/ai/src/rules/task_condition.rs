//! The words of a task's `when` and `while`, parsed.

use serde::{Deserialize, Serialize};

use super::condition::{Condition, Test, Who};

/// One entry of a task's `when` or `while`. It is true, false or unknown, and unknown meets neither it nor its `not`.
///
/// ```
/// use regroup_ai::rules::{TaskCondition, TaskTest, Who};
///
/// let clear = TaskCondition::parse("not look sees guard");
/// assert_eq!((clear.test, clear.wanted), (TaskTest::Sees("look".into(), Who::Thing("guard".into())), false));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TaskCondition {
    /// What is asked.
    pub test: TaskTest,
    /// The answer that meets it.
    pub wanted: bool,
    /// As it is written.
    pub text: String,
}

/// What a [`TaskCondition`] asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TaskTest {
    /// A rule's test, about the task's own agent or the game's time.
    Own(Test),
    /// `TASK done`.
    Done(String),
    /// `TASK sees WHO`, about the present agent of that task.
    Sees(String, Who),
    /// `WHO in PLACE`.
    In(Who, String),
    /// `WHO near TASK`, about the present agent of that task.
    Near(Who, String),
}

impl TaskCondition {
    /// It never fails: what it does not understand is a [state](Test::State).
    pub fn parse(text: &str) -> Self {
        let Condition { test, wanted } = Condition::parse(text);
        let words = text.trim().strip_prefix("not ").unwrap_or(text).trim();
        let around = |word| words.split_once(word).map(|(left, right)| (left.trim(), right.trim()));
        let names_subject = matches!(test, Test::State(_));
        let test = if let Some((task, who)) = around(" sees ") {
            TaskTest::Sees(task.to_owned(), Who::parse(who))
        } else if let Some(task) = words.strip_suffix(" done") {
            TaskTest::Done(task.trim().to_owned())
        } else if names_subject && let Some((who, task)) = around(" near ") {
            TaskTest::Near(Who::parse(who), task.to_owned())
        } else if names_subject && let Some((who, place)) = around(" in ") {
            TaskTest::In(Who::parse(who), place.to_owned())
        } else {
            TaskTest::Own(test)
        };
        Self { test, wanted, text: text.to_owned() }
    }

    /// The task that it names.
    pub fn task(&self) -> Option<&str> {
        match &self.test {
            TaskTest::Done(task) | TaskTest::Sees(task, _) | TaskTest::Near(_, task) => Some(task),
            TaskTest::Own(_) | TaskTest::In(..) => None,
        }
    }

    /// Its text, with another name for that task.
    pub fn about(&self, task: &str) -> String {
        let not = if self.wanted { "" } else { "not " };
        match &self.test {
            TaskTest::Done(_) => format!("{not}{task} done"),
            TaskTest::Sees(_, who) => format!("{not}{task} sees {who}"),
            TaskTest::Near(who, _) => format!("{not}{who} near {task}"),
            TaskTest::Own(_) | TaskTest::In(..) => self.text.clone(),
        }
    }
}
