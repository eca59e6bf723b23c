use super::{Entry, Run};
use crate::command::Command;
use crate::scenario::Change;

impl Run {
    /// Whether an edit would end the game in the next step, as a time limit that has passed does.
    pub fn would_end(&self, changes: &[Change]) -> bool {
        let Ok(document) = self.document().edited_live(changes, &self.start) else { return false };
        let ends_after = |commands: &[Entry]| {
            let mut state = self.state.clone();
            state.step(commands, &mut Vec::new());
            state.verdict.is_some()
        };
        let due = &self.commands[self.due_at(self.tick())];
        let edit = Entry { tick: self.tick(), command: Command::Edit(changes.to_vec()), document };
        !self.is_over() && ends_after(&[due, &[edit]].concat()) && !ends_after(due)
    }
}
