//! Random edits, drawn from the schema, so that a new key is tried as soon as it exists.

use regroup_catalog::CATALOG;
use regroup_engine::document::Document;
use regroup_engine::scenario::Change;
use regroup_engine::schema::{Names, Setting, Shape};
use toml_edit::{InlineTable, Value};

use crate::drawing::{Chance, Drawing};

/// A crowd would take all the time.
const MOST_AGENTS: u32 = 30;
/// Drawing a map takes longer than playing on it, so this many seeds share one.
const SEEDS_A_MAP: u32 = 50;
const NEW_NAMES: [&str; 6] = ["a", "b", "two words", "Żaneta", "李.😀", "<b>\"="];

/// What scenarios are made from: presets, and maps drawn at random.
pub struct Bases {
    /// Those of Treasure Hunt, and those of Capture the Flag.
    presets: [Vec<Document>; 2],
    map: Option<(u32, Document)>,
}

impl Bases {
    pub fn new() -> Self {
        let all = CATALOG.presets().map(|preset| CATALOG.preset(preset.id).unwrap()).filter(is_small);
        Self { presets: <(_, _)>::into(all.partition(|own| own.scenario().game == "hunt")), map: None }
    }

    pub fn for_seed(&mut self, seed: u32) -> &Document {
        let game = match seed % 5 {
            0 => {
                let number = seed / SEEDS_A_MAP;
                self.map.take_if(|(own, _)| *own != number);
                return &self
                    .map
                    .get_or_insert_with(|| (number, Drawing::museum(&mut Chance::new(number)).0))
                    .1;
            }
            rest => &self.presets[rest as usize % 2],
        };
        &game[(seed / 5) as usize % game.len()]
    }
}

/// With a coordination for each team, and some edits.
pub fn varied(base: &Document, chance: &mut Chance) -> Document {
    let mut coordinate = |team: &String| Change {
        path: vec!["teams".into(), team.clone(), "coordination".into()],
        value: Some(chance.pick(&["ara", "ara", "contract-net", "fixed", "solo"]).into()),
    };
    let mut changes: Vec<_> = base.scenario().teams.keys().map(&mut coordinate).collect();
    let modes = changes.len();
    changes.extend((0..chance.between(2, 8)).map(|_| edit(base, chance)));
    loop {
        let problems = match base.edited(&changes) {
            Ok(document) if is_small(&document) => return document,
            result => result.err().map(|problems| problems.0).unwrap_or_default(),
        };
        // Those that a problem names go, or else the last.
        let count = changes.len();
        let is_named = |change: &mut Change| {
            problems.iter().any(|own| own.key.as_ref().is_some_and(|key| key.starts_with(&change.key())))
        };
        changes.extract_if(modes.., is_named).for_each(drop);
        changes.truncate(count - 1);
    }
}

fn is_small(document: &Document) -> bool {
    document.scenario().agents.values().map(|agent| agent.count).sum::<u32>() <= MOST_AGENTS
}

/// It has the right shape, and more often than not it is legal too.
pub fn edit(document: &Document, chance: &mut Chance) -> Change {
    let values = serde_json::json!(document.scenario());
    let mut author = Author { document, chance, path: Vec::new() };
    let (mut setting, mut old) = (document.catalog().schema(), &values);
    while let Some((name, inner)) = author.step_into(setting, old) {
        (setting, old) = (inner, &old[&name]);
        author.path.push(name);
        if author.path.len() > 1 && (old.is_null() || author.one_in(8)) {
            break;
        }
    }
    let is_kept = old.is_null() || !author.one_in(if old.is_object() { 2 } else { 10 });
    Change { value: is_kept.then(|| author.value(&setting.shape).to_string()), path: author.path }
}

struct Author<'a> {
    document: &'a Document,
    chance: &'a mut Chance,
    path: Vec<String>,
}

