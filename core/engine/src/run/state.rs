use regroup_ai::teamwork::consult::Ruling;
use regroup_ai::{TeamId, Tick};

use super::repeats::Told;
use crate::command::{Command, Staffing};
use crate::document::Document;
use crate::encoding::encode;
use crate::event::{Cause, Ending, Event, EventKind};
use crate::game::{Game, Turn};
use crate::limits;
use crate::measures::Tally;
use crate::rng::Rng;
use crate::run::faults::Faults;
use crate::scenario::Change;
use crate::society::{Course, Society};
use crate::teams::Trace;
use crate::transitions::Transitions;

/// What an agent costs in every tick, beside the work that is counted where it is done.
const STEPS_AN_AGENT: u64 = 400;

/// The world at one tick. A clone is a snapshot.
#[derive(Clone)]
pub struct State {
    pub tick: Tick,
    pub society: Society,
    pub game: Box<dyn Game>,
    pub verdict: Option<(Option<TeamId>, Ending)>,
    pub transitions: Transitions,
    pub(super) faults: Faults,
    pub tally: Tally,
    told: Told,
    rng: Rng,
    /// The steps that all its ticks have taken.
    pub work: u64,
    /// How many events they have had.
    events: usize,
}

/// A command that has been checked.
#[derive(Clone)]
pub struct Entry {
    /// It was given at this tick, and takes effect in the step to the next.
    pub tick: Tick,
    pub command: Command,
    /// The scenario as the command leaves it.
    pub document: Document,
}

impl State {
    pub fn new(document: &Document, seed: u32) -> Self {
        let society = Society::new(document.scenario().clone());
        let mut rng = Rng::new(seed);
        let game = (document.game().start)(&society, &mut rng);
        Self {
            tick: 0,
            society,
            game,
            verdict: None,
            faults: Faults::default(),
            tally: Tally::default(),
            transitions: Transitions::default(),
            told: Told::default(),
            rng,
            work: 0,
            events: 0,
        }
    }

    pub fn step(&mut self, commands: &[Entry], events: &mut Vec<Event>) {
        self.step_noting(commands, events, None);
    }

    pub fn step_noting(&mut self, commands: &[Entry], events: &mut Vec<Event>, trace: Option<&mut Trace>) {
        self.tick += 1;
        let reading = self.society.meter.reading();
        self.society.meter.charge(self.society.agents().count(), STEPS_AN_AGENT);
        let (first_event, before) = (events.len(), self.society.scenario.clone());
        let turn =
            &mut Turn { now: self.tick, society: &mut self.society, rng: &mut self.rng, events, trace };
        for entry in commands {
            obey(entry, &mut *self.game, &mut self.faults, turn);
        }
        if !commands.is_empty() {
            self.transitions.adopt(&before, &turn.society.scenario);
        }
        self.game.step(turn);
        self.told.drop_repeats(turn.events, first_event);
        self.faults.drop_spent(&*self.game, turn);
        if !turn.society.scenario.transitions.is_empty() {
            self.transitions.apply(&*self.game, first_event, turn);
        }
        if std::mem::take(&mut turn.society.roles_have_changed) {
            self.game.regroup(turn);
        }
        if let Some(player) = &mut turn.society.player {
            (player.act, player.order) = (None, None);
        }
        self.tally.follow(&*self.game, turn.society, self.tick);
        self.work += turn.society.meter.reading() - reading;
        self.events += turn.events[first_event..].iter().map(|event| room_for(&event.what)).sum::<usize>();
        let is_full = self.events >= limits::EVENTS;
        if is_full {
            turn.emit(EventKind::RecordFull);
        }
        let time_is_up = is_full || self.tick >= crate::time::ticks(turn.society.scenario.time_limit);
        self.verdict = self.game.verdict(turn.society, time_is_up);
        if let Some((winner, ending)) = self.verdict {
            let winner = winner.map(|team| turn.society.team_name(team).to_owned());
            turn.emit(EventKind::GameOver { winner, ending });
        }
    }

