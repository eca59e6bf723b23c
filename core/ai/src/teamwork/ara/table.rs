//! Turns a task graph, and what is left of a running plan, into the plain table that the searches work on.

use super::{Ara, Obstacle, Seat};
use crate::AgentId;
use crate::allocation::{self, Outcome, Problem, Score, Task, TeamSize};
use crate::teamwork::tender::{Bid, Lot};
use crate::teamwork::{
    AgentScore, Bar, Progress, Settings, Situation, SocialPlan, TaskGraph, TaskScores, Vocabulary,
};

pub struct Table<'a, V: Vocabulary> {
    graph: &'a TaskGraph<V::Task>,
    pool: &'a [AgentId],
    settings: &'a Settings,
    is_new: bool,
    ancestors: Vec<Vec<usize>>,
    /// For each task of the graph, who did it if it stays done.
    done_by: Vec<Option<AgentId>>,
    rows: Vec<Row<V>>,
}

/// How far the scoring of one table may go.
pub struct Scoring {
    /// The reading at which a coordinator stops scoring its agents.
    pub until: u64,
    /// Whether a manager has room for more calls for bids.
    pub may_call: bool,
}

/// An unfinished task.
struct Row<V: Vocabulary> {
    /// In the graph.
    place: usize,
    /// Without its links to other tasks.
    task: Task,
    /// For each agent of the pool.
    bars: Vec<Option<Bar<V>>>,
}

impl<'a, V: Vocabulary> Table<'a, V> {
    /// It fails only while scores are still to come.
    pub fn new<S: Situation<V>>(
        ara: &'a Ara<V, S>,
        skeleton: Option<&str>,
        graph: &'a TaskGraph<V::Task>,
        running: Option<&SocialPlan<V>>,
    ) -> Result<Self, Obstacle<V>> {
        let past = |place: usize| running.and_then(|plan| plan.assignment_of(&graph.tasks[place]));
        let places = 0..graph.tasks.len();
        let mut table = Self {
            graph,
            pool: &ara.pool,
            settings: ara.settings,
            is_new: running.is_none(),
            ancestors: places.clone().map(|place| graph.ancestors(place)).collect(),
            done_by: places
                .clone()
                .map(|place| past(place).filter(|own| own.is_done()).map(|own| own.agent))
                .collect(),
            rows: Vec::new(),
        };
        table.reopen_lost_effects(ara.situation);
        // Every row is tried before any is missed, so that all the calls for bids go out together.
        let open = places.filter(|&place| table.done_by[place].is_none());
        let scoring = Scoring {
            until: ara.pace.end_of_scoring(ara.situation),
            may_call: ara.tenders.is_some_and(|tenders| tenders.borrow().has_room(skeleton.is_none())),
        };
        let rows: Vec<Option<Row<V>>> =
            open.map(|place| table.score(ara, skeleton, place, &scoring)).collect();
        ara.pace.charge(rows.len() * ara.pool.len(), 40);
        let pending = if ara.tenders.is_some() { Obstacle::AwaitingBids } else { Obstacle::StillSearching };
        table.rows = rows.into_iter().collect::<Option<_>>().ok_or(pending)?;
        if skeleton.is_some() {
            ara.pace.forget_scores();
        }
        for row in &mut table.rows {
            if let Some(past) = past(row.place) {
                row.task.current = ara.pool.iter().position(|&agent| agent == past.agent);
                row.task.pinned = row.task.current.filter(|_| past.progress == Progress::Holding);
            }
        }
        Ok(table)
    }

    /// A finished task is done again if a task that is left builds on it, and its effect is gone.
    fn reopen_lost_effects(&mut self, situation: &impl Situation<V>) {
        for place in self.graph.in_order().into_iter().rev() {
            let mut others = self.graph.tasks.iter().zip(&self.done_by);
            let is_needed = others.any(|(other, done_by)| done_by.is_none() && other.after.contains(&place));
            let task = &self.graph.tasks[place].task;
            self.done_by[place] =
                self.done_by[place].filter(|&agent| !is_needed || situation.lasts(task, agent));
        }
    }

    fn score<S: Situation<V>>(
        &self,
        ara: &Ara<V, S>,
        skeleton: Option<&str>,
        place: usize,
        scoring: &Scoring,
    ) -> Option<Row<V>> {
        let own = &self.graph.tasks[place];
        // The paper's global context. An effect counts only for the successors of its task.
        let pending = self.ancestors[place].iter().filter(|&&before| self.done_by[before].is_none());
        let assumed = pending.map(|&before| self.graph.tasks[before].task.clone()).collect();
        let [bound, barred] = self.ties_to_finished(place);
        let has_failures = ara.failures.iter().any(|failure| failure.goal == *ara.goal);
        let score = |(&agent, Bid { ability, opportunity }): (&AgentId, Bid<V>)| {
            let opportunity = if barred.contains(&agent) || bound.iter().any(|&doer| doer != agent) {
                Err(Bar::FinishedTask)
            } else if has_failures && ara.has_failed(skeleton, Some((&own.name, agent))) {
                Err(Bar::FailedLately)
            } else {
                opportunity.map_err(Bar::Hindered)
            };
            (Score { ability, opportunity: *opportunity.as_ref().unwrap_or(&0.0) }, opportunity.err())
        };
        let (scores, bars) = self
            .pool
            .iter()
            .zip(ara.bids(Lot { task: own.task.clone(), assumed }, scoring)?)
            .map(score)
            .unzip();
        Some(Row { place, task: Task::new(scores), bars })
    }