impl Author<'_> {
    fn one_in(&mut self, times: i16) -> bool {
        self.chance.between(1, times) == 1
    }

    fn step_into<'s>(
        &mut self,
        table: &'s Setting,
        old: &serde_json::Value,
    ) -> Option<(String, &'s Setting)> {
        match &table.shape {
            Shape::Settings { settings } => {
                // Most of a scenario is in its tables.
                let weight = |own: &Setting| match own.key.as_str() {
                    "teams" | "plans" => 12,
                    key if key == self.document.game().name => 12,
                    _ if matches!(own.shape, Shape::Named { .. }) => 6,
                    _ => 1,
                };
                let choices = self.of_this_game(settings).into_iter().flat_map(|own| vec![own; weight(own)]);
                let setting = self.chance.pick(&Vec::from_iter(choices));
                Some((setting.key.clone(), setting))
            }
            Shape::Named { names, of } => {
                let known = Vec::from_iter(old.as_object().into_iter().flat_map(|own| own.keys()).cloned());
                let is_new = known.is_empty() || self.one_in(3);
                Some((if is_new { self.name(*names) } else { self.chance.pick(&known) }, of))
            }
            _ => None,
        }
    }

    fn of_this_game<'s>(&self, settings: &'s [Setting]) -> Vec<&'s Setting> {
        settings
            .iter()
            .filter(|own| own.game.as_ref().is_none_or(|game| *game == self.document.scenario().game))
            .collect()
    }

    fn name(&mut self, names: Option<Names>) -> String {
        let offers = names
            .map(|names| regroup_editor::all_offers(names, self.document, &self.path))
            .unwrap_or_default();
        let name = if offers.is_empty() {
            self.chance.pick(&NEW_NAMES).into()
        } else {
            self.chance.pick(&offers).name
        };
        if names == Some(Names::Condition) && self.one_in(2) { format!("not {name}") } else { name }
    }

    fn value(&mut self, shape: &Shape) -> Value {
        match shape {
            Shape::Text { names } => self.name(*names).into(),
            Shape::Switch => self.one_in(2).into(),
            Shape::Choice { offers } => self.chance.pick(offers).name.into(),
            &Shape::Number { whole, least, most, .. } => {
                let small = f64::from(self.chance.between(-20, 200)) / 10.0;
                let number = self.chance.pick(&[least, most, 0.0, small, small, small / 5.0, small / 20.0]);
                let number = number.clamp(least, most);
                if whole { (number as i64).into() } else { number.into() }
            }
            Shape::List { of, length } => {
                let length = length.unwrap_or(self.chance.pick(&[0, 1, 1, 2, 4]));
                (0..length).map(|_| self.value(&of.shape)).collect()
            }
            Shape::OneOrList { one, list } => {
                let shape = self.chance.pick(&[one, one, list]);
                self.value(shape)
            }
            Shape::Named { .. } if self.path.last().is_some_and(|key| key == "tasks") => self.tasks(),
            Shape::Named { names, of } => {
                let names = Vec::from_iter((0..self.chance.between(0, 4)).map(|_| self.name(*names)));
                names.into_iter().map(|name| self.entry(name, &of.shape)).collect()
            }
            Shape::Settings { settings } => {
                let mut settings = self.of_this_game(settings);
                settings.retain(|own| own.required || own.key == "gains" || self.one_in(3));
                settings.into_iter().map(|own| self.entry(own.key.clone(), &own.shape)).collect()
            }
        }
    }

    fn entry(&mut self, name: String, shape: &Shape) -> (String, Value) {
        self.path.push(name.clone());
        let value = self.value(shape);
        self.path.pop();
        (name, value)
    }

    /// The schema does not say which targets suit a verb, or that tasks must not wait in a cycle.
    fn tasks(&mut self) -> Value {
        let (verbs, names) =
            (self.document.game().lexicon().verbs, &NEW_NAMES[..self.chance.between(1, 5) as usize]);
        let task = |(place, &name): (usize, &&'static str)| {
            let (verb, earlier, later) = (self.chance.pick(&verbs), &names[..place], &names[place + 1..]);
            let wards = earlier.iter().filter(|_| verb.takes_ward).map(|task| format!("agent of {task}"));
            let targets = Vec::from_iter(verb.targets.iter().map(ToString::to_string).chain(wards));
            let target = if targets.is_empty() { String::new() } else { self.chance.pick(&targets) };
            let mut task = InlineTable::from_iter([("do", verb.name), ("target", &target)]);
            for (key, others, rarity) in
                [("after", earlier, 2), ("until", later, 5), ("other_agent", earlier, 6)]
            {
                task.insert(key, others.iter().copied().filter(|_| self.one_in(rarity)).collect());
            }
            task.extend((place > 0 && self.one_in(4)).then(|| ("same_agent", self.chance.pick(earlier))));
            (name, task)
        };
        names.iter().enumerate().map(task).collect()
    }
}
