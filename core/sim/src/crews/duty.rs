use regroup_ai::teamwork::{Cue, Order, Teamwork, Vocabulary};

use super::Phrasebook;
use crate::story::{goal_phrase, list, say};
use crate::view::Duty;

/// What the team asks of the person, if anything.
pub fn duty<V: Vocabulary>(teamwork: &Teamwork<V>, words: &impl Phrasebook<V>) -> Option<Duty> {
    let member = teamwork.member(words.society().player?.agent);
    let task = |order: &Order<V>| words.task(&order.task, order.ward);
    if let Some(offer) = member.offer() {
        let (first, tasks) =
            (offer.orders.first()?, list(offer.orders.iter().map(|order| say![task(order)])));
        let purpose = first
            .name
            .as_ref()
            .map(|_| format!("The plan is to {}. ", goal_phrase(&words.goal(&first.goal))));
        let sentence = say![purpose.unwrap_or_default(), "Will you ", tasks, "?"];
        return Some(Duty { sentence, ticks_to_answer: Some(offer.until.saturating_sub(words.now())) });
    }
    let order = member.task().or_else(|| member.unfinished().next())?;
    let sentence = match order.cue {
        Cue::Go if order.held => say!["Your task: ", task(order), ", and keep it up."],
        Cue::Go => say!["Your task: ", task(order), "."],
        Cue::Wait | Cue::Pause => say!["Your task, once the others are ready: ", task(order), "."],
    };
    Some(Duty { sentence, ticks_to_answer: None })
}
