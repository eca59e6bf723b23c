//! Actions that are only a way of moving.

use regroup_ai::AgentId;
use serde::Serialize;

use super::{Definition, Movement, PlanStep};
use crate::beliefs::{BelievedWorld, Fact, Pose, Viewpoint};
use crate::map::PlateId;
use crate::setting::{Skill, Target};

pub const WALK: Skill = Skill("walk", "Go somewhere.");
pub const STAND_ON: Skill = Skill("stand-on", "Keep a plate pressed.");

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Go(pub Target);

impl Definition for Go {
    const SKILLS: &[Skill] = &[WALK];
    const PHRASE: &str = "go to {}";

    fn target(self) -> Target {
        self.0
    }

    fn serving(fact: Fact, holds: bool, view: &Viewpoint) -> Option<PlanStep> {
        let (Fact::At(target) | Fact::Near(target), true) = (fact, holds) else { return None };
        Some(
            Self(target)
                .step(view)?
                .needs(Fact::WayTo(target))
                .adds(Fact::At(target))
                .adds(Fact::Near(target)),
        )
    }

    fn movement(self, _: &Viewpoint) -> Movement {
        Movement::WalkTo(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct StandOn(pub PlateId);

impl Definition for StandOn {
    const SKILLS: &[Skill] = &[STAND_ON];
    const PHRASE: &str = "stand on {}";

    fn target(self) -> Target {
        Target::Plate(self.0)
    }

    fn serving(fact: Fact, holds: bool, view: &Viewpoint) -> Option<PlanStep> {
        let (Fact::On(plate), true) = (fact, holds) else { return None };
        Some(Self(plate).step(view)?.needs(Fact::At(Target::Plate(plate))).adds(fact))
    }

    fn movement(self, _: &Viewpoint) -> Movement {
        Movement::WalkTo(self.target())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sneak(pub AgentId);

impl Definition for Sneak {
    const SKILLS: &[Skill] = &[WALK];
    const PHRASE: &str = "sneak up behind {}";

    fn target(self) -> Target {
        Target::Agent(self.0)
    }

    fn serving(fact: Fact, holds: bool, view: &Viewpoint) -> Option<PlanStep> {
        let (Fact::SeenBy(other), false) = (fact, holds) else { return None };
        Some(
            Self(other)
                .step(view)?
                .needs(Fact::WayTo(Target::Agent(other)))
                .adds(Fact::At(Target::Agent(other)))
                .removes(fact),
        )
    }

    fn movement(self, _: &Viewpoint) -> Movement {
        Movement::SneakUpOn(self.0)
    }
}

/// Walk to where this agent is looking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Cross(pub AgentId);

impl Definition for Cross {
    const SKILLS: &[Skill] = &[WALK];
    const PHRASE: &str = "step in front of {}";

    fn target(self) -> Target {
        Target::Agent(self.0)
    }

    fn serving(fact: Fact, holds: bool, view: &Viewpoint) -> Option<PlanStep> {
        let (Fact::InFrontOf(other), true) = (fact, holds) else { return None };
        Some(Self(other).step(view)?.needs(Fact::WayTo(Target::Agent(other))).adds(fact))
    }

    fn movement(self, view: &Viewpoint) -> Movement {
        let BelievedWorld { setting, open, .. } = view.believed;
        let in_front = |Pose { at, facing, .. }| {
            at + facing * 0.6 * setting.map.ray(at, facing, setting.agent_type(self.0).sight, open)
        };
        Movement::WalkToPoint(view.believed.sighting(self.0).map(|(pose, _)| in_front(pose)))
    }
}
