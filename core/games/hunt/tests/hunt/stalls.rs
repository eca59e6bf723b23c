//! A detector for agents that get nowhere.

use std::fmt;

use glam::Vec2;
use regroup_ai::Tick;
use regroup_engine::run::Run;
use regroup_engine::time::TICKS_PER_SECOND;
use regroup_engine::view::{CastAgent, Figure, PlanView, TaskStage};
use regroup_hunt::view::{HuntBoard, HuntScene};

/// How long an agent with something to do may go without getting nearer to it or working at it.
const PATIENCE: Tick = 6 * TICKS_PER_SECOND;
/// Ticks between two looks.
const BEAT: Tick = 5;
/// Metres that count as getting nearer.
const GAIN: f32 = 0.5;
/// Metres within which two destinations are one.
const SAME_PLACE: f32 = 1.0;

pub struct Stall {
    pub agent: String,
    tick: Tick,
    doing: String,
}

/// Plays a run on until its end, or until someone whom the computer plays has stalled.
pub fn first_stall(run: &mut Run) -> Option<Stall> {
    let (cast, board) = (run.cast().agents, run.board().of::<HuntBoard>().unwrap().clone());
    let names: Vec<String> = cast.iter().map(|agent| agent.name.clone()).collect();
    let mut watches = vec![Watch { fine_at: run.tick(), ..Watch::default() }; names.len()];
    while !run.is_over() {
        run.seek(run.tick() + BEAT);
        let (now, scene, player) = (run.tick(), run.scene(), run.status().player);
        let hunt = &scene.detail.of::<HuntScene>().unwrap().clone();
        let (mut advancing, mut being_mended) = (Vec::new(), Vec::new());
        for figure in &scene.figures {
            let (name, watch) = (&names[figure.id.index()], &mut watches[figure.id.index()]);
            let is_among = |timers: &[(_, f32)]| timers.iter().any(|&(agent, _)| agent == figure.id);
            let advances = watch.gets_nearer(figure, now) || is_among(&hunt.working);
            let has_purpose = figure.committed || figure.doing.is_some();
            let is_doing = |word| figure.doing.as_deref() == Some(word);
            let has_fled = is_doing("flee") && board.posts.iter().any(|post| post.distance(figure.at) < 1.5);
            let is_excused =
                figure.stunned || has_fled || is_among(&hunt.caught) || player.as_ref() == Some(name);
            if advances {
                advancing.push(name);
                being_mended.extend(is_doing("revive").then_some(cast[figure.id.index()].team));
            }
            if advances || is_excused || !has_purpose {
                watch.fine_at = now;
            }
        }
        let plans: Vec<PlanView> = run.coordinators().into_iter().flat_map(|team| team.plans).collect();
        for (CastAgent { name, team, .. }, watch) in cast.iter().zip(&mut watches) {
            let is_moving = |plan| being_mended.contains(team) || is_moved_on(plan, &advancing);
            if plans.iter().any(|plan| waits_in(plan, name) && is_moving(plan)) {
                watch.fine_at = now;
            }
            if now - watch.fine_at >= PATIENCE {
                let doing = run.agent(name)?.thoughts.doing.to_string();
                return Some(Stall { agent: name.clone(), tick: now, doing });
            }
        }
    }
    None
}

/// Whether it holds a plate or awaits its turn. That is fine while someone moves the plan on, or gives first aid.
fn waits_in(plan: &PlanView, agent: &str) -> bool {
    let own = || plan.tasks.iter().filter(|task| task.agent == agent && task.stage != TaskStage::Done);
    own().next().is_some() && own().all(|task| task.stage != TaskStage::Running)
}

fn is_moved_on(plan: &PlanView, advancing: &[&String]) -> bool {
    plan.tasks.iter().any(|task| task.stage != TaskStage::Done && advancing.contains(&&task.agent))
}

#[derive(Clone, Default)]
struct Watch {
    fine_at: Tick,
    /// Each recent destination, the shortest way that was left to it, and when. Dithering between two sets
    /// no new record for either.
    records: Vec<(Vec2, f32, Tick)>,
    /// Where it last got to on a stroll or a chase, where covering ground is all that counts.
    strolled_to: Vec2,
}

impl Watch {
    fn gets_nearer(&mut self, figure: &Figure, now: Tick) -> bool {
        // A chase seldom gains on a faster guard, but it drives them off.
        let Some(&goal) = figure.intention.last().filter(|_| figure.doing.as_deref() != Some("chase")) else {
            let has_moved = figure.at.distance(self.strolled_to) > SAME_PLACE;
            if has_moved {
                self.strolled_to = figure.at;
            }
            return has_moved;
        };
        let legs = [figure.at].into_iter().chain(figure.intention.iter().copied()).zip(&figure.intention);
        let left: f32 = legs.map(|(from, &to)| from.distance(to)).sum();
        self.records.retain(|&(.., set)| now - set <= PATIENCE);
        match self.records.iter_mut().find(|(place, ..)| place.distance(goal) < SAME_PLACE) {
            Some((_, best, _)) if left > *best - GAIN => false,
            Some(record) => {
                *record = (goal, left, now);
                true
            }
            None => {
                self.records.push((goal, left, now));
                false
            }
        }
    }
}

impl fmt::Debug for Stall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} has got nowhere by tick {}: {}", self.agent, self.tick, self.doing)
    }
}
