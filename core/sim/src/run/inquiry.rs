//! Answers to questions about a run. Each plays a copy of a few seconds again, so none changes the run.

use regroup_ai::Tick;
use regroup_ai::roles::Party;

use super::Run;
use super::state::State;
use crate::crews::{Journal, Sitting};
use crate::event::What;
use crate::story::{name, say};
use crate::view::{Answer, Believed, Mail, Phase, Pipeline, Question, Reasoning, TaskStage};
use crate::why::{self, Episode};
use crate::{TICKS_PER_SECOND, ticks};

/// The ticks that a sequence diagram covers.
const MAIL_SPAN: Tick = 3 * TICKS_PER_SECOND;

impl Run {
    /// None if it asks about something that has not happened.
    pub fn why(&self, question: &Question) -> Option<Answer> {
        let past = |tick| (tick <= self.tick()).then(|| self.replayed(tick, tick, None));
        Some(match *question {
            Question::Plan { ref team, ref goal, ref task, tick } => {
                Answer::Plan(self.reasoning((team, goal), task.as_deref(), tick)?)
            }
            Question::Doing { ref agent, tick } => {
                Answer::Doing { agent: agent.clone(), tick, mind: past(tick)?.agent(agent)? }
            }
            Question::Sides { tick, place } => {
                Answer::Sides(why::sides(tick, place, &self.events, &past(tick)?.society)?)
            }
            Question::Silence { ref team, ref agent, tick } => {
                let patience = self.document_at(tick).scenario().teams.get(team)?.silence;
                let mail = self.mail_at(team, tick.min(self.tick()))?;
                let events = &self.events[..self.events.partition_point(|event| event.tick <= tick)];
                let sentence = why::silence(agent, patience, &mail, events);
                Answer::Silence { tick, team: team.clone(), sentence, mail }
            }
        })
    }

    /// A team's options as they are now. None if nobody coordinates it.
    pub fn options(&self, team: &str) -> Option<Pipeline> {
        let State { society, game, tick, .. } = &self.state;
        game.options(society.team_named(team)?, society, *tick)
    }

    /// The world as an agent believes it to be, or the coordinator of a team. None if the team has none.
    pub fn believed(&self, party: &str) -> Option<Believed> {
        let State { society, game, tick, .. } = &self.state;
        let believer = society.party_named(party)?;
        let (scene, beliefs) = game.believed(believer, society, *tick)?;
        let who = match believer {
            Party::Agent(_) => name(party),
            Party::Team(_) => say!["The coordinator of ", name(party)],
        };
        Some(why::believed(who, scene, beliefs))
    }

    /// The latest messages of an agent, or of a whole team. None if it has no part in any teamwork.
    pub fn mail(&self, party: &str) -> Option<Mail> {
        self.mail_at(party, self.tick())
    }

    fn mail_at(&self, party: &str, to: Tick) -> Option<Mail> {
        let society = &self.state.society;
        let cast = self.state.game.correspondents(society.party_named(party)?)?;
        let cast = cast.into_iter().map(|agent| society.name(agent).to_owned()).collect();
        let from = to.saturating_sub(MAIL_SPAN);
        let mut journal = Journal::Mail { party: party.to_owned(), letters: Vec::new() };
        self.replayed(from, to, Some(&mut journal));
        let Journal::Mail { letters, .. } = journal else { return None };
        Some(why::mail(party, cast, letters, (from, to)))
    }

    fn reasoning(&self, about: (&str, &str), task: Option<&str>, tick: Option<Tick>) -> Option<Reasoning> {
        // The end of a plan is not always a decision. Then the answer is how the plan came about.
        let mut moments = self.took_effect(about, task, tick).take(2);
        moments.find_map(|moment| {
            let sittings = self.sittings(about, moment)?;
            Some(Episode::find(about, moment, &sittings, &self.events)?.reasoning(task, tick))
        })
    }

    /// The deliberations about a goal around a tick.
    fn sittings(&self, (team, goal): (&str, &str), tick: Tick) -> Option<Vec<Sitting>> {
        // A decision takes effect when its request is answered, and one refusal may have gone before.
        let settings = self.document_at(tick).scenario().teams.get(team)?;
        let span = 2 * ticks(settings.answer_deadline) + ticks(settings.offer_deadline) + TICKS_PER_SECOND;
        let mut journal =
            Journal::Goal { team: team.to_owned(), goal: goal.to_owned(), sittings: Vec::new() };
        self.replayed(tick.saturating_sub(span), self.tick().min(tick + span), Some(&mut journal));
        if let Journal::Goal { sittings, .. } = journal { Some(sittings) } else { None }
    }

    /// The ticks at which a decision about a goal, or about one task of its plan, has shown. The latest first.
    fn took_effect(
        &self,
        about: (&str, &str),
        task: Option<&str>,
        by: Option<Tick>,
    ) -> impl Iterator<Item = Tick> {
        let now = (by.is_none() && self.is_asking(about, task)).then(|| self.tick());
        let shows = move |what: &What| match (what, task) {
            (What::TaskAssigned { team, goal, task: own, .. }, Some(task)) => {
                (&**team, &**goal) == about && own == task
            }
            (
                What::PlanStarted { team, goal, .. }
                | What::Reconfigured { team, goal, .. }
                | What::PlanFailed { team, goal, .. }
                | What::GoalPostponed { team, goal, .. }
                | What::TaskOffered { team, goal, .. }
                | What::SideTaskStarted { team, goal, .. },
                None,
            ) => (&**team, &**goal) == about,

            _ => false,
        };
        let earlier = self.events.iter().rev().filter(move |event| by.is_none_or(|tick| event.tick <= tick));
        now.into_iter().chain(earlier.filter(move |event| shows(&event.what)).map(|event| event.tick))
    }

    /// Whether the plan, or one of its tasks, waits for a commitment. No event shows that yet.
    fn is_asking(&self, (team, goal): (&str, &str), task: Option<&str>) -> bool {
        let plans =
            self.coordinators().into_iter().filter(|view| view.team == team).flat_map(|view| view.plans);
        plans.filter(|plan| plan.goal_key == goal && plan.phase == Phase::Commit).any(|plan| {
            let is_asked =
                |task| plan.tasks.iter().any(|own| own.name == task && own.stage == TaskStage::Asked);
            plan.version == 1 || task.is_none_or(is_asked)
        })
    }

    /// A copy of the state at `to`. The journal is kept for the ticks after `from`.
    fn replayed(&self, from: Tick, to: Tick, mut journal: Option<&mut Journal>) -> State {
        let mut state = self.snapshots.latest_at(from).clone();
        while state.tick < to {
            let journal = journal.as_deref_mut().filter(|_| state.tick >= from);
            state.step_noting(&self.commands[self.due_at(state.tick)], &mut Vec::new(), journal);
        }
        state
    }
}
