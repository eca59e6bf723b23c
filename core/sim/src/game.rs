use dyn_clone::DynClone;
use regroup_ai::roles::Party;
use regroup_ai::{AgentId, TeamId, Tick};

use crate::catalog::Catalog;
use crate::crews::{Crews, Journal};
use crate::dice::Dice;
use crate::event::{Ending, Event, What};
use crate::fault::Fault;
use crate::measures::{Activity, Counters, Errand};
use crate::rule::Test;
use crate::scenario::{GameKind, Mistake, Scenario};
use crate::society::Society;
use crate::view::{
    Allegiance, BeliefView, Board, Desk, Duty, Pipeline, Prop, Scene, Score, TeamView, Thoughts,
};
use crate::{flags, hunt};

/// A world with its actions: all that differs between the two games.
pub trait Game: DynClone {
    /// One tick: perceive, coordinate, choose goals, turn plans and input into intents, advance the world.
    fn step(&mut self, turn: &mut Turn);
    /// The scenario has been edited, and the society has taken it on.
    fn adopt(&mut self, turn: &mut Turn);
    /// Roles have changed in the step just taken.
    fn regroup(&mut self, turn: &mut Turn);
    /// What the conditions of a rule mean to one who sees everything.
    fn truth<'a>(&'a self, society: &'a Society, now: Tick) -> Truth<'a>;
    /// The injected fault.
    fn knock_down(&mut self, agent: AgentId, turn: &mut Turn);
    fn revive(&mut self, agent: AgentId, turn: &mut Turn);
    /// Injects or lifts a fault of the game's own world. Returns whether there was anything to do it to.
    fn tamper(&mut self, _: &Fault, _in_force: bool, _: &mut Turn) -> bool {
        false
    }
    /// Its teamwork, if it has any.
    fn crews(&self) -> Option<&dyn Crews>;
    fn crews_mut(&mut self) -> Option<&mut dyn Crews>;
    /// The person's answer to what their team asks of them.
    fn answer(&mut self, _: AgentId, _accepts: bool) {}
    /// The winner, if any, and the reason, once the game is over. It always is when `time_is_up`.
    fn verdict(&self, society: &Society, time_is_up: bool) -> Option<(Option<TeamId>, Ending)>;
    /// Everything that can affect what happens next, for the state hash.
    fn encode(&self) -> Vec<u8>;
    /// About how many bytes it holds of the things that can pile up.
    fn size(&self) -> usize;
    /// The teams that can win.
    fn contenders(&self, society: &Society) -> Vec<TeamId>;
    /// What each agent who competes for the prizes is about.
    fn survey(&self, society: &Society) -> Vec<Activity>;
    /// How far an agent would have to walk for an errand, if it could do it and the game measures that.
    fn metres_to(&self, _: AgentId, _: Errand, _: &Society) -> Option<f32> {
        None
    }
    fn counters(&self) -> Counters;

    fn board(&self, society: &Society) -> Board;
    fn scene(&self, society: &Society, now: Tick) -> Scene;
    fn scores(&self, society: &Society) -> Vec<Score>;
    fn thoughts(&self, agent: AgentId, society: &Society, now: Tick) -> Thoughts;
    /// The scene as an agent or a team's coordinator believes it, and each belief beside the truth.
    fn believed(&self, believer: Party, society: &Society, now: Tick) -> Option<(Scene, Vec<BeliefView>)>;
    /// What a team's coordinator could pursue.
    fn options(&self, team: TeamId, society: &Society, now: Tick) -> Option<Pipeline>;
    /// The agents among a party's messages. None if it has no part in any teamwork.
    fn correspondents(&self, party: Party) -> Option<Vec<AgentId>>;
    /// What each coordinator is doing.
    fn coordinators(&self, _: &Society, _: Tick) -> Vec<TeamView> {
        Vec::new()
    }
    /// What the team asks of the person.
    fn duty(&self, _: &Society, _: Tick) -> Option<Duty> {
        None
    }
    /// Those who would take an agent's orders.
    fn subordinates(&self, _: AgentId, _: &Society) -> Vec<AgentId> {
        Vec::new()
    }
    /// What the person sees in a coordinator's seat, if they have taken one.
    fn desk(&self, society: &Society, now: Tick) -> Option<Desk>;
    /// The things that a fault can be done to.
    fn props(&self, _: &Society) -> Vec<Prop> {
        Vec::new()
    }
    fn allegiances(&self, _: &Society) -> Vec<Allegiance> {
        Vec::new()
    }
}

dyn_clone::clone_trait_object!(Game);

/// Whether a condition holds of an agent.
pub type Truth<'a> = Box<dyn Fn(Test, AgentId) -> bool + 'a>;

/// What a game may use and change in one step, beside its own world.
pub struct Turn<'a> {
    /// The tick that the step leads to.
    pub now: Tick,
    pub society: &'a mut Society,
    pub dice: &'a mut Dice,
    pub events: &'a mut Vec<Event>,
    /// Set while a tick is played again to answer a question.
    pub journal: Option<&'a mut Journal>,
}

impl Turn<'_> {
    pub fn emit(&mut self, what: What) {
        self.events.push(Event { tick: self.now, what });
    }
}

impl GameKind {
    pub(crate) fn start(self, society: &Society, dice: &mut Dice) -> Box<dyn Game> {
        match self {
            Self::Hunt => Box::new(hunt::Hunt::new(society, dice)),
            Self::Flags => Box::new(flags::Flags::new(society, dice)),
        }
    }

    pub fn catalog(self) -> Catalog {
        let own = match self {
            Self::Hunt => hunt::catalog(),
            Self::Flags => flags::catalog(),
        };
        Catalog { occasions: crate::transitions::occasions(self), ..own }
    }

    /// What is wrong with the game's own table. The rest of the scenario is the reader's to check.
    pub(crate) fn mistakes(self, scenario: &Scenario) -> Vec<Mistake> {
        match self {
            Self::Hunt => hunt::mistakes(scenario),
            Self::Flags => flags::mistakes(scenario),
        }
    }
}
