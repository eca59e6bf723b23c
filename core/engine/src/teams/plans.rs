//! What the coordinators are doing, for the Plan tab.

use regroup_ai::teamwork::messages::Cue;
use regroup_ai::teamwork::plans::{Assignment, Draft, Ended, GroundCondition, GroundTask, SocialPlan};
use regroup_ai::teamwork::{Coordinator, Progress, Situation, Teamwork, Vocabulary};
use regroup_ai::{AgentId, Tick};

use super::events::{self, main_obstacle};
use super::{Phrasebook, waits};
use crate::event::cause;
use crate::sentence::{Sentence, capitalised, list, name, say, victim};
use crate::time::{TICKS_PER_SECOND, clock, seconds};
use crate::view::{Alternative, Phase, PlanView, TaskStage, TaskView, TeamView};

/// How long a task shows who had it before.
const HANDOVER_SHOWS: Tick = 5 * TICKS_PER_SECOND;

/// One for each coordinated team. Those of a contract net's managers are put together.
pub fn team_views<V: Vocabulary>(teamwork: &Teamwork<V>, words: &impl Phrasebook<V>) -> Vec<TeamView> {
    let team_view = |coordinators: &[Coordinator<V>]| {
        let team = coordinators[0].id().team;
        let viewer = |coordinator| Viewer {
            coordinator,
            situation: words.reason(Coordinator::knowledge(coordinator)),
            words,
        };
        let viewers: Vec<_> = coordinators.iter().map(viewer).collect();
        let mut plans: Vec<PlanView> = viewers.iter().flat_map(Viewer::plans).collect();
        if plans.is_empty() {
            let ended = viewers.iter().filter_map(|viewer| Some((viewer, viewer.coordinator.last_ended()?)));
            plans.extend(ended.max_by_key(|(_, ended)| ended.at).map(|(viewer, ended)| viewer.ended(ended)));
        }
        let mut postponed: Vec<(&V::Goal, Sentence)> = Vec::new();
        for (goal, obstacles) in coordinators.iter().flat_map(Coordinator::postponed) {
            let is_pursued = coordinators.iter().flat_map(Coordinator::plans).any(|plan| plan.goal == *goal);
            if !is_pursued && postponed.iter().all(|(other, _)| *other != goal) {
                let why = main_obstacle(obstacles, words);
                postponed.push((goal, say!["No plan to ", words.goal(goal).phrase, ": ", why, "."]));
            }
        }
        TeamView {
            team: words.society().team_name(team).to_owned(),
            messages: teamwork.messages_sent(team),
            plans,
            side_tasks: viewers.iter().flat_map(Viewer::side_tasks).collect(),
            postponed: postponed.into_iter().map(|(_, sentence)| sentence).collect(),
        }
    };
    teamwork.coordinators().chunk_by(|a, b| a.id().team == b.id().team).map(team_view).collect()
}

struct Viewer<'a, V: Vocabulary, S, W> {
    coordinator: &'a Coordinator<V>,
    situation: S,
    words: &'a W,
}

