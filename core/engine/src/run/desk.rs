//! A person in a coordinator's seat: what they see, and which of their commands make sense.

use regroup_ai::Tick;

use super::Run;
use crate::command::{Command, Staffing};
use crate::problem::{Problems, hint, quoted};
use crate::view::{Desk, DilemmaView, VacancyView};

impl Run {
    /// None unless a person has taken a coordinator's seat.
    pub fn desk(&self) -> Option<Desk> {
        self.state.team_views()?.desk()
    }

    /// The run as it would go on if the present dilemma were left to ARA.
    pub fn left_to_ara(&self) -> Self {
        let mut run = self.clone();
        run.leave_to_ara();
        run
    }

    /// Whether the present dilemma has been given an answer.
    pub fn is_answered(&self) -> bool {
        self.direction_at(self.tick()).is_some()
    }

    /// Takes back the answer to the present dilemma, and with it all that came later.
    pub fn leave_to_ara(&mut self) {
        self.commands.truncate(self.given_by(self.tick()).len());
        self.withdraw_direction(self.tick());
        self.forget_future();
    }

    /// A dilemma has one answer, so a second replaces the first.
    pub(super) fn withdraw_direction(&mut self, tick: Tick) {
        if let Some(place) = self.direction_at(tick) {
            self.commands.remove(place);
        }
    }

    fn direction_at(&self, tick: Tick) -> Option<usize> {
        self.due_at(tick).rfind(|&place| matches!(self.commands[place].command, Command::Direct(_)))
    }

    pub(super) fn check_seat(&self, team: &str) -> Result<(), Problems> {
        let society = &self.state.society;
        let Some(id) = society.teams().find(|&own| society.team_name(own) == team) else {
            let hint = hint(team, society.teams().map(|own| society.team_name(own)));
            return Err(Problems::one(format!("There is no team called {}.{hint}", quoted(team))));
        };
        match self.state.game.teams().is_some_and(|teams| teams.has_centre(id)) {
            true => Ok(()),
            false => Err(Problems::one(format!("Team {} has no central coordinator.", quoted(team)))),
        }
    }

    pub(super) fn check_direction(&self, staffing: Option<&Staffing>) -> Result<(), Problems> {
        let dilemma = self.desk().and_then(|desk| desk.dilemma);
        let dilemma = dilemma.ok_or_else(|| Problems::one("No failure is waiting for an answer."))?;
        staffing.map_or(Ok(()), |staffing| check_staffing(staffing, &dilemma).map_err(Problems::one))
    }
}

/// A foolish choice is allowed. One that breaks the skeleton's own constraints is not.
fn check_staffing(Staffing { skeleton, seats }: &Staffing, dilemma: &DilemmaView) -> Result<(), String> {
    let Some(course) = dilemma.courses.iter().find(|course| course.skeleton == *skeleton) else {
        let hint = hint(skeleton, dilemma.courses.iter().map(|course| &*course.skeleton));
        return Err(format!("This goal has no skeleton called {}.{hint}", quoted(skeleton)));
    };
    if let Some(obstacle) = &course.obstacle {
        return Err(format!("The skeleton {} cannot be used. {obstacle}.", quoted(skeleton)));
    }
    let agent_of = |task: &str| seats.iter().find(|(own, _)| own == task).map(|(_, agent)| agent);
    for VacancyView { name, same_agent, other_agent, candidates, .. } in &course.tasks {
        let agent = agent_of(name).ok_or_else(|| format!("The task {} needs an agent.", quoted(name)))?;
        let is_shared = |other: &&String| agent_of(other).map(|own| own == agent);
        if candidates.iter().all(|candidate| candidate.agent != *agent) {
            return Err(format!("{} is not available for {}.", quoted(agent), quoted(name)));
        } else if let Some(other) = same_agent.iter().find(|other| is_shared(other) == Some(false)) {
            return Err(format!("The tasks {} and {} need the same agent.", quoted(name), quoted(other)));
        } else if let Some(other) = other_agent.iter().find(|other| is_shared(other) == Some(true)) {
            return Err(format!("The tasks {} and {} need different agents.", quoted(name), quoted(other)));
        }
    }
    Ok(())
}
