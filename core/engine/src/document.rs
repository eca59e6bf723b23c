//! A scenario as text: reading it, checking it and changing it.

mod change;
mod check;
mod differences;
pub mod fields;
mod layout;
mod live;
mod overlay;
mod parts;
mod rewrite;
mod source;
mod warnings;

use std::cell::RefCell;
use std::rc::Rc;

pub use layout::plain;
pub use rewrite::Rewrite;
pub use source::{Source, as_typed};
use toml_edit::{DocumentMut, Item};

use crate::catalog::{Catalog, GameKind, Preset};
use crate::limits;
use crate::problem::{Mistake, Problems};
use crate::scenario::{Change, Scenario};

thread_local! {
    /// The presets that have been read. Making or opening a link reads one, and most are based on another.
    static PRESETS: RefCell<Vec<Document>> = const { RefCell::new(Vec::new()) };
}

/// A scenario without problems, together with its text. Cloning it is cheap.
#[derive(Clone)]
pub struct Document {
    catalog: &'static Catalog,
    text: Rc<str>,
    scenario: Rc<Scenario>,
    base: Option<&'static Preset>,
}

impl Catalog {
    /// Reads a scenario file. Every problem has a position in `text`.
    pub fn read(&'static self, text: &str) -> Result<Document, Problems> {
        let source = self.parse(text)?;
        Document::within(&source, source.toml())
    }

    /// A preset, by `ID@REVISION`, or by `ID` for its newest revision.
    pub fn preset(&'static self, name: &str) -> Result<Document, Problems> {
        let preset = self.find_preset(name)?;
        let is_it = |read: &&Document| std::ptr::eq(read.catalog, self) && read.base == Some(preset);
        if let Some(document) = PRESETS.with_borrow(|read| read.iter().find(is_it).cloned()) {
            return Ok(document);
        }
        let document = Document { base: Some(preset), ..self.read(preset.text)? };
        PRESETS.with_borrow_mut(|read| read.push(document.clone()));
        Ok(document)
    }
}

impl std::fmt::Debug for Document {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

impl Document {
    /// Reads the part of a file that is a scenario.
    pub fn within(source: &Source, part: DocumentMut) -> Result<Self, Problems> {
        let overlay::Whole { toml, base, mut mistakes } =
            overlay::resolve(part, source.catalog).map_err(|mistake| source.place(vec![mistake]))?;
        match check::scenario(&toml, source.catalog) {
            Ok(scenario) if mistakes.is_empty() => return Self::new(&toml, scenario, base, source.catalog),
            result => mistakes.extend(result.err().into_iter().flatten()),
        }
        Err(source.place(mistakes))
    }

    /// The catalog that has read it.
    pub fn catalog(&self) -> &'static Catalog {
        self.catalog
    }

    pub fn game(&self) -> &'static GameKind {
        self.catalog.game(&self.scenario.game).expect("the reader knows its game")
    }

    /// The whole scenario as TOML, with its comments. It needs no preset, and runs the same as a file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its plans, roles and rules alone, with their comments: the text of a [`regroup_ai::Playbook`].
    pub fn playbook(&self) -> String {
        let mut toml = self.toml();
        toml.retain(|key, _| ["plans", "roles", "options", "filters", "selector"].contains(&key));
        toml.to_string().trim_start().to_owned()
    }

    pub fn scenario(&self) -> &Rc<Scenario> {
        &self.scenario
    }

    /// Every value of the scenario, those that are left at their defaults included.
    pub fn values(&self) -> serde_json::Value {
        serde_json::json!(*self.scenario)
    }

    /// The names in the table at a path, in the order in which they are written.
    pub fn names_in(&self, path: &[String]) -> Vec<String> {
        let toml = self.toml();
        let table = layout::item_at(&toml, path).and_then(Item::as_table_like);
        table.map_or_else(Vec::new, |table| table.iter().map(|(name, _)| name.to_owned()).collect())
    }

    /// What is written at a path, as the value of a [`Change`].
    pub fn written_at(&self, path: &[String]) -> Option<String> {
        layout::one_line(layout::item_at(&self.toml(), path)?)
    }

    /// What is wrong with some words for *who* and *when*, at the paths `each` and `when`.
    pub fn check_words(&self, each: &str, when: &[String]) -> Vec<Mistake> {
        check::words(&self.scenario, self.game(), each, when)
    }

    /// The preset that it is, or was made from.
    pub fn base(&self) -> Option<&'static Preset> {
        self.base
    }

    /// The document with all the changes made, in order. Only the result has to be without problems.
    pub fn edited(&self, changes: &[Change]) -> Result<Self, Problems> {
        if changes.len() > limits::CHANGES {
            return Err(Mistake::excess(&[], changes.len(), "changes in one edit", limits::CHANGES).into());
        }
        let mut toml = self.toml();
        let mut mistakes = change::apply_all(changes, &mut toml, self.catalog.schema());
        match check::scenario(&toml, self.catalog) {
            Ok(scenario) if mistakes.is_empty() => {
                return Self::new(&toml, scenario, self.base, self.catalog);
            }
            result => mistakes.extend(result.err().into_iter().flatten()),
        }
        Err(mistakes.into_iter().collect())
    }

    /// The same, for a game that began with `start`: a change that needs a restart is a problem.
    pub fn edited_live(&self, changes: &[Change], start: &Self) -> Result<Self, Problems> {
        let edited =
            self.edited(changes).map_err(|problems| live::refusal(start, changes).unwrap_or(problems))?;
        let problems: Problems = live::needs_restart(start, &edited.scenario).into_iter().collect();
        if problems.0.is_empty() { Ok(edited) } else { Err(problems) }
    }

    /// The changes that lead back to this document after `changes` have been made to it.
    pub fn inverse(&self, changes: &[Change]) -> Vec<Change> {
        self.edited(changes).map(|edited| self.differences(&edited)).unwrap_or_default()
    }

    /// The changes that give `from` this document's values.
    pub fn differences(&self, from: &Self) -> Vec<Change> {
        differences::between(from.toml(), self.toml())
    }

    fn new(
        toml: &DocumentMut,
        scenario: Scenario,
        base: Option<&'static Preset>,
        catalog: &'static Catalog,
    ) -> Result<Self, Problems> {
        let text = toml.to_string();
        source::check_size(&text)?;
        Problems::check_encoding(&text)?;
        Ok(Self { catalog, text: text.into(), scenario: Rc::new(scenario), base })
    }

    fn toml(&self) -> DocumentMut {
        self.text.parse().expect("a document's text was written from TOML")
    }
}