impl<V: Vocabulary, S: Situation<V>, W: Phrasebook<V>> Viewer<'_, V, S, W> {
    /// A draft is shown in place of the plan that it would succeed.
    fn plans(&self) -> Vec<PlanView> {
        let drafts = || self.coordinator.drafts().iter().filter(|draft| draft.plan.borrow().is_none());
        let is_shown = |plan: &&SocialPlan<V>| {
            plan.borrow().is_none()
                && drafts().all(|draft| draft.succeeds.as_ref().is_none_or(|(id, _)| *id != plan.id))
        };
        let running = self
            .coordinator
            .plans()
            .iter()
            .filter(is_shown)
            .map(|plan| (plan.id.number(), self.running(plan)));
        let mut plans: Vec<_> =
            running.chain(drafts().map(|draft| (draft.plan.id.number(), self.draft(draft)))).collect();
        tiny_sort::stable::sort_by_key(&mut plans, |&(serial, _)| serial);
        plans.into_iter().map(|(_, plan)| plan).collect()
    }

    fn side_tasks(&self) -> impl Iterator<Item = Sentence> {
        let sides = self.coordinator.plans().iter().filter(|plan| plan.borrow().is_some());
        sides.map(|side| {
            say![
                self.names(side.assignments.iter().map(|own| own.agent)),
                " is sent to ",
                self.goal(side),
                "."
            ]
        })
    }

    fn running(&self, plan: &SocialPlan<V>) -> PlanView {
        let late =
            plan.members().into_iter().find(|&agent| self.coordinator.knowledge().reports.is_late(agent));
        let note = match (self.coordinator.trouble(plan, &self.situation), late) {
            (Some(trouble), _) => say!["The plan waits: ", cause(&events::cause(&trouble, self.words)), "."],
            (None, Some(late)) => say![victim(&self.words.name(late)), "’s report is missing."],
            (None, None) => say!["Reports are coming in from ", self.names(plan.members()), "."],
        };
        self.plan(plan, Phase::Monitor, note, |_| false)
    }

    fn draft(&self, draft: &Draft<V>) -> PlanView {
        let is_asked = |own: &Assignment<V>| draft.unanswered.contains(&(own.agent, own.ticket));
        let asked = draft
            .plan
            .members()
            .into_iter()
            .filter(|&member| draft.unanswered.iter().any(|&(own, _)| own == member));
        self.plan(&draft.plan, Phase::Commit, say!["Asking ", self.names(asked), " to commit."], is_asked)
    }

    fn ended(&self, Ended { plan, trouble, .. }: &Ended<V>) -> PlanView {
        let (phase, note) = match trouble {
            Some(trouble) => {
                (Phase::Plan, say!["This plan is off: ", cause(&events::cause(trouble, self.words)), "."])
            }
            None => (Phase::Monitor, say!["This plan has worked, and its team is dissolved."]),
        };
        let mut view = self.plan(plan, phase, note, |_| false);
        for task in view.tasks.iter_mut().filter(|task| task.stage != TaskStage::Done && !task.vacant) {
            (task.stage, task.note, task.progress) = (TaskStage::Waiting, "Called off".to_owned(), None);
            task.wait = None;
        }
        PlanView { ended: true, ..view }
    }

    fn plan(
        &self,
        plan: &SocialPlan<V>,
        phase: Phase,
        note: Sentence,
        is_asked: impl Fn(&Assignment<V>) -> bool,
    ) -> PlanView {
        let alternative = |(skeleton, obstacle): (String, Option<_>)| Alternative {
            skeleton,
            obstacle: obstacle.map(|obstacle| capitalised(&events::obstacle(&obstacle, self.words))),
        };
        let task = |place: usize| self.task(plan, place, is_asked(&plan.assignments[place]));
        let manager = self.coordinator.id().host.map(|host| self.words.name(host));
        PlanView {
            id: format!("{} {}", manager.as_deref().unwrap_or_default(), plan.id.number()),
            goal: capitalised(&self.goal(plan)),
            goal_key: self.words.goal(&plan.goal).key,
            skeleton: plan.skeleton().unwrap_or_default().to_owned(),
            manager,
            version: plan.version,
            phase,
            ended: false,
            note,
            tasks: plan.graph.in_order().into_iter().map(task).collect(),
            alternatives: self
                .coordinator
                .alternatives(plan, &self.situation)
                .into_iter()
                .map(alternative)
                .collect(),
        }
    }

    fn task(&self, plan: &SocialPlan<V>, place: usize, is_asked: bool) -> TaskView {
        let (task, own) = (&plan.graph.tasks[place], &plan.assignments[place]);
        let names = |places: &[usize]| {
            let is_named = |(other, _): &(usize, _)| places.contains(other);
            plan.graph
                .tasks
                .iter()
                .enumerate()
                .filter(is_named)
                .map(|(_, other)| other.name.clone())
                .collect()
        };
        let ward = plan.ward_of(place);
        let (stage, note, progress) = match is_asked {
            true => (TaskStage::Asked, "Asked to commit".to_owned(), None),
            false if own.holder().is_none() => (TaskStage::Waiting, "Left out".to_owned(), None),
            false => self.stage(task, ward, own),
        };
        let replaced =
            own.replaced.filter(|&(_, at)| self.words.now() < at + HANDOVER_SHOWS && !own.is_done());
        let agent = own.holder().map(|agent| self.words.name(agent));
        let clauses = |conditions: &[GroundCondition]| {
            let clause = |own: &GroundCondition| {
                waits::wanted(&own.condition, agent.as_deref().unwrap_or("its agent"))
            };
            conditions.iter().map(clause).collect()
        };
        let watched = task.when.iter().chain(&task.r#while).flat_map(|own| own.tasks.iter().copied());
        TaskView {
            name: task.name.clone(),
            action: self.words.task(&task.task, ward),
            replaced: replaced.map(|(agent, _)| self.words.name(agent)),
            stage,
            note,
            progress,
            after: names(&task.after),
            until: names(&task.until),
            same_agent: names(&task.same_agent),
            other_agent: names(&task.other_agent),
            after_any: names(&task.after_any),
            optional: task.optional,
            when: clauses(&task.when),
            r#while: clauses(&task.r#while),
            watches: names(&Vec::from_iter(watched)),
            wait: waits::of_task(plan, place, self.coordinator, self.words),
            vacant: agent.is_none(),
            agent: agent.unwrap_or_default(),
        }
    }

    fn stage(
        &self,
        task: &GroundTask<V::Task>,
        ward: Option<AgentId>,
        own: &Assignment<V>,
    ) -> (TaskStage, String, Option<f32>) {
        let (known, now) = (self.coordinator.knowledge(), self.words.now());
        let (stage, note) = match (&own.progress, own.cue) {
            (Progress::Done, _) => (TaskStage::Done, format!("Done at {}", clock(own.since))),
            (Progress::Failed(reason), _) => (TaskStage::Trouble, capitalised(&self.words.why_not(reason))),
            _ if self.situation.is_seen_down(own.agent) => (TaskStage::Trouble, "Seen down".to_owned()),
            _ if known.reports.is_late(own.agent) => {
                let quiet = seconds(now - known.reports.last_heard(own.agent).unwrap_or(now));
                (TaskStage::Trouble, format!("No report for {quiet:.1} s"))
            }
            (Progress::Holding, _) => (TaskStage::Holding, "Holding".to_owned()),
            (_, Cue::Wait) => (TaskStage::Waiting, "Waiting".to_owned()),
            (_, Cue::Pause) => (TaskStage::Paused, "Paused".to_owned()),
            (_, Cue::Go) => {
                let left = self.words.metres_left(known, own.agent, &task.task, ward);
                let walked = seconds(now - own.since) * self.words.society().kind(own.agent).speed;
                let note = left
                    .filter(|&left| left >= 1.5)
                    .map_or("Running".to_owned(), |left| format!("Running, {left:.0} m to go"));
                // Time says nothing of how far a person has come.
                let is_played = known.reports.latest(own.agent).is_some_and(|report| report.played);
                let progress = left.filter(|_| !is_played).map(|left| walked / (walked + left + 0.1));
                return (TaskStage::Running, note, progress);
            }
        };
        (stage, note, None)
    }

    fn goal(&self, plan: &SocialPlan<V>) -> String {
        self.words.goal(&plan.goal).phrase
    }

    fn names(&self, agents: impl IntoIterator<Item = AgentId>) -> Sentence {
        list(agents.into_iter().map(|agent| name(&self.words.name(agent))))
    }
}
