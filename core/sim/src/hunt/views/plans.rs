use regroup_ai::teamwork::{Assignment, Cue, Draft, Progress, SocialPlan, Trouble};
use regroup_ai::{AgentId, Tick};

use crate::hunt::crew::Crew;
use crate::hunt::setting::Setting;
use crate::hunt::situation::Council;
use crate::hunt::vocabulary::{Deed, Heist, Target, Task};
use crate::story::{Sentence, cause, clock, goal_phrase, list, name, say, victim};
use crate::view::{Alternative, Phase, PlanView, TaskStage, TaskView, TeamView};
use crate::{TICKS_PER_SECOND, seconds};

/// How long a task shows who had it before.
const HANDOVER_SHOWS: Tick = 5 * TICKS_PER_SECOND;

impl Crew {
    pub fn view(&self, setting: Setting) -> TeamView {
        let (coordinator, council) = (&self.coordinator, self.council(setting));
        let viewer = Viewer { crew: self, council, setting };
        let drafts = || coordinator.drafts().iter().filter(|draft| draft.plan.borrow().is_none());
        let is_succeeded = |plan: &SocialPlan<Heist>| {
            drafts().any(|draft| draft.succeeds.as_ref().is_some_and(|(id, _)| *id == plan.id))
        };
        let (sides, running): (Vec<_>, Vec<_>) =
            coordinator.plans().iter().partition(|plan| plan.borrow().is_some());
        let running = running.into_iter().filter(|plan| !is_succeeded(plan)).map(|plan| viewer.running(plan));
        let mut plans: Vec<PlanView> = running.chain(drafts().map(|draft| viewer.draft(draft))).collect();
        plans.sort_by_key(|plan| plan.id);
        if plans.is_empty() {
            plans.extend(coordinator.last_ended().map(|(plan, trouble)| viewer.ended(plan, trouble)));
        }
        let side_task = |side: &SocialPlan<Heist>| {
            say![viewer.names(side.members()), " is sent to ", viewer.goal(side), "."]
        };
        let postponed = coordinator.postponed().map(|(&goal, obstacles)| {
            say!["No plan to ", goal_phrase(&setting.goal(goal)), ": ", setting.main_obstacle(obstacles), "."]
        });
        TeamView {
            team: setting.society.team_name(self.team).to_owned(),
            plans,
            side_tasks: sides.into_iter().map(side_task).collect(),
            postponed: postponed.collect(),
        }
    }
}

struct Viewer<'a> {
    crew: &'a Crew,
    council: Council<'a>,
    setting: Setting<'a>,
}

