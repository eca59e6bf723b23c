//! A decision in a few sentences: what called for it, what did not work, and who was chosen.

use regroup_ai::Tick;
use regroup_ai::allocation::TeamSize;
use regroup_ai::rules::Borrow;
use regroup_ai::teamwork::plans::Repair;
use regroup_engine::event::{self, Cause, Event, EventKind};
use regroup_engine::sentence::{Sentence, name, say, term, victim};
use regroup_engine::teams::TraceEntry;

use super::{Episode, Scored, instant, paragraph};

/// A plan that has ended this lately is part of the story of the next one for its goal.
const LATELY: Tick = 3 * regroup_engine::time::TICKS_PER_SECOND;

impl Episode<'_> {
    pub(super) fn title(&self, focus: Option<usize>) -> String {
        let Some(scoring) = self.allocation() else {
            return if self.is_by_hand() { "Why this team?" } else { "Why no plan?" }.to_owned();
        };
        match (focus.and_then(|task| scoring.tasks[task].chosen), self.repairs().last()) {
            (Some(agent), _) => format!("Why {}?", scoring.agents[agent]),
            (None, Some((_, Repair::Replan))) => "Why another plan?".to_owned(),
            (None, _) => "Why this team?".to_owned(),
        }
    }

    /// A question about one task of a new plan is spared how its goal and skeleton were chosen.
    pub(super) fn summary(&self, focus: Option<usize>, is_about_task: bool) -> Sentence {
        if self.is_by_hand() {
            return say!["You chose this plan and this team yourself, in the coordinator’s seat."];
        }
        let (scoring, last_rung) = (self.allocation(), self.repairs().last());
        let mut told = match last_rung {
            Some((cause, _)) => self.setback(cause),
            None if is_about_task && focus.is_some() => Vec::new(),
            None => self.occasion(),
        };
        told.extend(self.entries.iter().filter_map(|entry| refusal(entry)));
        let Some(scoring) = scoring else {
            told.extend(self.dead_end().filter(|_| last_rung.is_none()));
            told.push(say!["So the goal is postponed."]);
            return paragraph(told);
        };
        let is_new = last_rung.is_none_or(|(_, repair)| repair == Repair::Replan);
        if let Some(skeleton) = scoring.skeleton.as_deref().filter(|_| is_new && focus.is_none()) {
            let which = if last_rung.is_some() { "The next skeleton" } else { "The first skeleton" };
            let (TeamSize::Exactly(size) | TeamSize::AtMost(size)) = scoring.problem.team_size;
            told.push(say![which, " that works is ", term(skeleton), format!(", for a team of {size}.")]);
        }
        told.extend(focus.map(|task| scoring.why_chosen(task)));
        told.extend(self.loan(scoring).or_else(|| Some(scoring.why_this_team())));
        paragraph(told)
    }

    /// The trouble, and the rungs of the ladder that did not hold.
    fn setback(&self, cause: &Cause) -> Vec<Sentence> {
        let mut told = vec![say![self.trouble(cause).capitalised(), "."]];
        if !self.deliberation.settings.coordination.repairs_plans() && *cause != Cause::Edit {
            told.push(say!["A ", term("fixed"), " team never repairs a plan."]);
        }
        let rungs: Vec<Repair> = self.repairs().map(|(_, repair)| repair).collect();
        for rung in &rungs[..rungs.len() - 1] {
            told.extend(match rung {
                Repair::Assist => Some(say!["No helper is near enough for the plan to wait."]),
                Repair::Reallocate => self.passed_over().next().map(|(skeleton, obstacle)| {
                    let first = self.deliberation.entries.iter().find_map(Scored::of);
                    let own = first.filter(|scoring| scoring.skeleton.as_deref() == Some(skeleton));
                    let why = own.and_then(|scored| scored.why_nobody()).unwrap_or(say![obstacle]);
                    say!["The plan ", term(skeleton), " cannot go on: ", why, "."]
                }),
                _ => Some(say!["No other skeleton works."]),
            });
        }
        told
    }

    /// As a clause. It says what a member was called away to.
    pub(super) fn trouble(&self, cause: &Cause) -> Sentence {
        let errand = self.earlier().rev().find_map(|event| match (&event.what, cause) {
            (EventKind::SideTaskStarted { agent, goal, .. }, Cause::CalledAway { agent: own })
                if agent == own =>
            {
                Some(say![" to ", &goal.phrase])
            }
            _ => None,
        });
        say![event::cause(cause), errand.unwrap_or_default()]
    }

    /// The end of a plan that no decision has brought about, as the lead-in to how the plan began.
    pub(super) fn epilogue(&self, ending: &EventKind) -> Sentence {
        let manager = match ending {
            EventKind::PlanFailed { cause: Cause::Silent { agent, .. }, .. }
                if self.deliberation.manager.as_ref() == Some(agent) =>
            {
                say![" In a contract net, a plan falls with its manager."]
            }
            _ => Sentence::default(),
        };
        say![
            ending.tell().sentence,
            manager,
            " This is how it came about, at ",
            instant(self.deliberation.tick),
            "."
        ]
    }

    /// What made room for a new plan, and why it is for this goal.
    fn occasion(&self) -> Vec<Sentence> {
        let now = self.deliberation.tick;
        let ending = self.earlier().rev().take_while(|event| event.tick + LATELY >= now).find(|event| {
            let (EventKind::PlanDone { team, goal, .. } | EventKind::PlanFailed { team, goal, .. }) =
                &event.what
            else {
                return false;
            };
            team == self.team && (event.tick == now || goal == self.goal)
        });
        let ending =
            ending.filter(|_| self.deliberation.loan.is_none()).map(|event| event.what.tell().sentence);
        let choice = self.deliberation.entries.iter().rev().find_map(|entry| match entry {
            TraceEntry::Selected(pipeline) => Some(pipeline.sentence.clone()),
            _ => None,
        });
        // Help is for someone whom the search has left out, and that says what has become of them.
        let mut left_out = self.allocation().into_iter().flat_map(|scoring| &scoring.0.left_out);
        let helped =
            left_out.find(|(agent, _)| self.goal.split_once(' ').is_some_and(|(_, own)| own == agent));
        let plight = helped.map(|(agent, why)| say![victim(agent), " ", why.clone(), "."]);
        let edit = choice.is_none().then(|| say!["Your edit has put another skeleton ahead."]);
        [ending, plight, choice, edit].into_iter().flatten().collect()
    }

    /// What a side task means for the plan of its agent.
    fn loan(&self, scoring: Scored) -> Option<Sentence> {
        let (borrow, task) = self.deliberation.loan.as_ref()?;
        let agent = name(&scoring.agents[scoring.tasks.first()?.chosen?]);
        Some(match (borrow, task) {
            (Borrow::Pause, Some(task)) => {
                say![agent, " pauses ", term(task), " and comes back to it, so the team stays as it is."]
            }
            (_, Some(task)) => say![agent, " gives up ", term(task), ", if a teammate can take it over."],
            (_, None) => say!["No plan needs ", agent, " just now."],
        })
    }

    /// The obstacle that the event of the postponement names.
    fn dead_end(&self) -> Option<Sentence> {
        self.earlier().rev().find_map(|event| match &event.what {
            EventKind::GoalPostponed { team, goal, obstacle } if team == self.team && goal == self.goal => {
                Some(say!["But ", obstacle, "."])
            }
            _ => None,
        })
    }

    fn passed_over(&self) -> impl Iterator<Item = (&str, &str)> {
        self.deliberation.entries.iter().filter_map(|entry| match entry {
            TraceEntry::PassedOver { skeleton, obstacle } => Some((&**skeleton, &**obstacle)),
            _ => None,
        })
    }

    fn earlier(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.events[..self.events.partition_point(|event| event.tick <= self.deliberation.tick)].iter()
    }
}

pub(super) fn refusal(entry: &TraceEntry) -> Option<Sentence> {
    let TraceEntry::Refused { agent, answered } = entry else { return None };
    Some(say![victim(agent), if *answered { " says no." } else { " does not answer in time." }])
}
