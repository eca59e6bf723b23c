//! What a game implements: [`Game`] for its rules, and [`Views`] for what is shown and measured of it.

use std::any::Any;

use dyn_clone::DynClone;
use regroup_ai::roles::Party;
use regroup_ai::rules::Test;
use regroup_ai::{AgentId, TeamId, Tick};

use crate::command::Fault;
use crate::event::{Ending, Event, EventKind};
use crate::rng::Rng;
use crate::society::Society;
use crate::survey::{Activity, Errand};
use crate::teams::{TeamViews, Teams, Trace};
use crate::view::{Allegiance, BeliefView, Board, Cast, Description, Floor, Prop, Scene, Score, Thoughts};

/// A world and its rules. A clone is a snapshot.
pub trait Game: Any + DynClone + Views {
    /// One tick: perceive, coordinate, choose goals, turn plans and input into intents, advance the world.
    fn step(&mut self, turn: &mut Turn);

    /// The scenario has been edited, and the society has taken it on.
    fn adopt(&mut self, turn: &mut Turn);

    /// Roles have changed in the step just taken. By default that is treated as an edit.
    fn regroup(&mut self, turn: &mut Turn) {
        self.adopt(turn);
    }

    /// What the conditions of a rule mean to one who sees everything.
    fn truth<'a>(&'a self, society: &'a Society, now: Tick) -> Truth<'a>;

    /// A person puts an agent out of action, or back in.
    fn set_down(&mut self, agent: AgentId, is_down: bool, turn: &mut Turn);

    /// Injects or lifts a fault of the game's own world. Returns whether there was anything to do it to.
    fn tamper(&mut self, _: &Fault, _in_force: bool, _: &mut Turn) -> bool {
        false
    }

    /// Its `Teamwork`, if it has any.
    fn teams(&self) -> Option<&dyn Teams>;

    fn teams_mut(&mut self) -> Option<&mut dyn Teams>;

    /// The winner, if any, and the reason, once the game is over. It always is when `time_is_up`.
    fn verdict(&self, society: &Society, time_is_up: bool) -> Option<(Option<TeamId>, Ending)>;

    /// Everything that can affect what happens next, [encoded](crate::encoding::encode) for the state hash.
    fn encode(&self) -> Vec<u8>;
}

dyn_clone::clone_trait_object!(Game);

/// None of it changes the game. Only the first four methods are required.
pub trait Views {
    /// All that moves.
    fn scene(&self, society: &Society, now: Tick) -> Scene;

    fn scores(&self, society: &Society) -> Vec<Score>;

    fn thoughts(&self, agent: AgentId, society: &Society, now: Tick) -> Thoughts;

    /// Its teamwork in words, if it has any: see [`teams::views`](crate::teams::views).
    fn team_views<'a>(&'a self, society: &'a Society, now: Tick) -> Option<Box<dyn TeamViews + 'a>>;

    /// The scenery, in a type that the game's drawing knows.
    fn board(&self, _: &Society) -> Board {
        Board::new(())
    }

    /// A scene in words. It should read only the scene and the board, so that words and picture tell the same.
    fn describe(&self, scene: &Scene, _: &Board, _: &Cast) -> Description {
        let agents = scene.figures.iter().map(|figure| figure.in_words(String::new(), Vec::new()));
        Description { agents: agents.collect(), things: Vec::new() }
    }

    /// The scene as an agent or a team's coordinator believes it, and each belief beside the truth.
    fn believed(&self, _believer: Party, _: &Society, _: Tick) -> Option<(Scene, Vec<BeliefView>)> {
        None
    }

    /// Those who would take an agent's orders.
    fn subordinates(&self, _: AgentId, _: &Society) -> Vec<AgentId> {
        Vec::new()
    }

    /// The things that a fault can be done to.
    fn props(&self, _: &Society) -> Vec<Prop> {
        Vec::new()
    }

    fn allegiances(&self, _: &Society) -> Vec<Allegiance> {
        Vec::new()
    }

    /// The teams that can win. By default, those that have a score.
    fn contenders(&self, society: &Society) -> Vec<TeamId> {
        self.scores(society).iter().filter_map(|score| society.team_named(&score.team)).collect()
    }

    /// What each agent who competes for the prizes is about.
    fn survey(&self, _: &Society) -> Vec<Activity> {
        Vec::new()
    }

    /// How far an agent would have to walk for an errand, if it could do it and the game measures that.
    fn metres_to(&self, _: AgentId, _: Errand, _: &Society) -> Option<f32> {
        None
    }

    /// How many steps of their plans all agents have begun.
    fn actions_begun(&self) -> u32 {
        0
    }

    /// What a heat map is drawn on.
    fn floor(&self, _: &Society) -> Floor {
        Floor::default()
    }

    /// About how many bytes it holds of the things that can pile up, beside its teamwork.
    fn size(&self) -> usize {
        0
    }
}

/// Whether a condition holds of an agent.
pub type Truth<'a> = Box<dyn Fn(&Test, AgentId) -> bool + 'a>;

/// What a game may use and change in one step, beside its own world.
pub struct Turn<'a> {
    /// The tick that the step leads to.
    pub now: Tick,
    pub society: &'a mut Society,
    pub rng: &'a mut Rng,
    pub events: &'a mut Vec<Event>,
    /// Set while a tick is played again to answer a question.
    pub trace: Option<&'a mut Trace>,
}

impl Turn<'_> {
    pub fn emit(&mut self, what: impl Into<EventKind>) {
        self.events.push(Event { tick: self.now, what: what.into() });
    }
}
