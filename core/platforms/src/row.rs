use regroup_course::submission::Linked;

use crate::links;

/// A row of a table, wherever it comes from.
pub struct Row {
    /// In its file, from 1.
    pub line: u32,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }

    /// A question in a form's header may hold the link to a lesson or a game.
    pub fn has_work(&self) -> bool {
        let mut found = self.cells.iter().flat_map(|cell| links::find(cell, 3));
        found.any(|found| matches!(found.link.open(), Linked::HandIn(_) | Linked::Damaged(_)))
    }
}
