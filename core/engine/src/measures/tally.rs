//! The measures that no event tells. They are summed as a run goes, from a survey five times a second.

use regroup_ai::{AgentId, TeamId, Tick};

use crate::game::Game;
use crate::society::Society;
use crate::survey::{Activity, Errand, dispersion};

const TICKS_PER_SURVEY: Tick = 6;

/// Part of a snapshot, but not of the state hash: nothing in a game reads it.
#[derive(Clone, Default)]
pub struct Tally {
    pub dispersion: Mean,
    pub idle: Mean,
    pub duplicated: Mean,
    pub detour: Mean,
    pub losses: u32,
    pub recovery_time: Mean,
    /// Each agent's at the last survey.
    errands: Vec<Option<Errand>>,
    /// The errands that have been lost and not taken up again, each with the tick of the loss.
    orphans: Vec<(Job, Tick)>,
}

/// In one survey. Of a throng on a large map, only some are judged.
const STEPS_FOR_DETOURS: u64 = 10_000_000;

/// A team's errand.
type Job = (TeamId, Errand);

#[derive(Clone, Copy, Default)]
pub struct Mean {
    sum: f64,
    pub count: u32,
}

impl Tally {
    /// Looks at the game after a step.
    pub fn follow(&mut self, game: &dyn Game, society: &Society, now: Tick) {
        if !now.is_multiple_of(TICKS_PER_SURVEY) {
            return;
        }
        let survey = game.survey(society);
        self.errands.resize(society.agents().count(), None);
        if let Some(metres) = dispersion(&survey) {
            self.dispersion.add(metres);
        }
        for activity in survey.iter().filter(|activity| activity.at.is_some()) {
            self.idle.add_share(!activity.is_busy);
        }

        let mut jobs: Vec<(Job, AgentId)> =
            survey.iter().filter_map(|own| Some(((own.team, own.errand?), own.agent))).collect();
        tiny_sort::unstable::sort(&mut jobs);
        let allowance = society.meter.allow(STEPS_FOR_DETOURS);
        let metres =
            |agent, errand| (!allowance.is_spent()).then(|| game.metres_to(agent, errand, society))?;
        for hands in jobs.chunk_by(|a, b| a.0 == b.0) {
            (0..hands.len()).for_each(|place| self.duplicated.add_share(place > 0));
            self.note_detours(hands, &survey, &metres);
        }
        self.note_losses(&survey, now);
        self.orphans.retain(|&(job, since)| {
            let is_taken_up = jobs.binary_search_by_key(&job, |&(job, _)| job).is_ok();
            if is_taken_up {
                self.recovery_time.add(crate::time::seconds(now - since));
            }
            !is_taken_up
        });
    }

    /// `hands` are all who are on one errand. Those who have only just set out are judged.
    fn note_detours(
        &mut self,
        hands: &[(Job, AgentId)],
        survey: &[Activity],
        metres: &dyn Fn(AgentId, Errand) -> Option<f32>,
    ) {
        let (team, errand) = hands[0].0;
        let is_free = |own: &&Activity| {
            own.team == team && own.at.is_some() && own.errand.is_none_or(|own| own == errand)
        };
        let mut nearest = None;
        for &(_, agent) in hands.iter().filter(|(_, agent)| self.errands[agent.index()] != Some(errand)) {
            let Some(own) = metres(agent, errand) else { continue };
            let others = survey.iter().filter(is_free).filter_map(|other| metres(other.agent, errand));
            self.detour.add(own - *nearest.get_or_insert_with(|| others.fold(own, f32::min)));
        }
    }

    fn note_losses(&mut self, survey: &[Activity], now: Tick) {
        for activity in survey {
            let before = std::mem::replace(&mut self.errands[activity.agent.index()], activity.errand);
            if let (Some(errand), None) = (before, activity.at) {
                self.losses += 1;
                self.orphans.push(((activity.team, errand), now));
            }
        }
    }
}

impl Mean {
    pub fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / f64::from(self.count))
    }

    fn add(&mut self, value: f32) {
        self.sum += f64::from(value);
        self.count += 1;
    }

    /// So that the mean is a percentage.
    fn add_share(&mut self, counts: bool) {
        self.add(if counts { 100.0 } else { 0.0 });
    }
}
