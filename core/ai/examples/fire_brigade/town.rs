//! One street, two fires and four people.

use std::collections::BTreeMap;

use regroup_ai::roles::{Relations, Roles};
use regroup_ai::teamwork::{
    GoalOption, Grounding, Knowledge, News, Observation, Presence, Progress, Reasoner, Settings, Situation,
    Skeleton, Standing, TaskGraph, Teamwork, Vocabulary,
};
use regroup_ai::{AgentId, Playbook, TeamId, Tick};
use serde::{Deserialize, Serialize};

const BRIGADE: TeamId = TeamId(0);
const VILLAGE: TeamId = TeamId(1);
/// A name, a team and a place on the street for each agent.
const PEOPLE: [(&str, TeamId, i32); 4] =
    [("Ada", BRIGADE, 24), ("Ben", VILLAGE, 4), ("Cleo", BRIGADE, 45), ("Dov", VILLAGE, 12)];
/// A name, a place and the height of the flames.
const BUILDINGS: [(&str, i32, u32); 3] = [("the well", 0, 0), ("the bakery", 15, 60), ("the mill", 30, 150)];
const SIGHT: i32 = 10;

/// The whole game. It is plain data, so saving it is one call.
#[derive(Serialize, Deserialize)]
pub struct Town {
    pub now: Tick,
    street: BTreeMap<String, Thing>,
    customs: Customs,
    teamwork: Teamwork<Firefighting>,
}

impl Town {
    pub fn new(playbook: Playbook, settings: &Settings) -> Result<Self, String> {
        let mut relations = Relations::new(2, PEOPLE.map(|(_, team, _)| team).to_vec());
        for (team, role) in [(BRIGADE, "firefighter"), (VILLAGE, "neighbour")] {
            let role = playbook.role(role).ok_or(format!("the playbook has no role called {role}"))?;
            relations.set(team, VILLAGE, Roles::of(role));
        }
        let things = PEOPLE.map(|(name, _, x)| (name, x, 0)).into_iter().chain(BUILDINGS);
        let things = things.map(|(name, x, flames)| Thing { name: name.to_owned(), x, flames });

        let mut teamwork = Teamwork::new(things.clone(), 7);
        teamwork.set_library(playbook.plans().clone());
        teamwork.organize(BRIGADE, settings, &Vec::from_iter(agents()), &[]);
        let street = things.map(|thing| (thing.name.clone(), thing)).collect();
        Ok(Self { now: 0, street, customs: Customs { playbook, relations }, teamwork })
    }

    /// One tick: perceive, coordinate, act. Returns what was decided in it, and why.
    pub fn step(&mut self) -> Vec<String> {
        self.now += 1;
        for agent in agents() {
            let x = self.street[name(agent)].x;
            let in_sight = self.street.values().filter(|thing| (thing.x - x).abs() <= SIGHT);
            self.teamwork.member_mut(agent).observe(self.now, in_sight.cloned());
        }
        let (notices, decisions) = self.teamwork.update_and_explain(self.now, &self.customs);
        agents().for_each(|agent| self.act(agent));

        // What has been achieved leads to the decisions, and the other news follows from them.
        let (before, after): (Vec<_>, Vec<_>) =
            notices.iter().partition(|own| matches!(own.news, News::TaskDone(..) | News::Succeeded));
        let [before, after] = [before, after].map(|news| news.into_iter().map(|own| own.in_words(name)));
        before.chain(decisions.iter().map(|own| own.in_words(name))).chain(after).collect()
    }

    fn act(&mut self, agent: AgentId) {
        let Some(order) = self.teamwork.member(agent).task().cloned() else { return };
        let Job { verb, place } = &order.task;
        let way = self.street[place].x - self.street[name(agent)].x;
        self.street.entry(name(agent).to_owned()).and_modify(|person| person.x += way.signum());

        let water = if verb == "spray" { 3 } else { 1 };
        let progress = match self.street.get_mut(place) {
            _ if way != 0 => Progress::Pending,
            _ if order.held => Progress::Holding,
            Some(Thing { flames: flames @ 1.., .. }) => {
                *flames = flames.saturating_sub(water);
                Progress::Pending
            }
            _ => Progress::Done,
        };
        self.teamwork.member_mut(agent).record(progress);
    }

