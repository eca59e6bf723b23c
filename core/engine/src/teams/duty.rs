//! What the team asks of the person who plays one of its members.

use regroup_ai::Tick;
use regroup_ai::teamwork::messages::{Cue, Offer, Order};
use regroup_ai::teamwork::{Coordinator, Presence, Teamwork, Vocabulary};

use super::{Phrasebook, teams_of};
use crate::event::{Cause, Event, EventKind};
use crate::sentence::{list, name, say, term};
use crate::time::TICKS_PER_SECOND;
use crate::view::{Countdown, Duty, DutyStage};

/// How long a person is told why they have no task.
const DISMISSAL_SHOWS: Tick = 10 * TICKS_PER_SECOND;

/// None unless the person plays a member of a coordinated team.
pub fn duty<V: Vocabulary>(teamwork: &Teamwork<V>, words: &impl Phrasebook<V>) -> Option<Duty> {
    let agent = words.society().player?.agent;
    teams_of(agent, teamwork).next()?;
    let member = teamwork.member(agent);
    let coordinator = teamwork.coordinators().iter().find(|own| Some(own.id()) == member.coordinator());
    let asked = coordinator.and_then(|coordinator| match member.offer() {
        Some(offer) => offered(offer, coordinator, words),
        None => Some(ordered(member.task().or_else(|| member.unfinished().next())?, coordinator, words)),
    });
    asked.or(Some(Duty::free(match member.presence() {
        Presence::Down => say!["You are down, and your team cannot hear you."],
        _ if member.report().willing => say!["You have no task, and are first in line for the next."],
        _ => say!["You did not say yes, so your team leaves you in peace for a while."],
    })))
}

/// What to tell a person who has just lost their task by dawdling.
pub fn dismissal(player: &str, events: &[Event], now: Tick) -> Option<Duty> {
    let mut recent = events.iter().rev().take_while(|event| now < event.tick + DISMISSAL_SHOWS);
    recent.find_map(|event| {
        let (cause, handovers) = match &event.what {
            EventKind::Reconfigured { cause, handovers, .. } => (cause, &handovers[..]),
            EventKind::PlanFailed { cause, .. } => (cause, &[][..]),
            _ => return None,
        };
        let Cause::Dawdling { agent, task } = cause else { return None };
        let outcome = match handovers.iter().find(|handover| handover.task == *task) {
            Some(handover) => say![name(&handover.to), " has replaced you"],
            None => say!["the plan is off"],
        };
        let sentence = say!["You were getting nowhere with ", term(task), ", so ", outcome, "."];
        (agent == player).then(|| Duty { stage: DutyStage::Replaced, ..Duty::free(sentence) })
    })
}

fn offered<V: Vocabulary>(
    offer: &Offer<V>,
    coordinator: &Coordinator<V>,
    words: &impl Phrasebook<V>,
) -> Option<Duty> {
    let first = offer.orders.first()?;
    let tasks = list(offer.orders.iter().map(|order| say![words.task(&order.task, order.ward)]));
    let purpose = first.name.as_ref().map(|_| format!("The plan is to {}. ", words.goal(&first.goal).phrase));
    Some(Duty {
        stage: DutyStage::Offered,
        sentence: say![purpose.unwrap_or_default(), "Will you ", tasks, "?"],
        countdown: Some(Countdown {
            left: offer.until.saturating_sub(words.now()),
            of: coordinator.settings().offer_deadline,
        }),
        place: words.place(coordinator.knowledge(), &first.task, first.ward),
    })
}

fn ordered<V: Vocabulary>(
    order: &Order<V>,
    coordinator: &Coordinator<V>,
    words: &impl Phrasebook<V>,
) -> Duty {
    let task = words.task(&order.task, order.ward);
    let (stage, sentence) = match order.cue {
        Cue::Go if order.held => (DutyStage::Working, say!["Your task: ", task, ", and keep it up."]),
        Cue::Go => (DutyStage::Working, say!["Your task: ", task, "."]),
        _ if order.awaits_condition => {
            (DutyStage::Waiting, say!["Your task, once you get the word: ", task, "."])
        }
        Cue::Wait | Cue::Pause => {
            (DutyStage::Waiting, say!["Your task, once the others are ready: ", task, "."])
        }
    };
    let mut assignments = coordinator.plans().iter().flat_map(|plan| &plan.assignments);
    let idle = assignments.find(|own| own.ticket == order.ticket).and_then(|own| own.idle_for(words.now()));
    let patience = coordinator.settings().dawdling;
    Duty {
        stage,
        sentence,
        // A pause to look around is no cause for a warning.
        countdown: idle
            .filter(|&idle| idle >= patience / 3)
            .map(|idle| Countdown { left: patience.saturating_sub(idle), of: patience }),
        place: words.place(coordinator.knowledge(), &order.task, order.ward),
    }
}
