//! Who may go ahead, who waits and who pauses.

use crate::AgentId;
use crate::teamwork::active_plans::ActivePlans;
use crate::teamwork::gate::Gate;
use crate::teamwork::notice::News;
use crate::teamwork::order::Cue;
use crate::teamwork::plan::SocialPlan;
use crate::teamwork::round::Round;
use crate::teamwork::vocabulary::Vocabulary;

/// Brings the cue of every unfinished task up to date.
pub fn give<V: Vocabulary>(plans: &mut ActivePlans<V>, round: &Round<V>) {
    let sides = plans.running.iter().filter(|plan| plan.borrow().is_some());
    let borrowed: Vec<AgentId> = sides.flat_map(|side| side.unfinished().map(|(_, own)| own.agent)).collect();
    for plan in &mut plans.running {
        let is_side = plan.borrow().is_some();
        for place in order_of_judging(plan) {
            if plan.assignments[place].is_done() {
                continue;
            }
            let is_borrowed = !is_side && borrowed.contains(&plan.assignments[place].agent);
            let news = update(plan, place, is_borrowed, round);
            plans.notices.extend(news.filter(|_| !is_side).map(|news| plan.notice(news)));
        }
    }
}

/// A held task that pauses must do so before those that rely on it are cued.
fn order_of_judging<V: Vocabulary>(plan: &SocialPlan<V>) -> impl Iterator<Item = usize> + use<V> {
    let may_let_go = plan.graph.tasks.iter().any(|task| task.is_held() && task.has_conditions());
    let sorted = may_let_go.then(|| plan.graph.in_order());
    (0..plan.assignments.len()).map(move |place| sorted.as_ref().map_or(place, |sorted| sorted[place]))
}

fn update<V: Vocabulary>(
    plan: &mut SocialPlan<V>,
    place: usize,
    is_borrowed: bool,
    round: &Round<V>,
) -> Option<News<V>> {
    let allowed = plan.cue(place, |holder| round.can_count_on(holder));
    let old = &plan.assignments[place].gate;
    let gate = match allowed {
        Cue::Wait | Cue::Pause if !old.has_started => Gate { wait: None, ..*old },
        _ => Gate::judged(plan, place, round),
    };
    let cue = match allowed {
        Cue::Go if gate.wait.is_some() && !gate.has_started => Cue::Wait,
        Cue::Go if gate.wait.is_some() || is_borrowed => Cue::Pause,
        cue => cue,
    };
    let (task, own) = (&plan.graph.tasks[place], &mut plan.assignments[place]);
    let (name, agent) = (|| task.name.clone(), own.agent);
    let news = match (&own.gate.wait, &gate.wait) {
        _ if !gate.has_started => (cue == Cue::Go).then(|| News::TaskStarted {
            task: name(),
            agent,
            has_conditions: task.has_conditions(),
        }),
        (None, Some(wait)) => Some(News::TaskPaused(name(), agent, wait.condition.clone())),
        (Some(_), None) => Some(News::TaskResumed(name(), agent)),
        _ => None,
    };
    own.gate = Gate { has_started: gate.has_started || cue == Cue::Go, ..gate };
    if cue != own.cue {
        (own.cue, own.since) = (cue, round.now());
    }
    news
}
