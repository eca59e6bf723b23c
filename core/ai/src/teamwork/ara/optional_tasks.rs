//! Optional tasks go to whoever a search has left over, the best scorer first.

use super::attempt::Seat;
use crate::AgentId;
use crate::allocation::Task;
use crate::teamwork::graph::TaskGraph;
use crate::teamwork::settings::Settings;

/// Fills what it can of the vacant `seats`. `rows` are the tasks to try, each with its place and the pool's scores.
pub fn staff<T>(
    graph: &TaskGraph<T>,
    rows: &[(usize, &Task)],
    pool: &[AgentId],
    settings: &Settings,
    seats: &mut [Seat],
) {
    // Tasks that have an agent already choose first, so that a newcomer does not displace them.
    let mut turns = rows.to_vec();
    tiny_sort::stable::sort_by_key(&mut turns, |&(place, row)| {
        (row.current.is_none(), graph.tasks[place].ward.is_some())
    });
    for (place, row) in turns {
        if seats[place] != Seat::Vacant {
            continue;
        }
        let group = graph.with_same_agent(place);
        let shared = || rows.iter().filter(|(other, _)| group.contains(other));
        // `same_agent` may tie it to a task that has an agent, who then need not be left over.
        let tied = group.iter().find_map(|&other| match seats[other] {
            Seat::Open(agent) | Seat::Done(agent) => Some(agent),
            Seat::Vacant => None,
        });
        let clashes = |agent| {
            let mut others = (0..seats.len()).filter(|&other| seats[other] == Seat::Open(agent));
            others.any(|other| tied.is_none() || shared().any(|&(own, _)| graph.must_differ(own, other)))
        };
        let total = |candidate: usize| {
            let scores = shared().map(|(_, row)| row.scores[candidate].combined(settings.t_norm));
            scores
                .map(|score| (score > 0.0 && score >= settings.min_score).then_some(score))
                .sum::<Option<f32>>()
        };
        let candidates =
            (0..pool.len()).filter(|&own| tied.is_none_or(|agent| agent == pool[own]) && !clashes(pool[own]));
        let merits = candidates.filter_map(|own| Some((own, (row.current == Some(own), total(own)?))));
        let best = merits.reduce(|best, other| if other.1 > best.1 { other } else { best });
        let lacks_ward = |&(own, _): &(usize, &Task)| {
            graph.tasks[own].ward.is_some_and(|ward| seats[ward] == Seat::Vacant)
        };
        if let Some((best, _)) = best.filter(|_| !shared().any(lacks_ward)) {
            shared().for_each(|&(own, _)| seats[own] = Seat::Open(pool[best]));
        }
    }
}
