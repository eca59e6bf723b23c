//! What this build makes of a set of stored work.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regroup_ai::Tick;
use regroup_catalog::{CATALOG, link};
use regroup_course::{Coursework, Lesson};
use regroup_engine::run::{Run, Summary};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{answer, checkout, entries, names, read, regroup};

/// A preset with more agents than this is played for five seconds, and any other to its end.
const CROWD: usize = 20;

#[derive(Default, Serialize, Deserialize)]
pub struct Contents {
    pub rules: u32,
    /// What each piece of work holds. Later releases may add to it, and change nothing.
    pub lasting: BTreeMap<String, Value>,
    /// How each plays, which stays the same for as long as the rules do.
    pub played: BTreeMap<String, Value>,
    /// Every name that a program or a file may use.
    pub names: BTreeSet<String>,
}

impl Contents {
    pub fn of(set: &Path) -> Self {
        let mut contents = Self { rules: link::RULES, names: names::all(set), ..Self::default() };
        contents.add_built_ins(set);
        for (name, file) in entries(set) {
            if name.ends_with(".link") || name.ends_with(".toml") {
                let (lasting, played) = open(set, &name, &read(&file));
                contents.lasting.insert(name.clone(), lasting);
                contents.played.extend(played.map(|played| (name, played)));
            }
        }
        for command in ["plan plan.json --json", "allocate allocate.json --search best --json"] {
            contents.lasting.insert(command.to_owned(), answer(set, command));
        }
        contents
    }

    /// Links name these, and so depend on every letter of them.
    fn add_built_ins(&mut self, set: &Path) {
        for (name, file) in ["core/games/hunt/presets", "core/games/flags/presets", "core/course/lessons"]
            .map(checkout)
            .iter()
            .flat_map(|own| entries(own))
        {
            let name = name.trim_end_matches(".toml");
            regroup(set, &["check", name]);
            let hash = Summary::hash_text(xxhash_rust::xxh3::xxh3_64(read(&file).as_bytes()));
            self.lasting.insert(name.to_owned(), hash.into());
        }
        for name in CATALOG.revisions().map(ToString::to_string) {
            let run = Run::new(CATALOG.preset(&name).unwrap(), None);
            let tick = if run.cast().agents.len() > CROWD { 150 } else { Tick::MAX };
            self.played.insert(name, moment(run, tick));
        }
    }
}

/// What a file holds, and how it plays if it does.
fn open(set: &Path, name: &str, text: &str) -> (Value, Option<Value>) {
    match Coursework::open(text).expect(name) {
        Some(Coursework::Id { id }) => return (id.into(), None),
        Some(Coursework::Lesson { text }) => return (lesson(&Lesson::read(&text).expect(name)), None),
        Some(Coursework::HandIn { hand_in }) => {
            let lesson = hand_in.id.as_deref().unwrap_or("lesson.toml");
            let row = &answer(set, &format!("grade {lesson} {name} --seed 1 --json"))["rows"][0];
            // That note comes with any later release that changes the rules, and only then.
            let is_of_rules = |note: &&Value| note.as_str().unwrap().contains("earlier rules");
            let (of_rules, notes): (Vec<_>, Vec<_>) =
                row["notes"].as_array().unwrap().iter().partition(is_of_rules);
            assert_eq!(of_rules.len(), usize::from(hand_in.rules < link::RULES), "{name}");
            let lasting = json!({ "hand_in": hand_in, "problem": row["problem"], "notes": notes });
            return (lasting, Some(row["mark"].clone()));
        }
        None => {}
    }
    if let Some(opened) = regroup_lab::experiment::open_experiment(text).expect(name) {
        let rows = regroup(set, &["batch", name]);
        let rows = csv::Reader::from_reader(rows.as_bytes()).into_deserialize::<BTreeMap<String, String>>();
        let hashes = rows.map(|row| row.unwrap()["hash"].clone()).collect();
        return (json!(opened.experiment), Some(hashes));
    }
    let link::Opened { recording, tick, note, hash, .. } = link::open(text).expect(name);
    let lasting = json!({
        "scenario": recording.start.scenario(),
        "seed": recording.seed,
        "commands": recording.commands,
        "tick": tick,
        "note": note,
        "hash": hash.map(Summary::hash_text),
    });
    let run = Run::replay(recording).unwrap_or_else(|problems| panic!("{name}: {problems}"));
    (lasting, Some(moment(run, if hash.is_some() { tick } else { Tick::MAX })))
}

fn lesson(lesson: &Lesson) -> Value {
    let steps = lesson.steps.iter().map(|step| json!([step.name, step.text, step.points]));
    json!({ "title": lesson.title, "version": lesson.version, "steps": Vec::from_iter(steps) })
}

fn moment(mut run: Run, tick: Tick) -> Value {
    run.seek(tick);
    json!({ "ticks": run.tick(), "hash": run.summary().hash })
}
