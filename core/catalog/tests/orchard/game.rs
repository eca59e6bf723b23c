//! The manual's example of a game. Each tree has one apple, which is picked while a teammate holds the ladder.

use glam::Vec2;
use regroup_ai::agent::{Agent, AgentDomain};
use regroup_ai::goap::{Action, Condition};
use regroup_ai::mind::{Aim, PlanningDomain, Step};
use regroup_ai::rules::{Test, Who};
use regroup_ai::teamwork::messages::Order;
use regroup_ai::teamwork::*;
use regroup_ai::{AgentId, TeamId, Tick};
use regroup_engine::catalog::{GameKind, Preset, Table};
use regroup_engine::event::{Cause, Ending, EventKind, GoalName, Tell, Telling, Topic};
use regroup_engine::game::{Game, Truth, Turn, Views};
use regroup_engine::rng::Rng;
use regroup_engine::scenario::GameSetup;
use regroup_engine::sentence::{name, say};
use regroup_engine::society::Society;
use regroup_engine::teams::{self, Phrasebook, TeamViews, Teams};
use regroup_engine::time::seconds;
use regroup_engine::view::{Figure, Scene, Score, Thoughts};
use regroup_engine::words::{Lexicon, Verb, Word};
use serde::{Deserialize, Serialize};

pub static ORCHARD: GameKind = GameKind {
    name: "orchard",
    title: "Orchard",
    table: Table::of::<Setup>(),
    body_keys: &[],
    words: || Lexicon {
        figures: vec!["picker"],
        actions: Word::all::<Work>(),
        team_goals: vec![Word { name: "harvest", meaning: "Gets a tree's apple." }],
        verbs: [Work::Hold, Work::Pick].map(|verb| Verb::of(Word::of(verb), &["tree"], false)).into(),
        things: vec!["tree"],
        ..Lexicon::default()
    },
    mistakes: |_| Vec::new(),
    start: |society, rng| Box::new(Orchard::new(society, rng)),
    events: EventKind::blanks::<OrchardEvent>,
    measures: &[],
    presets: &[Preset { id: "orchard", revision: 1, text: include_str!("orchard@1.toml") }],
};

/// The numbers of the orchard.
#[derive(Debug, Default, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Setup {
    /// Apples that the winner may leave on the trees.
    #[schemars(range(min = 0, max = 4))]
    spare: u32,
}

impl GameSetup for Setup {}

regroup_engine::words! {
    #[derive(PartialOrd, Ord)]
    Work {
        /// Walks to a tree.
        Walk,
        /// Holds the ladder.
        Hold,
        /// Picks the apple, if someone holds the ladder.
        Pick,
    }
}

const TREES: usize = 5;
type Tree = usize;
/// An agent's goal, its action, and the fact that the action has had its effect.
type Task = (Work, Tree);
/// Where a tree is, and whether it still has its apple.
type Sighting = (Tree, (Vec2, bool));

#[derive(Clone, Debug, PartialEq)]
struct Harvest;

impl Vocabulary for Harvest {
    type Goal = Tree;
    type Task = Task;
    type Binding = ();
    type Observation = Sighting;
    type Reason = String;

    fn kind(_: &Tree) -> &str {
        "harvest"
    }
}

#[derive(Debug, Serialize, strum::EnumIter)]
#[serde(tag = "event", rename_all = "snake_case")]
enum OrchardEvent {
    Picked { agent: String, tree: Tree },
}

impl Tell for OrchardEvent {
    fn tell(&self) -> Telling {
        let Self::Picked { agent, tree } = self;
        Topic::Score.tell(3, say![name(agent), format!(" picks the apple of tree {tree}.")]).done_by(agent)
    }
}

#[derive(Clone, Serialize)]
struct Orchard {
    trees: Vec<Sighting>,
    bodies: Vec<Body>,
    agents: Vec<Agent<Harvest, Task, Task, Task>>,
    teamwork: Teamwork<Harvest>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Body {
    at: Vec2,
    ladder: Option<Tree>,
    apples: u32,
    is_down: bool,
}

impl Orchard {
    fn new(society: &Society, rng: &mut Rng) -> Self {
        let trees: Vec<_> = (0..TREES).map(|tree| (tree, (rng.in_disc(10.0), true))).collect();
        let mut teamwork = Teamwork::new(trees.clone(), rng.below(u32::MAX).into());
        teams::adopt(&mut teamwork, society);
        let (bodies, agents) = society.agents().map(|_| (Body::default(), Agent::default())).unzip();
        Self { trees, bodies, agents, teamwork }
    }

