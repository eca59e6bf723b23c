//! Actions that put someone out of action, or back in.

use regroup_ai::roles::RoleId;
use regroup_engine::event::Cause;
use regroup_engine::society::{OPPOSING, TEAMMATE};
use regroup_engine::time::ticks;

use super::*;
use crate::event::HuntEvent;
use crate::setting::RoleGoal;

pub const REVIVE: Skill = Skill("revive", "Wake a stunned teammate.");
pub const PURSUE: Skill = Skill("pursue", "Run after an opposed guard, and catch them.");
pub const STUN: Skill = Skill("stun", "Stun an opponent from outside their field of vision.");
pub const RAM: Skill =
    Skill("ram", "Run into an opponent and knock them down, whether or not they see it coming.");

/// A catch needs this share of the reach, so that a guard can stun from just beyond it.
const CATCH_REACH: f32 = 0.75;

impl Definition for Revive {
    const SKILLS: &[Skill] = &[REVIVE];
    const PHRASE: &str = "revive {}";

    fn serving(fact: Fact, holds: bool, view: &Viewpoint) -> Option<PlanStep> {
        let (Fact::Up(other), true) = (fact, holds) else { return None };
        Some(Self(other).step(view)?.needs(Fact::At(other.into())).adds(fact))
    }

    fn offered_on(target: Target, _: &Map) -> impl IntoIterator<Item = Self> {
        target.agent().map(Self)
    }

    fn is_allowed(self, actor: &Actor) -> bool {
        let (Self(other), &Actor { world, setting, .. }) = (self, actor);
        world.body(other).stunned
            && actor.touches(other, setting.setup.reach)
            && actor.may(TEAMMATE, RoleGoal::Revive, other)
    }

    fn seconds(setup: &HuntSetup) -> f32 {
        setup.revive_time
    }

    fn complete(self, actor: AgentId, world: &mut World, setting: Setting, news: &mut Vec<EventKind>) {
        world.set_stunned(self.0, false, by(actor, setting), setting, news);
    }
}

impl Definition for Stun {
    const SKILLS: &[Skill] = &[STUN];
    const PHRASE: &str = "stun {}";
    const URGENCY: u8 = 3;

    fn serving(fact: Fact, holds: bool, view: &Viewpoint) -> Option<PlanStep> {
        let (Fact::Up(other), false) = (fact, holds) else { return None };
        let step = Self(other).step(view)?.needs(Fact::At(other.into()));
        Some(step.needs_not(Fact::SeenBy(other)).removes(fact))
    }

    fn offered_on(target: Target, _: &Map) -> impl IntoIterator<Item = Self> {
        target.agent().map(Self)
    }

    fn is_allowed(self, actor: &Actor) -> bool {
        let (Self(other), &Actor { world, setting, .. }) = (self, actor);
        let is_unaware = !world.body(other).stunned && !world.sees(other, actor.at(), setting);
        actor.touches(other, setting.setup.reach)
            && is_unaware
            && actor.may(OPPOSING, RoleGoal::Attack, other)
    }

    fn complete(self, actor: AgentId, world: &mut World, setting: Setting, news: &mut Vec<EventKind>) {
        world.set_stunned(self.0, true, by(actor, setting), setting, news);
    }
}

impl Definition for Ram {
    const SKILLS: &[Skill] = &[RAM];
    const PHRASE: &str = "run into {}";
    const URGENCY: u8 = 2;

    fn serving(fact: Fact, holds: bool, view: &Viewpoint) -> Option<PlanStep> {
        let (Fact::Up(other), false) = (fact, holds) else { return None };
        Some(Self(other).step(view)?.needs(Fact::WayTo(other.into())).removes(fact))
    }

    fn movement(self, _: &Viewpoint) -> Movement {
        Movement::Chase
    }

    fn offered_on(target: Target, _: &Map) -> impl IntoIterator<Item = Self> {
        target.agent().map(Self)
    }

    fn is_allowed(self, actor: &Actor) -> bool {
        let (Self(other), &Actor { world, setting, .. }) = (self, actor);
        let is_fair_game = !world.body(other).stunned && actor.may(OPPOSING, RoleGoal::Attack, other);
        actor.touches(other, setting.setup.reach * CATCH_REACH) && is_fair_game
    }

    fn complete(self, actor: AgentId, world: &mut World, setting: Setting, news: &mut Vec<EventKind>) {
        world.set_stunned(self.0, true, by(actor, setting), setting, news);
    }
}

impl Definition for Catch {
    const SKILLS: &[Skill] = &[PURSUE];
    const PHRASE: &str = "run down {}";
    const URGENCY: u8 = 1;

    fn serving(fact: Fact, holds: bool, view: &Viewpoint) -> Option<PlanStep> {
        let (Fact::Exposed(other), false) = (fact, holds) else { return None };
        Some(Self(other).step(view)?.needs(Fact::WayTo(other.into())).removes(fact))
    }

    fn movement(self, _: &Viewpoint) -> Movement {
        Movement::Chase
    }

    fn offered_on(target: Target, _: &Map) -> impl IntoIterator<Item = Self> {
        target.agent().map(Self)
    }

    fn is_allowed(self, actor: &Actor) -> bool {
        let (Self(other), &Actor { world, setting, .. }) = (self, actor);
        let is_quarry = setting.agent_type(other).is_guard && actor.may(OPPOSING, RoleGoal::Pursue, other);
        actor.touches(other, setting.setup.reach * CATCH_REACH)
            && is_quarry
            && !setting.is_at_post(other, world.body(other).at)
    }

    fn complete(self, actor: AgentId, world: &mut World, setting: Setting, news: &mut Vec<EventKind>) {
        let (Self(guard), name) = (self, |agent| setting.society.name(agent).to_owned());
        world.drop_all(guard);
        let body = &mut world.bodies[guard.index()];
        (body.at, body.work) = (setting.post(guard), None);
        body.caught = Some((setting.now + ticks(setting.setup.caught_time).max(2), actor));
        news.push(HuntEvent::Caught { agent: name(guard), by: name(actor) }.into());
    }
}

impl Actor<'_> {
    /// Whether it holds a stock role toward another, or a user's own role that gives it the goal.
    fn may(&self, stock: RoleId, goal: RoleGoal, other: AgentId) -> bool {
        self.setting.society.holds(self.agent, stock, other) || self.setting.is_given(self.agent, goal, other)
    }
}

fn by(actor: AgentId, setting: Setting) -> Cause {
    Cause::By { agent: setting.society.name(actor).to_owned() }
}
