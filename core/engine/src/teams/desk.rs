//! The reports and the dilemma of the coordinator whose seat a person has taken.

use regroup_ai::AgentId;
use regroup_ai::teamwork::consult::{Dilemma, Vacancy};
use regroup_ai::teamwork::explain::AgentScore;
use regroup_ai::teamwork::{Knowledge, Situation, Teamwork, Vocabulary};

use super::{Phrasebook, events};
use crate::event::cause;
use crate::sentence::{capitalised, say, term};
use crate::time::seconds;
use crate::view::{Candidate, Course, Desk, DilemmaView, ReportView, VacancyView};

pub fn desk<V: Vocabulary>(teamwork: &Teamwork<V>, words: &impl Phrasebook<V>) -> Option<Desk> {
    let coordinator = teamwork.coordinators().iter().find(|own| own.consults())?;
    let known = coordinator.knowledge();
    let situation = words.reason(known);
    Some(Desk {
        team: words.society().team_name(coordinator.id().team).to_owned(),
        reports: known.reports.teammates().map(|agent| report(agent, known, &situation, words)).collect(),
        dilemma: coordinator.dilemma(&situation).map(|own| dilemma(own, known, words)),
    })
}

fn report<V: Vocabulary>(
    agent: AgentId,
    known: &Knowledge<V>,
    situation: &impl Situation<V>,
    words: &impl Phrasebook<V>,
) -> ReportView {
    let quiet = seconds(words.now() - known.reports.last_heard(agent).unwrap_or(words.now()));
    let (says, worrying) = match known.reports.latest(agent) {
        _ if situation.is_seen_down(agent) => ("Seen down".to_owned(), true),
        _ if known.reports.is_late(agent) => (format!("No report for {quiet:.1} s"), true),
        None => ("Not heard from yet".to_owned(), false),
        Some(report) if !report.willing => ("Takes no orders".to_owned(), true),
        Some(report) => match (&report.doing, report.committed_to) {
            (Some(task), _) => (format!("At work on {task}"), false),
            (None, Some(_)) => ("Committed".to_owned(), false),
            (None, None) => ("Free".to_owned(), false),
        },
    };
    ReportView { agent: words.name(agent), says, worrying }
}

fn dilemma<V: Vocabulary>(
    Dilemma { plan, trouble, courses, .. }: Dilemma<V>,
    known: &Knowledge<V>,
    words: &impl Phrasebook<V>,
) -> DilemmaView {
    let course = |(skeleton, vacancies): (String, Result<Vec<Vacancy<V>>, _>)| Course {
        running: plan.skeleton() == Some(&skeleton),
        obstacle: vacancies.as_ref().err().map(|obstacle| capitalised(&events::obstacle(obstacle, words))),
        tasks: vacancies.into_iter().flatten().map(|own| vacancy(own, known, words)).collect(),
        skeleton,
    };
    let (goal, why) = (words.goal(&plan.goal), cause(&events::cause(&trouble, words)));
    DilemmaView {
        headline: capitalised(&goal.phrase),
        goal,
        trouble: say!["The plan ", term(plan.skeleton().unwrap_or_default()), " cannot go on: ", why, "."],
        courses: courses.into_iter().map(course).collect(),
    }
}

fn vacancy<V: Vocabulary>(own: Vacancy<V>, known: &Knowledge<V>, words: &impl Phrasebook<V>) -> VacancyView {
    let candidate = |&AgentScore { agent, ability, score, .. }: &AgentScore<V>| Candidate {
        agent: words.name(agent),
        able: ability > 0.0,
        metres: words.metres_left(known, agent, &own.task, None),
        score,
    };
    VacancyView {
        action: words.task(&own.task, None),
        current: own.current.map(|agent| words.name(agent)),
        candidates: own.scores.iter().map(candidate).collect(),
        name: own.name,
        same_agent: own.same_agent,
        other_agent: own.other_agent,
    }
}
