//! The Reasoner: what follows from a coordinator's beliefs, such as "robbed" and "guarded".

use std::rc::Rc;

use glam::Vec2;
use regroup_ai::teamwork::Knowledge;
use regroup_ai::{AgentId, TeamId, Tick};
use regroup_engine::society::{OPPOSING, Society};
use regroup_engine::time::TICKS_PER_SECOND;

use super::arena::Arena;
use super::nature::Nature;
use super::sighting::{Pose, Sighting, Subject};
use super::vocabulary::{Tactics, Target};
use super::words::{ActionKind, State};
use super::world::{Flag, FlagId, FlagState};
use crate::setup::FlagsSetup;

/// Ticks for which an opponent is taken to be where it was last seen.
const MEMORY: Tick = 2 * TICKS_PER_SECOND;
/// A shooter guards a base from within this many of its radii.
pub const GUARD_RADII: f32 = 2.5;

/// The game as a coordinator believes it to be. Beside its knowledge it has only what the scenario says.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub knowledge: &'a Knowledge<Tactics>,
    pub society: &'a Society,
    pub arena: &'a Arena,
    pub natures: &'a [Rc<Nature>],
}

impl<'a> Picture<'a> {
    pub fn team(self) -> TeamId {
        self.knowledge.team
    }

    pub fn nature(self, agent: AgentId) -> &'a Nature {
        &self.natures[agent.index()]
    }

    /// None if it is down, or was never seen.
    pub fn pose(self, agent: AgentId) -> Option<Pose> {
        let Sighting::Agent(_, pose) = self.about(Subject::Agent(agent))? else { return None };
        *pose
    }

    pub fn is_seen_down(self, agent: AgentId) -> bool {
        matches!(self.about(Subject::Agent(agent)), Some(Sighting::Agent(_, None)))
    }

    pub fn is_down(self, agent: AgentId) -> bool {
        self.is_seen_down(agent) || self.knowledge.reports.is_silent(agent)
    }

    /// The agents who were seen on their feet a moment ago.
    pub fn agents(self) -> impl Iterator<Item = (AgentId, Pose)> {
        self.society.meter.charge(self.knowledge.beliefs.len(), 5);
        self.knowledge.beliefs.iter().filter_map(move |belief| match belief.what {
            Sighting::Agent(agent, Some(pose)) if belief.at + MEMORY > self.knowledge.now => {
                Some((agent, pose))
            }
            _ => None,
        })
    }

    pub fn opponents(self) -> impl Iterator<Item = (AgentId, Pose)> {
        self.agents().filter(move |&(agent, _)| self.society.holds(self.team(), OPPOSING, agent))
    }

    /// The flag that an agent carries.
    pub fn load(self, agent: AgentId) -> Option<Flag> {
        self.flag(self.pose(agent)?.flag?)
    }

    /// The flags that stand in a team's base, or last stood there.
    pub fn flags_from(self, base: TeamId) -> impl Iterator<Item = Flag> {
        self.society.meter.charge(FlagsSetup::of(&self.society.scenario).flags_per_base as usize, 6);
        // The flags come first among the beliefs.
        let flags = self.knowledge.beliefs.iter().map_while(|belief| match belief.what {
            Sighting::Flag(_, flag) => Some(flag),
            _ => None,
        });
        flags.flatten().filter(move |flag| flag.from == base)
    }

    /// Those of them that are there to be picked up.
    pub fn loot(self, base: TeamId) -> impl Iterator<Item = Flag> {
        self.flags_from(base).filter(move |flag| match flag.state {
            FlagState::Standing => base != self.team(),
            FlagState::Dropped => true,
            FlagState::Carried(_) => false,
        })
    }

    /// Those that a teammate is bringing home.
    pub fn in_hand(self, base: TeamId) -> impl Iterator<Item = Flag> {
        self.flags_from(base).filter(move |flag| {
            matches!(flag.state, FlagState::Carried(by) if self.society.team_of(by) == self.team())
        })
    }

    /// How many flags stand in a team's base.
    pub fn score(self, base: TeamId) -> u32 {
        self.flags_from(base).filter(|flag| flag.state == FlagState::Standing).count() as u32
    }

    /// How many flags the team has brought home from a base so far.
    pub fn haul(self, from: TeamId) -> u32 {
        match self.about(Subject::Haul { by: self.team(), from }) {
            Some(&Sighting::Haul { flags, .. }) => flags,
            _ => 0,
        }
    }

    /// Of the opponents with a flag from a base, the nearest to it.
    pub fn thief(self, base: TeamId) -> Option<AgentId> {
        let is_thief = |agent| self.load(agent).is_some_and(|flag| flag.from == base);
        self.nearest_opponent(base, f32::INFINITY, is_thief)
    }

    /// Of the opponents near a base who can shoot, the nearest.
    pub fn guard(self, base: TeamId) -> Option<AgentId> {
        let shoots = |agent| self.nature(agent).can(ActionKind::Shoot);
        self.nearest_opponent(base, GUARD_RADII * self.arena.base_radius, shoots)
    }

    pub fn place(self, target: Target) -> Option<Vec2> {
        match target {
            Target::Base(team) => self.arena.base_of(team),
            Target::Agent(agent) => self.pose(agent).map(|pose| pose.at),
        }
    }

    pub fn is(self, state: State, subject: Target) -> bool {
        let is_one_short = |team| self.score(team) + 1 >= FlagsSetup::of(&self.society.scenario).flags_to_win;
        match (state, subject) {
            (State::Ours, Target::Base(base)) => base == self.team(),
            (State::Ours, Target::Agent(agent)) => self.society.team_of(agent) == self.team(),
            (State::Dropped, Target::Base(base)) => {
                self.flags_from(base).any(|flag| flag.state == FlagState::Dropped)
            }
            (State::Robbed, Target::Base(base)) => self.thief(base).is_some(),
            (State::Guarded, Target::Base(base)) => self.guard(base).is_some(),
            (State::Leading, Target::Base(base)) => is_one_short(base),
            (State::Leading, Target::Agent(agent)) => is_one_short(self.society.team_of(agent)),
            (State::Ahead, Target::Base(base)) => self.arena.is_ahead(base, |team| self.score(team)),
            (State::Ahead, Target::Agent(agent)) => self.is(state, Target::Base(self.society.team_of(agent))),
            (State::MatchPoint, _) => is_one_short(self.team()),
            (State::Carrying, Target::Agent(agent)) => self.load(agent).is_some(),
            (State::Down, Target::Agent(agent)) => self.is_down(agent),
            (State::Committed, Target::Agent(agent)) => {
                self.knowledge.reports.latest(agent).is_some_and(|report| report.committed_to.is_some())
            }
            (State::Dropped | State::Robbed | State::Guarded, Target::Agent(_))
            | (State::Carrying | State::Down | State::Committed, Target::Base(_)) => false,
        }
    }

    fn nearest_opponent(
        self,
        base: TeamId,
        within: f32,
        counts: impl Fn(AgentId) -> bool,
    ) -> Option<AgentId> {
        let middle = self.arena.base_of(base)?;
        let opponents = self.opponents().map(|(agent, pose)| (pose.at.distance(middle), agent));
        super::nearest(opponents.filter(|&(distance, agent)| distance <= within && counts(agent)))
    }

    fn flag(self, id: FlagId) -> Option<Flag> {
        let Sighting::Flag(_, flag) = self.about(Subject::Flag(id))? else { return None };
        *flag
    }

    fn about(self, subject: Subject) -> Option<&'a Sighting> {
        self.knowledge.beliefs.about(&subject).map(|belief| &belief.what)
    }
}
