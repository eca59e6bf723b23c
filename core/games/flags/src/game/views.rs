use regroup_ai::roles::Party;
use regroup_ai::{AgentId, Tick};
use regroup_engine::game::Views;
use regroup_engine::society::Society;
use regroup_engine::survey::Activity;
use regroup_engine::teams::{self, TeamViews};
use regroup_engine::view::{Allegiance, BeliefView, Board, Cast, Description, Floor, Scene, Score, Thoughts};

use super::Flags;
use crate::perception::Perception;
use crate::team::TeamReasoner;
use crate::views;
use crate::world::World;

impl Views for Flags {
    fn size(&self) -> usize {
        let World { flags, bullets, mines, sparks, .. } = &self.world;
        let things = flags.len() + bullets.len() + mines.len() + sparks.len();
        40 * things
    }

    fn survey(&self, society: &Society) -> Vec<Activity> {
        views::activities(&self.world, &self.minds, society)
    }

    fn actions_begun(&self) -> u32 {
        self.steps.begun
    }

    fn floor(&self, _: &Society) -> Floor {
        self.world.setting.arena.floor()
    }

    fn describe(&self, scene: &Scene, board: &Board, cast: &Cast) -> Description {
        let (board, detail) = board.of().zip(scene.detail.of()).expect("both are this game's");
        views::describe(cast, board, &scene.figures, detail)
    }

    fn board(&self, _: &Society) -> Board {
        Board::new(self.world.setting.arena.board())
    }

    fn scene(&self, society: &Society, now: Tick) -> Scene {
        views::scene(&self.world, &self.minds, society, now)
    }

    fn scores(&self, society: &Society) -> Vec<Score> {
        let needs = self.world.setting.setup.flags_to_win;
        let score =
            |team| Score { team: society.team_name(team).to_owned(), has: self.world.flags_of(team), needs };
        self.world.setting.arena.teams().map(score).collect()
    }

    fn thoughts(&self, agent: AgentId, society: &Society, now: Tick) -> Thoughts {
        views::thoughts(&self.minds[agent.index()], Perception::new(agent, &self.world, society), now)
    }

    fn believed(&self, believer: Party, society: &Society, now: Tick) -> Option<(Scene, Vec<BeliefView>)> {
        views::believed(believer, self.scene(society, now), &self.world, self.teamwork.as_ref(), society, now)
    }

    fn team_views<'a>(&'a self, society: &'a Society, now: Tick) -> Option<Box<dyn TeamViews + 'a>> {
        Some(teams::views(
            self.teamwork.as_ref()?,
            TeamReasoner { setting: &self.world.setting, society, now },
        ))
    }

    fn allegiances(&self, society: &Society) -> Vec<Allegiance> {
        society.agents().filter_map(|agent| self.world.allegiance_view(agent, society)).collect()
    }
}