    fn perform(&mut self, agent: AgentId, (work, tree): Task, turn: &mut Turn) {
        let is_held = self.bodies.iter().any(|body| body.ladder == Some(tree));
        let (body, (at, has_apple)) = (&mut self.bodies[agent.index()], &mut self.trees[tree].1);
        match work {
            Work::Walk => body.at = body.at.move_towards(*at, turn.society.kind(agent).speed * seconds(1)),
            Work::Hold => body.ladder = Some(tree),
            Work::Pick if is_held && std::mem::take(has_apple) => {
                body.apples += 1;
                turn.emit(OrchardEvent::Picked { agent: turn.society.name(agent).into(), tree });
            }
            Work::Pick => {}
        }
    }
}

impl Game for Orchard {
    fn step(&mut self, turn: &mut Turn) {
        for (agent, body) in turn.society.agents().zip(&self.bodies) {
            let sight = turn.society.kind(agent).sight.unwrap_or(f32::MAX).max(0.01);
            let member = self.teamwork.member_mut(agent);
            member.set_presence(teams::presence(agent, body.is_down, turn.society));
            member.observe(
                turn.now,
                self.trees.iter().copied().filter(|(_, it)| it.0.distance(body.at) < sight),
            );
        }
        for news in teams::update(&mut self.teamwork, &Words(turn.society, turn.now), turn.trace.take()) {
            turn.emit(news);
        }
        for agent in turn.society.agents() {
            let (body, member) = (&mut self.bodies[agent.index()], self.teamwork.member_mut(agent));
            let known = member.beliefs().iter().map(|belief| belief.what).collect();
            let picker = Picker { body: *body, known, costs: &turn.society.kind(agent).actions };
            let is_ready = member.presence() == Presence::Ready;
            match is_ready.then(|| self.agents[agent.index()].update(member, &picker)) {
                Some(Step::Do(action)) => self.perform(agent, action, turn),
                Some(Step::Hold) => {}
                _ => body.ladder = None,
            }
        }
    }

    fn adopt(&mut self, turn: &mut Turn) {
        teams::adopt(&mut self.teamwork, turn.society);
    }

    fn truth<'a>(&'a self, _: &'a Society, _: Tick) -> Truth<'a> {
        Box::new(|_, _| false)
    }

    fn set_down(&mut self, agent: AgentId, is_down: bool, turn: &mut Turn) {
        if std::mem::replace(&mut self.bodies[agent.index()].is_down, is_down) != is_down {
            let ((agent, team), cause) = (turn.society.badge(agent), Cause::Fault);
            let fall =
                is_down.then(|| EventKind::Stunned { agent: agent.clone(), team: team.clone(), cause });
            turn.emit(fall.unwrap_or(EventKind::Revived { agent, team, cause: Cause::Fault }));
        }
    }

    fn teams(&self) -> Option<&dyn Teams> {
        Some(&self.teamwork)
    }

    fn teams_mut(&mut self) -> Option<&mut dyn Teams> {
        Some(&mut self.teamwork)
    }

    fn verdict(&self, society: &Society, time_is_up: bool) -> Option<(Option<TeamId>, Ending)> {
        let winner = society.teams().zip(self.scores(society)).find(|(_, score)| score.has >= score.needs);
        winner
            .map(|(team, _)| (Some(team), Ending::SCORED))
            .or(time_is_up.then_some((None, Ending::OUT_OF_TIME)))
    }

    fn encode(&self) -> Vec<u8> {
        regroup_engine::encoding::encode(self)
    }
}

impl Views for Orchard {
    fn scene(&self, society: &Society, _: Tick) -> Scene {
        let figure = |(id, body): (_, &Body)| Figure { stunned: body.is_down, ..Figure::at(id, body.at) };
        Scene::new(society.agents().zip(&self.bodies).map(figure).collect(), self.trees.clone())
    }

    fn scores(&self, society: &Society) -> Vec<Score> {
        let needs = TREES as u32 - society.scenario.setup.get::<Setup>().spare;
        let has = |team: TeamId| society.members(team.into()).map(|id| self.bodies[id.index()].apples).sum();
        society
            .teams()
            .map(|team| Score { team: society.team_name(team).into(), has: has(team), needs })
            .collect()
    }