    /// A finished task still binds the others, for as long as its agent is available. These are the agents who
    /// must have a task for that reason, and those who must not.
    fn ties_to_finished(&self, place: usize) -> [Vec<AgentId>; 2] {
        let doers = |binds: fn(&Self, usize, usize) -> bool| {
            let finished =
                self.done_by.iter().enumerate().filter_map(|(other, doer)| Some((other, (*doer)?)));
            let binding =
                finished.filter(|&(other, doer)| binds(self, place, other) && self.pool.contains(&doer));
            binding.map(|(_, doer)| doer).collect()
        };
        [doers(Self::must_agree), doers(Self::must_differ)]
    }

    /// With `spread`, tasks that could run at once go to different agents.
    pub fn problem(&self, spread: bool) -> Problem {
        let rows_where = |test: &dyn Fn(usize) -> bool| {
            (0..self.rows.len()).filter(|&row| test(self.rows[row].place)).collect::<Vec<_>>()
        };
        let task = |&Row { place, ref task, .. }: &Row<V>| Task {
            after: rows_where(&|other| self.precedes(other, place)),
            same_agent: rows_where(&|other| self.must_agree(place, other)),
            other_agent: rows_where(&|other| {
                let either_is_held = self.graph.tasks[place].is_held() || self.graph.tasks[other].is_held();
                let kept_apart = either_is_held || (spread && !self.must_agree(place, other));
                self.must_differ(place, other) || (kept_apart && self.overlap(place, other))
            }),
            ..task.clone()
        };
        let size = self.graph.team_size as usize;
        Problem {
            agents: self.pool.len(),
            tasks: self.rows.iter().map(task).collect(),
            team_size: if self.is_new { TeamSize::Exactly(size) } else { TeamSize::AtMost(size) },
            t_norm: self.settings.t_norm,
            min_score: self.settings.min_score,
        }
    }

    /// The table as the search saw it, with what it chose.
    pub fn scores(&self, outcome: &Outcome) -> Vec<TaskScores<V>> {
        let score = |((&agent, &own), bar): ((&AgentId, &Score), &Option<Bar<V>>)| AgentScore {
            agent,
            ability: own.ability,
            opportunity: own.opportunity,
            bar: bar.clone(),
            score: own.combined(self.settings.t_norm),
        };
        let scores = |(number, row): (usize, &Row<V>)| TaskScores {
            name: self.graph.tasks[row.place].name.clone(),
            task: self.graph.tasks[row.place].task.clone(),
            agent: if let Outcome::Found { agents, .. } = outcome {
                Some(self.pool[agents[number]])
            } else {
                None
            },
            scores: self.pool.iter().zip(&row.task.scores).zip(&row.bars).map(score).collect(),
        };
        self.rows.iter().enumerate().map(scores).collect()
    }

    /// Where in the graph each task of the problem is.
    pub fn open_places(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|row| row.place)
    }

    /// The outcome of a search, in terms of the graph.
    pub fn seats(self, outcome: Outcome) -> Result<Vec<Seat>, Obstacle<V>> {
        match outcome {
            Outcome::Found { agents, .. } => {
                let mut chosen = agents.into_iter().map(|agent| Seat::Open(self.pool[agent]));
                Ok(self
                    .done_by
                    .iter()
                    .filter_map(|doer| doer.map(Seat::Done).or_else(|| chosen.next()))
                    .collect())
            }
            Outcome::Impossible(allocation::Obstacle::NobodyFor { task }) => {
                let row = &self.rows[task];
                let hindrance = row.bars.iter().find_map(|bar| match bar {
                    Some(Bar::Hindered(reason)) => Some(reason.clone()),
                    _ => None,
                });
                Err(Obstacle::NobodyFor(self.graph.tasks[row.place].name.clone(), hindrance))
            }
            Outcome::Impossible(allocation::Obstacle::TooFewAgents { able, needed }) => {
                Err(Obstacle::TooFewAgents { able: able as u32, needed: needed as u32 })
            }
            Outcome::Impossible(allocation::Obstacle::NoTeamFits) => Err(Obstacle::NoTeamFits),
            Outcome::Impossible(allocation::Obstacle::Malformed { .. }) => Err(Obstacle::Flawed),
            Outcome::OutOfBudget => Err(Obstacle::OutOfBudget),
        }
    }

    fn precedes(&self, a: usize, b: usize) -> bool {
        self.ancestors[b].binary_search(&a).is_ok()
    }

    fn must_agree(&self, a: usize, b: usize) -> bool {
        self.graph.tasks[a].same_agent.contains(&b) || self.graph.tasks[b].same_agent.contains(&a)
    }

    fn must_differ(&self, a: usize, b: usize) -> bool {
        let bars =
            |a: usize, b| self.graph.tasks[a].other_agent.contains(&b) || self.graph.tasks[a].ward == Some(b);
        bars(a, b) || bars(b, a)
    }

    /// Whether two tasks could run at once.
    fn overlap(&self, a: usize, b: usize) -> bool {
        let ends_before = |a: usize, b: usize| match &*self.graph.tasks[a].until {
            [] => self.precedes(a, b),
            until => until.iter().all(|&end| self.precedes(end, b)),
        };
        a != b && !ends_before(a, b) && !ends_before(b, a)
    }
}