    /// The scenario's text is left out, so that a comment or a title changes no hash.
    pub fn hash(&self) -> u64 {
        let shared = encode(&(self.tick, &self.society, &self.transitions, &self.rng));
        xxhash_rust::xxh3::xxh3_64(&[shared, self.game.encode()].concat())
    }
}

/// In ordinary events. Only a cause that spells out a rule's conditions can be much longer.
fn room_for(what: &EventKind) -> usize {
    match what {
        EventKind::RoleGained { cause: Cause::Rule { because, .. }, .. }
        | EventKind::RoleLost { cause: Cause::Rule { because, .. }, .. } => 1 + because.len() / 200,
        _ => 1,
    }
}

fn obey(entry: &Entry, game: &mut dyn Game, faults: &mut Faults, turn: &mut Turn) {
    let named = |name: &str| turn.society.agent_named(name).filter(|&agent| turn.society.is_present(agent));
    let agent = entry.command.agent().and_then(named);
    match (&entry.command, agent, &mut turn.society.player) {
        (Command::Steer(heading), _, Some(player)) => {
            player.course = heading.map_or(Course::Stay, Course::Along)
        }
        (Command::GoTo(place), _, Some(player)) => player.course = Course::To(place.point()),
        (Command::Approach(_), Some(agent), Some(player)) => player.course = Course::Toward(agent),
        (Command::Act(aim), _, Some(player)) => player.act = Some(*aim),
        (Command::Order(_), about, Some(player)) => player.order = about,
        (&Command::Answer(accepts), _, Some(player)) => {
            game.teams_mut().into_iter().for_each(|teams| teams.answer(player.agent, accepts))
        }
        (Command::Stun(_), Some(agent), _) => game.set_down(agent, true, turn),
        (Command::Revive(_), Some(agent), _) => game.set_down(agent, false, turn),
        (Command::TakeOver(name), agent, _) if name.is_some() == agent.is_some() => {
            turn.society.hand_to_player(agent);
            turn.emit(EventKind::TakenOver { agent: name.clone() });
        }
        (Command::Inject(fault), ..) => faults.set(fault, true, game, turn),
        (Command::Lift(fault), ..) => faults.set(fault, false, game, turn),
        (Command::Coordinate(team), ..) => take_seat(team.as_deref(), game, turn),
        (Command::Direct(staffing), ..) => direct(staffing.as_ref(), game, turn),
        (Command::Edit(changes), ..) => {
            let keys = changes.iter().map(Change::key).collect();
            turn.emit(EventKind::Edited { keys, parts: entry.document.parts_of(changes) });
            for change in turn.society.adopt(entry.document.scenario().clone()) {
                turn.emit(change);
            }
            game.adopt(turn);
        }
        // Input while nobody is played, or about an agent who has been removed.
        _ => {}
    }
}

fn take_seat(name: Option<&str>, game: &mut dyn Game, turn: &mut Turn) {
    let Some(teams) = game.teams_mut() else { return };
    let is_named = |&team: &TeamId| Some(turn.society.team_name(team)) == name && teams.has_centre(team);
    let team = turn.society.teams().find(is_named);
    teams.consult(team);
    turn.emit(EventKind::SeatTaken { team: team.and(name).map(str::to_owned) });
}

fn direct(staffing: Option<&Staffing>, game: &mut dyn Game, turn: &mut Turn) {
    let Some(teams) = game.teams_mut() else { return };
    let seats = || staffing.iter().flat_map(|own| &own.seats);
    let picks = seats().filter_map(|(task, agent)| Some((task.clone(), turn.society.agent_named(agent)?)));
    teams.rule(staffing.map_or(Ruling::Postpone, |own| Ruling::Staff(own.skeleton.clone(), picks.collect())));
    let mut members: Vec<String> = seats().map(|(_, agent)| agent.clone()).collect();
    tiny_sort::unstable::sort(&mut members);
    members.dedup();
    turn.emit(EventKind::Directed { plan: staffing.map(|own| own.skeleton.clone()), members });
}