    fn thoughts(&self, agent: AgentId, society: &Society, now: Tick) -> Thoughts {
        let (mind, phrase) = (self.agents[agent.index()].mind(), |task| Words(society, now).task(task, None));
        let doing =
            say![mind.goal().map_or("No task.".into(), |goal| format!("Its task: {}.", phrase(goal)))];
        let (down, steps) = (self.bodies[agent.index()].is_down, mind.plan().map(phrase).collect());
        Thoughts { down, doing, steps, passed_over: Vec::new() }
    }

    fn team_views<'a>(&'a self, society: &'a Society, now: Tick) -> Option<Box<dyn TeamViews + 'a>> {
        Some(teams::views(&self.teamwork, Words(society, now)))
    }
}

/// What one agent plans with: its own body and beliefs, and never the orchard itself.
struct Picker<'a> {
    body: Body,
    known: Vec<Sighting>,
    costs: &'a regroup_engine::scenario::Named<u32>,
}

impl PlanningDomain for Picker<'_> {
    type Goal = Task;
    type Action = Task;
    type Fact = Task;

    fn aim(&self, &goal: &Task) -> Aim<Task> {
        (if goal.0 == Work::Hold { Aim::Maintain } else { Aim::Achieve })(Condition::is(goal))
    }

    fn actions(&self, &(work, tree): &Task) -> Vec<Action<Task, Task>> {
        let action =
            |work: Work| Some(Action::new((work, tree), *self.costs.get(work.into())?).adds((work, tree)));
        action(Work::Walk).into_iter().chain(action(work).map(|it| it.needs((Work::Walk, tree)))).collect()
    }

    fn holds(&self, &(work, tree): &Task) -> bool {
        let (at, has_apple) = self.known[tree].1;
        match work {
            Work::Walk => self.body.at == at,
            Work::Hold => self.body.ladder == Some(tree),
            Work::Pick => !has_apple,
        }
    }
}

impl AgentDomain<Harvest> for Picker<'_> {
    fn goal_for(&self, order: &Order<Harvest>, _: Option<&Task>) -> Result<Task, String> {
        Ok(order.task)
    }
}

/// What a coordinator makes of what it has been told.
struct Known<'a>(&'a Knowledge<Harvest>);

impl Situation<Harvest> for Known<'_> {
    fn goals(&self, _: &str, _: &Who) -> Vec<Tree> {
        (0..TREES).collect()
    }

    fn holds(&self, test: &Test, _: &Tree) -> Option<bool> {
        if let Test::After(time) = test { Some(seconds(self.0.now) >= *time) } else { None }
    }

    /// An agent sees the goal's tree if the latest word of it is its own, and fresh.
    fn judge(&self, query: Query, tree: &Tree) -> Option<Finding> {
        let (Query::Sees(agent, Who::Thing(_)), Some(it)) = (query, self.0.beliefs.about(tree)) else {
            return None;
        };
        Some(Finding::from_belief(it.source == Some(agent) && seconds(self.0.now - it.at) < 1.0, it))
    }

    fn standing(&self, tree: &Tree) -> Standing {
        if self.0.beliefs.about(tree).is_some_and(|it| it.what.1.1) { Standing::Open } else { Standing::Met }
    }

    fn ground(&self, plan: &Skeleton, &tree: &Tree, _: Option<&()>) -> Result<Grounding<Harvest>, String> {
        let tasks = TaskGraph::from_skeleton(plan, |task| task.verb.parse().map(|work| vec![(work, tree)]));
        Ok(Grounding::new(tasks.expect("the reader knows the verbs"), ()))
    }
}

struct Words<'a>(&'a Society, Tick);

impl Reasoner<Harvest> for Words<'_> {
    fn reason<'a>(&'a self, knowledge: &'a Knowledge<Harvest>) -> impl Situation<Harvest> + 'a {
        Known(knowledge)
    }
}

impl Phrasebook<Harvest> for Words<'_> {
    fn society(&self) -> &Society {
        self.0
    }

    fn now(&self) -> Tick {
        self.1
    }

    fn goal(&self, tree: &Tree) -> GoalName {
        GoalName::new("harvest", &format!("tree {tree}"))
    }

    fn task(&self, &(work, tree): &Task, _: Option<AgentId>) -> String {
        format!("{} at tree {tree}", <&str>::from(work))
    }

    fn why_not(&self, reason: &String) -> String {
        reason.clone()
    }
}
