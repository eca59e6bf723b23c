//! Beliefs beside the truth. A game says how each thing looks in both, and this finds where they part.

use glam::Vec2;
use regroup_ai::teamwork::beliefs::Belief;
use regroup_ai::{AgentId, Tick};

use crate::sentence::{Sentence, agree, list, name, paragraph, say};
use crate::society::Society;
use crate::view::{BeliefView, Believed, Scene};

/// How many things a sentence names.
const NAMED: usize = 3;

/// How one thing stands.
#[derive(Default)]
pub struct Look {
    /// Such as "down" or "shut". Empty if there is nothing to remark on.
    pub state: String,
    /// What is really known, if the state is only a guess from that.
    pub guessed_from: Option<&'static str>,
    /// With words such as "in the gallery".
    pub place: Option<(Vec2, String)>,
}

/// Compares things that are in one game.
pub struct Comparison<'a> {
    pub society: &'a Society,
    /// Metres by which a believed place may be off, since word of anything that moves is always a little old.
    pub leeway: f32,
}

impl Comparison<'_> {
    pub fn of_agent<O>(&self, agent: AgentId, held: Option<(Look, &Belief<O>)>, truth: Look) -> BeliefView {
        BeliefView { agent: Some(agent), ..self.of(self.society.name(agent).to_owned(), held, truth) }
    }

    pub fn of<O>(&self, about: String, held: Option<(Look, &Belief<O>)>, truth: Look) -> BeliefView {
        let witness = |belief: &Belief<O>| Some((self.society.name(belief.source?).to_owned(), belief.at));
        let (look, witness): (Option<Look>, Option<(String, Tick)>) =
            held.map_or((None, None), |(look, belief)| (Some(look), witness(belief)));
        let places @ [thought, actual] = [look.as_ref().and_then(Look::at), truth.at()];
        let gap = thought.zip(actual).map(|(a, b)| a.distance(b)).filter(|&gap| gap > self.leeway);
        let error = match (&look, gap) {
            (Some(look), Some(gap)) if look.words() == truth.words() => {
                Some(format!("{gap:.0} m from there"))
            }
            (Some(look), None) if look.state == truth.state => None,
            _ => Some(truth.words()),
        };
        BeliefView {
            about,
            believed: look.as_ref().map(Look::words),
            witness,
            truth: error,
            agent: None,
            places,
        }
    }
}

impl Look {
    pub fn of(state: impl Into<String>) -> Self {
        Self { state: state.into(), ..Self::default() }
    }

    fn at(&self) -> Option<Vec2> {
        self.place.as_ref().map(|&(at, _)| at)
    }

    fn words(&self) -> String {
        let guess = self.guessed_from.map(|known| format!("{known}, so perhaps {}", self.state));
        let parts = [guess.as_ref().or(Some(&self.state)), self.place.as_ref().map(|(_, words)| words)];
        parts.into_iter().flatten().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join(", ")
    }
}

/// `who` is the believer, as the subject of a sentence.
pub fn believed(who: Sentence, scene: Scene, mut beliefs: Vec<BeliefView>) -> Believed {
    tiny_sort::stable::sort_by_key(&mut beliefs, |belief| {
        (belief.truth.is_none(), belief.believed.is_none())
    });
    let about = |is_held: bool| {
        let off = beliefs.iter().filter(|own| own.truth.is_some() && own.believed.is_some() == is_held);
        off.map(|own| if own.agent.is_some() { name(&own.about) } else { say![&own.about] }).collect()
    };
    let (wrong, unknown): (Vec<Sentence>, Vec<Sentence>) = (about(true), about(false));
    let verdict = match wrong.is_empty() {
        true => say![who, " believes nothing that is out of date."],
        false => say![who, " is out of date about ", some(wrong), "."],
    };
    let gaps = (!unknown.is_empty()).then(|| say!["There is no word of ", some(unknown), "."]);
    Believed { scene, sentence: paragraph([verdict].into_iter().chain(gaps)), beliefs }
}

fn some(mut things: Vec<Sentence>) -> Sentence {
    let rest = things.split_off(things.len().min(NAMED));
    things.extend(
        (!rest.is_empty()).then(|| format!("{} {}", rest.len(), agree(&rest, "other", "others")).into()),
    );
    list(things)
}