    pub fn at_work_on(&self, verb: &str) -> Option<AgentId> {
        agents().find(|&agent| self.teamwork.member(agent).task().is_some_and(|own| own.task.verb == verb))
    }

    /// Nobody tells the coordinator. It has to notice that the reports have stopped.
    pub fn overcome(&mut self, agent: AgentId) -> String {
        self.teamwork.member_mut(agent).set_presence(Presence::Down);
        format!("{} is overcome by the smoke.", name(agent))
    }

    pub fn is_safe(&self) -> bool {
        let is_at_work = |agent| self.teamwork.member(agent).task().is_some();
        self.street.values().all(|thing| thing.flames == 0) && !agents().any(is_at_work)
    }
}

fn agents() -> impl Iterator<Item = AgentId> {
    (0..).map(AgentId).take(PEOPLE.len())
}

fn name(agent: AgentId) -> &'static str {
    PEOPLE[agent.index()].0
}

/// The game's own types, as the library is to know them.
#[derive(Clone, Debug, PartialEq)]
struct Firefighting;

impl Vocabulary for Firefighting {
    /// The building to save.
    type Goal = String;
    type Task = Job;
    type Binding = ();
    type Observation = Thing;
    type Reason = String;

    fn kind(_: &String) -> &str {
        "douse"
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Job {
    verb: String,
    place: String,
}

/// A person or a building: as it is, or as somebody last saw it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Thing {
    name: String,
    x: i32,
    flames: u32,
}

impl Observation for Thing {
    type Subject = String;

    fn subject(&self) -> String {
        self.name.clone()
    }
}

/// What everyone knows without looking.
#[derive(Serialize, Deserialize)]
struct Customs {
    playbook: Playbook,
    relations: Relations,
}

impl Reasoner<Firefighting> for Customs {
    fn reason<'a>(&'a self, knowledge: &'a Knowledge<Firefighting>) -> impl Situation<Firefighting> + 'a {
        let street = knowledge.beliefs.iter().map(|belief| (&*belief.what.name, &belief.what)).collect();
        Hearsay { customs: self, street }
    }
}

/// The street as the coordinator has been told of it. It has no way to see the true one.
struct Hearsay<'a> {
    customs: &'a Customs,
    street: BTreeMap<&'a str, &'a Thing>,
}

impl Situation<Firefighting> for Hearsay<'_> {
    fn analyze_opportunities(&self) -> Vec<GoalOption<Firefighting>> {
        let burning = self.street.values().filter(|thing| thing.flames > 0);
        burning.map(|building| GoalOption::new(building.name.clone())).collect()
    }

    fn standing(&self, building: &String) -> Standing {
        if self.street[&**building].flames > 0 { Standing::Open } else { Standing::Met }
    }

    fn utility(&self, building: &String) -> f32 {
        self.street[&**building].flames as f32 / 100.0
    }

    /// A fire is fought until it is out, however small it has become.
    fn is_compatible(&self, _: &String, _: &String, _: f32) -> bool {
        false
    }

    fn ground(
        &self,
        skeleton: &Skeleton,
        building: &String,
        _: Option<&()>,
    ) -> Result<Grounding<Firefighting>, String> {
        let graph = TaskGraph::from_skeleton(skeleton, |task| {
            let place = match &*task.target {
                "fire" => building.clone(),
                "well" => "the well".to_owned(),
                other => return Err(format!("this town has no {other}")),
            };
            Ok(vec![Job { verb: task.verb.clone(), place }])
        })?;
        Ok(Grounding::new(graph, ()))
    }

    /// People do what their roles toward the village ask of them.
    fn ability(&self, agent: AgentId, job: &Job) -> f32 {
        let Customs { playbook, relations } = self.customs;
        playbook.gives(relations.roles(agent, VILLAGE), &job.verb).into()
    }

    fn opportunity(&self, agent: AgentId, job: &Job, _: &[&Job]) -> Result<f32, String> {
        Ok(1.0 - (self.street[name(agent)].x - self.street[&*job.place].x).abs() as f32 / 100.0)
    }
}
