//! Every target that a skeleton's task can name, one to a row.

use regroup_ai::TeamId;

use super::vocabulary::{Binding, Target};
use crate::table::table;

pub struct NounDefinition {
    /// What it stands for in one plan, if anything.
    pub target: fn(Scope) -> Option<Target>,
    /// Why it stands for nothing.
    pub missing: &'static str,
}

/// What the targets of one plan are looked up in.
#[derive(Clone, Copy)]
pub struct Scope {
    /// The base that the goal is about.
    pub base: TeamId,
    pub team: TeamId,
    pub binding: Binding,
}

table! {
    /// What a team goal binds.
    Noun: NounDefinition {
        Flag => NounDefinition { target: |it| Some(Target::Base(it.base)), missing: "this goal has no flag" },
        Base => NounDefinition { target: |it| Some(Target::Base(it.base)), missing: "this goal has no base" },
        Home => NounDefinition { target: |it| Some(Target::Base(it.team)), missing: "this goal has no home" },
        Here => NounDefinition { target: |it| Some(Target::Base(it.team)), missing: "" },
        Thief => NounDefinition {
            target: |it| it.binding.thief.map(Target::Agent),
            missing: "no opponent carries such a flag",
        },
        Guard => NounDefinition {
            target: |it| it.binding.guard.map(Target::Agent),
            missing: "no shooter guards the base",
        },
    }
}
