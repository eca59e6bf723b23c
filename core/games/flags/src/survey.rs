//! What the members of the teams with a base are about, for the measures.

use regroup_ai::AgentId;
use regroup_engine::society::Society;
use regroup_engine::survey::{Activity, Errand};

use super::Flags;
use super::duty::Job;
use super::words::Goal;
use super::world::Life;

impl Flags {
    pub(super) fn note_steps(&mut self) {
        for (place, brain) in self.brains.iter().enumerate() {
            let (legs, hands) = (brain.plan().next(), brain.hands.plan().next());
            self.steps.note(2 * place, legs);
            self.steps.note(2 * place + 1, hands.filter(|_| hands != legs));
        }
    }

    pub(super) fn activities(&self, society: &Society) -> Vec<Activity> {
        let activity = |agent: AgentId| {
            let (body, brain, team) =
                (self.world.body(agent), &self.brains[agent.index()], society.team_of(agent));
            self.world.arena.base_of(team).filter(|_| body.life != Life::Removed)?;
            let job = brain.job();
            let (is_busy, flag) = match (job, brain.role_goal()) {
                _ if !body.is_alive() => (false, None),
                (Some(&(Job::Take(flag) | Job::Plant(flag))), _) | (None, Some(&Goal::Capture(flag))) => {
                    (true, Some(flag))
                }
                (Some(Job::WaitAt(_)), _) | (None, None | Some(Goal::Lurk(_))) => (false, None),
                _ => (true, None),
            };
            let errand = flag.map(|flag| Errand::Carry(flag.0));
            Some(Activity { agent, team, at: body.is_alive().then_some(body.at), is_busy, errand })
        };
        society.agents().filter_map(activity).collect()
    }
}