impl Viewer<'_> {
    fn running(&self, plan: &SocialPlan<Heist>) -> PlanView {
        let reports = &self.council.knowledge.reports;
        let note = match self.crew.coordinator.trouble(plan, &self.council) {
            Some(trouble) => say!["The plan waits: ", cause(&self.setting.cause(&trouble)), "."],
            None => match plan.members().into_iter().find(|&agent| reports.is_late(agent)) {
                Some(late) => say![victim(self.setting.society.name(late)), "’s report is missing."],
                None => say!["Reports are coming in from ", self.names(plan.members()), "."],
            },
        };
        self.plan(plan, Phase::Monitor, note, |_| false)
    }

    fn draft(&self, draft: &Draft<Heist>) -> PlanView {
        let mut asked: Vec<AgentId> = draft.unanswered.iter().map(|&(agent, _)| agent).collect();
        asked.sort_unstable();
        asked.dedup();
        let is_asked = |own: &Assignment<Heist>| draft.unanswered.contains(&(own.agent, own.ticket));
        self.plan(&draft.plan, Phase::Commit, say!["Asking ", self.names(asked), " to commit."], is_asked)
    }

    fn ended(&self, plan: &SocialPlan<Heist>, trouble: Option<&Trouble<Heist>>) -> PlanView {
        let note = match trouble {
            Some(trouble) => say!["This plan is off: ", cause(&self.setting.cause(trouble)), "."],
            None => say!["This plan has worked, and its team is dissolved."],
        };
        let mut view =
            self.plan(plan, if trouble.is_some() { Phase::Plan } else { Phase::Monitor }, note, |_| false);
        for task in view.tasks.iter_mut().filter(|task| task.stage != TaskStage::Done) {
            (task.stage, task.note, task.progress) = (TaskStage::Waiting, "Called off".to_owned(), None);
        }
        PlanView { ended: true, ..view }
    }

    fn plan(
        &self,
        plan: &SocialPlan<Heist>,
        phase: Phase,
        note: Sentence,
        is_asked: impl Fn(&Assignment<Heist>) -> bool,
    ) -> PlanView {
        let alternative = |(skeleton, obstacle): (String, Option<_>)| Alternative {
            skeleton,
            obstacle: obstacle.map(|obstacle| capitalised(&self.setting.obstacle(&obstacle))),
        };
        let task = |place: usize| self.task(plan, place, is_asked(&plan.assignments[place]));
        PlanView {
            id: plan.id.0,
            goal: capitalised(&self.goal(plan)),
            skeleton: plan.skeleton().unwrap_or_default().to_owned(),
            version: plan.version,
            phase,
            ended: false,
            note,
            tasks: plan.graph.in_order().into_iter().map(task).collect(),
            alternatives: self
                .crew
                .coordinator
                .alternatives(plan, &self.council)
                .into_iter()
                .map(alternative)
                .collect(),
        }
    }

    fn task(&self, plan: &SocialPlan<Heist>, place: usize, is_asked: bool) -> TaskView {
        let (task, own, setting) = (&plan.graph.tasks[place], &plan.assignments[place], self.setting);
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
        let deed =
            task.ward.map_or(task.task.deed, |ward| Deed::GoTo(Target::Agent(plan.assignments[ward].agent)));
        let (stage, note, progress) = match is_asked {
            true => (TaskStage::Asked, "Asked to commit".to_owned(), None),
            false => self.stage(Task { deed, ..task.task }, own),
        };
        let replaced = own.replaced.filter(|&(_, at)| setting.now < at + HANDOVER_SHOWS && !own.is_done());
        TaskView {
            name: task.name.clone(),
            action: setting.deed(deed),
            agent: setting.society.name(own.agent).to_owned(),
            replaced: replaced.map(|(agent, _)| setting.society.name(agent).to_owned()),
            stage,
            note,
            progress,
            after: names(&task.after),
            until: names(&task.until),
            same_agent: names(&task.same_agent),
            other_agent: names(&task.other_agent),
        }
    }

    fn stage(&self, task: Task, own: &Assignment<Heist>) -> (TaskStage, String, Option<f32>) {
        let (Council { picture, knowledge }, now) = (&self.council, self.setting.now);
        let (stage, note) = match (&own.progress, own.cue) {
            (Progress::Done, _) => (TaskStage::Done, format!("Done at {}", clock(own.since))),
            (Progress::Failed(reason), _) => (TaskStage::Trouble, capitalised(&self.setting.reason(reason))),
            _ if picture.is_seen_down(own.agent) => (TaskStage::Trouble, "Seen stunned".to_owned()),
            _ if knowledge.reports.is_late(own.agent) => {
                let quiet = seconds(now - knowledge.reports.last_heard(own.agent).unwrap_or(now));
                (TaskStage::Trouble, format!("No report for {quiet:.1} s"))
            }
            (Progress::Holding, _) => (TaskStage::Holding, "Holding".to_owned()),
            (_, Cue::Wait) => (TaskStage::Waiting, "Waiting".to_owned()),
            (_, Cue::Pause) => (TaskStage::Paused, "Paused".to_owned()),
            (_, Cue::Go) => {
                let target = task.deed.target().filter(|target| !matches!(target, Target::OutOf(_)));
                let open = picture.open.and(task.via);
                let left = target
                    .zip(picture.position(own.agent))
                    .and_then(|(to, from)| picture.distance(from, to, open));
                let walked = seconds(now - own.since) * self.setting.nature(own.agent).speed;
                let note = left
                    .filter(|&left| left >= 1.5)
                    .map_or("Running".to_owned(), |left| format!("Running, {left:.0} m to go"));
                return (TaskStage::Running, note, left.map(|left| walked / (walked + left + 0.1)));
            }
        };
        (stage, note, None)
    }

    fn goal(&self, plan: &SocialPlan<Heist>) -> String {
        goal_phrase(&self.setting.goal(plan.goal))
    }

    fn names(&self, agents: Vec<AgentId>) -> Sentence {
        list(agents.into_iter().map(|agent| name(self.setting.society.name(agent))))
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
