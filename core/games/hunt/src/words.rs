//! The words of Treasure Hunt that scenarios use. Their comments are the meanings that the editors show.

use regroup_engine::words::{Lexicon, Word};
use strum::IntoEnumIterator;

use crate::event::Occasion;

regroup_engine::words! {
    /// What a type can do.
    Skill {
        /// Go somewhere.
        Walk,
        /// Pick up a key.
        TakeKey,
        /// Pick up a treasure.
        TakeTreasure,
        /// Open a door with its key.
        Unlock,
        /// Keep a plate pressed.
        StandOn,
        /// Wake a stunned teammate.
        Revive,
        /// Run after an opposed guard, and catch them.
        Pursue,
        /// Stun an opponent from outside their field of vision.
        Stun,
        /// Run into an opponent and knock them down, whether or not they see it coming.
        Ram,
        /// Send one's subordinates after someone.
        Order,
        /// Promise someone a treasure's bounty.
        Offer,
        /// Carry treasures to safety at one's post. Whoever can is a guard, and steals nothing.
        Secure,
    }

    /// What a role can give. In a coordinated team, the first four are the coordinator's business.
    RoleGoal {
        /// Take a treasure and carry it out of its room.
        Steal,
        /// Fetch a key and unlock its door.
        Open,
        /// Chase a guard who is in sight.
        Pursue,
        /// Wake a teammate who was seen stunned.
        Revive,
        /// Wander, and look around.
        Scout,
        /// Run to one's post on being seen.
        Flee,
        /// Put someone who was seen lately out of action, by stunning or by ramming.
        Attack,
        /// Take what a stunned thief holds: keep a key, and carry a treasure to one's post.
        Secure,
        /// Walk from one door, key or treasure to another.
        Patrol,
        /// Go back to where it started, and stay there.
        KeepPost,
        /// Stay near someone who can give orders.
        Follow,
        /// Go after whoever an order names: attack an opponent, and stay with anyone else.
        Obey,
        /// Order its subordinates after someone in sight.
        Command,
        /// Offer someone in sight the bounty on a treasure.
        Challenge,
        /// Stroll around the nearest treasure.
        Watch,
        /// Run for the entrance on seeing someone with a treasure.
        Escape,
    }

    /// What a team can pursue.
    TeamGoalKind {
        /// Get a treasure out of its room.
        Steal,
        /// Let out a teammate who is locked in.
        Free,
        /// Get to a teammate who is down behind a door, and wake them.
        Rescue,
        /// Chase a guard.
        Pursue,
        /// Wake a teammate.
        Revive,
    }

    /// What a script can have an agent do about someone.
    ScriptGoal {
        /// Sneak up and stun them.
        Stun,
        /// Step into their view.
        Appear,
        /// Go back to its own post.
        Return,
    }

    /// What a skeleton's task can do.
    Verb {
        /// Pick it up.
        Take,
        /// Open it with its key, which the agent must be carrying.
        Unlock,
        /// Press it. Hold the task to keep the door open.
        StandOn,
        /// Get out, to where the entrance can be reached.
        Leave,
        /// Walk there. Hold the task to stay near.
        GoTo,
        /// Wake them.
        Revive,
    }

    /// What a team goal binds.
    Noun {
        Treasure,
        Key,
        Door,
        Plate,
        Room,
        Teammate,
    }

    /// What a rule can ask of a treasure or an agent.
    State {
        /// There is a way to it from the entrance.
        Open,
        /// A locked door with a key leads to it.
        KeyDoor,
        /// A door with plates leads to it.
        PlateDoor,
        /// The treasure is believed to be there for the taking.
        InPlay,
        /// The agent was seen stunned, or has fallen silent and not been seen up since.
        Down,
        /// The agent was seen a moment ago.
        Seen,
        /// The agent is a guard, safe at their post.
        AtPost,
        /// The agent is on its feet, and has no way to the entrance.
        LockedIn,
        /// The agent has a task in a plan.
        Committed,
        /// The agent has a key or a treasure.
        Carrying,
    }
}

impl RoleGoal {
    /// Whether a coordinator decides on it, for an agent that has one.
    pub fn is_team_business(self) -> bool {
        matches!(self, Self::Steal | Self::Open | Self::Pursue | Self::Revive)
    }
}

impl Verb {
    fn targets(self) -> &'static [Noun] {
        match self {
            Self::Take => &[Noun::Treasure, Noun::Key],
            Self::Unlock => &[Noun::Door],
            Self::StandOn => &[Noun::Plate],
            Self::Leave => &[Noun::Room],
            Self::GoTo => &[Noun::Treasure, Noun::Key, Noun::Door, Noun::Plate, Noun::Teammate],
            Self::Revive => &[Noun::Teammate],
        }
    }
}

pub fn lexicon() -> Lexicon {
    let verb =
        |verb: Verb| regroup_engine::words::Verb::of(Word::of(verb), verb.targets(), verb == Verb::GoTo);
    Lexicon {
        sights: Vec::new(),
        figures: vec!["robber", "locksmith", "guard", "warden", "dog", "visitor", "collector"],
        actions: Word::all::<Skill>(),
        goals: Word::all::<RoleGoal>(),
        team_goals: [TeamGoalKind::Steal, TeamGoalKind::Free, TeamGoalKind::Rescue].map(Word::of).into(),
        side_goals: [TeamGoalKind::Pursue, TeamGoalKind::Revive].map(Word::of).into(),
        script_goals: Word::all::<ScriptGoal>(),
        verbs: Verb::iter().map(verb).collect(),
        things: vec![Noun::Treasure.into()],
        states: Word::all::<State>(),
        occasions: Word::all::<Occasion>(),
    }
}
