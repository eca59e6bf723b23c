//! Something that happens in a game: an event, or a state in the scenario's words for *who* and *when*.

use std::sync::LazyLock;

use regroup_ai::Tick;
use regroup_catalog::CATALOG;
use regroup_engine::document::fields::Fields;
use regroup_engine::event::{Cause, Event};
use regroup_engine::run::Run;
use regroup_engine::schema::{Names, spelling};
use regroup_engine::time::TICKS_PER_SECOND;
use serde_json::Value as Json;

use super::vocabulary::{Vocabulary, borrowed};
use super::{Bound, bound};

/// An event of each kind, which shows its fields.
static BLANKS: LazyLock<Vec<Json>> =
    LazyLock::new(|| as_json(&CATALOG.events().map(|what| Event { tick: 0, what }).collect::<Vec<_>>()));

pub enum Pattern {
    Events(Events),
    State(State),
}

pub struct Events {
    /// With `event` among them.
    fields: Vec<(String, Json)>,
    /// In seconds.
    after: Option<f64>,
    before: Option<f64>,
    pub count: Bound,
}

/// Someone meets some conditions, at some moment.
#[derive(PartialEq)]
pub struct State {
    each: String,
    when: Vec<String>,
    /// The holder of the role that `each` names.
    team: Option<String>,
}

impl Pattern {
    pub fn read(own: &Fields, words: &Vocabulary) -> Self {
        if own.has("each") || own.has("when") {
            Self::State(State::read(own, words))
        } else {
            Self::Events(Events::read(own, words))
        }
    }
}

impl Events {
    fn read(own: &Fields, words: &Vocabulary) -> Self {
        let kinds: Vec<_> = BLANKS.iter().filter_map(|blank| blank["event"].as_str()).collect();
        let kind = own.word(own.need("event"), "event", &kinds);
        let blank = BLANKS.iter().find(|blank| blank["event"].as_str() == kind.as_deref());
        if blank.is_none() {
            own.pass_over_rest();
        }
        let agents = borrowed(&words.agents);
        let field = |key: &String| {
            let value = match key.as_str() {
                "tick" | "handovers" => return None,
                "team" => own.word(key, "team", &words.teams)?.into(),
                "agent" => own.word(key, "agent", &agents)?.into(),
                "who" | "toward" | "by" => {
                    own.word(key, "team or agent", &[&words.teams[..], &agents].concat())?.into()
                }
                "plan" => own.word(key, "plan", &words.plans)?.into(),
                // One that the coordinator has copied or added has a space in its name, as "hold 2" does.
                "task" if !own.text(key)?.contains(' ') => own.word(key, "task", &words.tasks)?.into(),
                "cause" => own.word(key, "cause", Cause::KINDS)?.into(),
                _ => bound::json(own.value(key)?),
            };
            Some((key.clone(), value))
        };
        let keys = blank.and_then(Json::as_object).into_iter().flat_map(|blank| blank.keys());
        let mut count = Bound::range(own);
        if count.at_most.is_none() {
            count.at_least.get_or_insert(1.0);
        }
        let [after, before] = ["after", "before"].map(|key| own.number(key, 0.0..=3600.0));
        Self { fields: keys.filter_map(field).collect(), after, before, count }
    }

    pub fn ticks_in(&self, events: &[Json]) -> Vec<Tick> {
        let has = |event: &Json, (key, wanted): &(String, Json)| {
            let value = event[key].get("kind").unwrap_or(&event[key]);
            bound::contains(value, wanted) || bound::is_same(value, wanted)
        };
        let matches = |event: &&Json| {
            let seconds = event["tick"].as_f64().unwrap_or_default() / f64::from(TICKS_PER_SECOND);
            self.after.is_none_or(|after| seconds >= after)
                && self.before.is_none_or(|before| seconds <= before)
                && self.fields.iter().all(|field| has(event, field))
        };
        events
            .iter()
            .filter(matches)
            .map(|event| event["tick"].as_u64().unwrap_or_default() as Tick)
            .collect()
    }
}

impl State {
    fn read(own: &Fields, words: &Vocabulary) -> Self {
        let (mut each, mut when) =
            (own.text("each").unwrap_or_else(|| "anyone".to_owned()), own.texts(own.need("when")));
        spelling::phrase(Names::WhichAgents, &mut each);
        when.iter_mut().for_each(|condition| spelling::phrase(Names::Condition, condition));
        let mistakes = words.start.map(|start| start.check_words(&each, &when));
        mistakes.into_iter().flatten().for_each(|mistake| own.add(mistake));
        if each.trim_start().starts_with("role ") && !own.has("team") {
            own.fault(&["each"], "Say which team holds this role, as in team = \"crew\".");
        }
        Self { each, when, team: own.word("team", "team", &words.teams) }
    }

    pub fn holds(&self, run: &Run) -> bool {
        run.anyone_meets(&self.each, &self.when, self.team.as_deref())
    }
}

/// As `regroup run --events` prints them.
pub fn as_json(events: &[Event]) -> Vec<Json> {
    // By way of text, because the module holds the code that writes that already.
    match serde_json::to_string(events).and_then(|text| text.parse()) {
        Ok(Json::Array(events)) => events,
        _ => unreachable!("events are plain data"),
    }
}
