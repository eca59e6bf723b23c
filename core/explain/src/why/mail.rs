//! The messages of the last few seconds, for a sequence diagram.

use regroup_ai::Tick;
use regroup_engine::event::{Event, EventKind};
use regroup_engine::sentence::{Sentence, say, victim};
use regroup_engine::time::seconds;
use regroup_engine::view::{Delivery, Letter, LetterKind};

use super::{instant, paragraph};
use crate::answer::Mail;

/// A diagram with more lanes could not be read.
const MOST_PARTIES: usize = 12;

/// `party` is whose messages these are. `cast` is everyone who should have a lane even without any.
pub fn mail(party: &str, cast: Vec<String>, mut letters: Vec<Letter>, (from, to): (Tick, Tick)) -> Mail {
    let count = |delivery| letters.iter().filter(|letter| letter.delivery == delivery).count();
    let mishaps = match (count(Delivery::Lost), count(Delivery::Unheard)) {
        (0, 0) => "none was lost".to_owned(),
        (1, 0) => "1 was lost".to_owned(),
        (lost, 0) => format!("{lost} were lost"),
        (0, unheard) => format!("{unheard} went unheard"),
        (lost, unheard) => format!("{lost} got lost and {unheard} went unheard"),
    };
    let span = seconds(to - from);
    let sentence = match letters.len() {
        0 => say![format!("No message was sent in these {span:.1} s.")],
        sent => say![format!("Of {sent} messages in {span:.1} s, {mishaps}.")],
    };

    let ends = letters.iter().flat_map(|letter| [&letter.from, &letter.to]);
    let mut parties: Vec<String> = ends.chain(&cast).cloned().collect();
    tiny_sort::unstable::sort_by(&mut parties, |a, b| (a != party, a).cmp(&(b != party, b)));
    parties.dedup();
    parties.truncate(MOST_PARTIES);
    letters.retain(|letter| parties.contains(&letter.from) && parties.contains(&letter.to));
    Mail { sentence, from, to, parties, letters }
}

/// What has become of an agent's reports. `events` end with the tick in question.
pub fn silence(agent: &str, patience: f32, mail: &Mail, events: &[Event]) -> Sentence {
    let reports = || mail.letters.iter().filter(|own| own.from == agent && own.kind == LetterKind::Report);
    let heard = reports().rfind(|report| report.delivery == Delivery::Arrived);
    let since = heard.map_or(mail.from, |report| report.sent);
    let lost = reports().filter(|own| own.delivery == Delivery::Lost && own.sent > since).count();
    let fall = events.iter().rev().take_while(|event| event.tick >= since);
    let mut fall = fall.filter(|event| {
        matches!(&event.what, EventKind::Stunned { agent: own, .. } | EventKind::Died { agent: own, .. } if own == agent)
    });
    let cause = match (fall.next(), lost) {
        (Some(event), _) => {
            say![victim(agent), " went down at ", instant(event.tick), ", and cannot report."]
        }
        (None, 0) => say![victim(agent), "’s reports are slow to arrive."],
        (None, 1) => say![victim(agent), "’s last report was lost on the way."],
        (None, _) => say![victim(agent), format!("’s last {lost} reports were lost on the way.")],
    };
    let last = heard.map(|report| say!["The last report arrived at ", instant(report.due), "."]);
    let wait =
        format!("The coordinator cannot tell why, and waits until {patience} s have passed without one.");
    paragraph([cause].into_iter().chain(last).chain([wait.into()]))
}
