//! Values that are each within their range, and too large together.
//!
//! A tick spreads out whatever work can wait. These are the things that cannot: what must be held in memory,
//! and the messages that keep a team in touch.

use regroup_ai::rules::Who;

use crate::limits;
use crate::problem::{Mistake, dotted};
use crate::rule::Whom;
use crate::scenario::{RoleNames, Scenario, Team, Transition};
use crate::time::ticks;

pub fn mistakes(scenario: &Scenario) -> Vec<Mistake> {
    let coordinated = scenario.teams.iter().filter(|(_, team)| team.coordination.is_coordinated());
    let loads: Vec<Load> = coordinated.map(|(name, team)| Load::of(name, team, scenario)).collect();
    let traffic = beliefs(&loads, scenario).or_else(|| messages(&loads));
    traffic.into_iter().chain(conditions(scenario)).collect()
}

/// What one coordinated team could come to.
struct Load<'a> {
    name: &'a str,
    coordinators: u64,
    /// With the guests that it could have.
    teammates: u64,
    heartbeat: u64,
    delay: u64,
}

impl<'a> Load<'a> {
    fn of(name: &'a str, team: &Team, scenario: &Scenario) -> Self {
        let hosts = agents(scenario, |own| own == name);
        let guests: Vec<&String> =
            scenario.teams.keys().filter(|other| may_join(other, name, scenario)).collect();
        Self {
            name,
            coordinators: team.coordination.coordinators(hosts as usize) as u64,
            teammates: agents(scenario, |own| guests.iter().any(|guest| *guest == own)),
            heartbeat: ticks(team.heartbeat).max(1).into(),
            delay: ticks(team.message_delay).max(1).into(),
        }
    }

    fn links(&self) -> u64 {
        self.coordinators * self.teammates
    }

    /// For some of its settings, and the counts of agents.
    fn excess(&self, settings: &[&str], more: Option<&str>, what: &str, count: u64, limit: u64) -> Mistake {
        let own = settings.iter().map(|&key| dotted(&["teams", self.name, key].map(str::to_owned)));
        let keys: Vec<String> = own.chain(more.map(str::to_owned)).collect();
        let message = format!(
            "These are too large together: the count of agents, {}. There could be {count} {what}, and the limit is \
             {limit}.",
            keys.join(", ")
        );
        Mistake::at(&["teams", self.name, "coordination"], message)
    }
}

/// A member comes to believe something of everything, and so does each announcement on its way.
fn beliefs(loads: &[Load], scenario: &Scenario) -> Option<Mistake> {
    let ((things, key), everyone) = (scenario.setup.own().believed_things(), agents(scenario, |_| true));
    let announcements = |load: &Load| load.coordinators * (1 + load.delay / load.heartbeat);
    let members = loads.iter().map(|load| load.teammates).sum::<u64>().min(everyone);
    let count = (members + loads.iter().map(announcements).sum::<u64>()) * (everyone + things as u64);

    let worst = loads.iter().max_by_key(|load| load.teammates + announcements(load))?;
    let is_slow = worst.delay > worst.heartbeat;
    let settings =
        if is_slow { &["coordination", "heartbeat", "message_delay"][..] } else { &["coordination"] };
    let what = "beliefs to hold, in members and messages";
    (count > limits::BELIEFS).then(|| worst.excess(settings, key, what, count, limits::BELIEFS))
}

fn messages(loads: &[Load]) -> Option<Mistake> {
    type Count = fn(&Load) -> u64;
    let sums: [(Count, _, _); 3] = [
        (|load| load.links(), "pairs of a coordinator and a teammate", limits::LINKS),
        (|load| load.links() / load.heartbeat, "reports in each tick", limits::MESSAGES_A_TICK),
        (
            |load| load.links() * load.delay / load.heartbeat,
            "reports on their way",
            limits::MESSAGES_IN_FLIGHT,
        ),
    ];
    // Each sum depends on one more of these than the last.
    let settings = ["coordination", "heartbeat", "message_delay"];
    sums.into_iter().enumerate().find_map(|(place, (count, what, limit))| {
        let (sum, worst) = (loads.iter().map(count).sum(), loads.iter().max_by_key(|load| count(load))?);
        (sum > limit).then(|| worst.excess(&settings[..=place], None, what, sum, limit))
    })
}

/// Rules take turns, but one rule looks at everyone at once.
fn conditions(scenario: &Scenario) -> Option<Mistake> {
    let script = scenario.script.iter().map(|(name, rule)| (["script", name, "when"], rule.when.len()));
    let transitions =
        scenario.transitions.iter().map(|(name, rule)| (["transitions", name, "when"], rule.when.len()));
    let (path, conditions) = script.chain(transitions).max_by_key(|(_, conditions)| *conditions)?;
    let (count, limit) = (conditions as u64 * agents(scenario, |_| true), limits::CONDITION_TESTS);
    let message = format!(
        "These are too large together: the count of agents, this rule's conditions. They make {count} tests in a \
         tick, and the limit is {limit}."
    );
    (count > limit).then(|| Mistake::at(&path, message))
}

fn agents(scenario: &Scenario, is_in: impl Fn(&str) -> bool) -> u64 {
    scenario.agents.values().filter(|agent| is_in(&agent.team)).map(|agent| u64::from(agent.count)).sum()
}

/// Whether members of one team could ever be teammates of another. A provider becomes one by its allegiance.
fn may_join(guest: &str, team: &str, scenario: &Scenario) -> bool {
    let binds = |roles: &RoleNames| roles.iter().any(|role| ["teammate", "provider"].contains(&role));
    let row = scenario.relations.get(guest);
    guest == team
        || row.and_then(|row| row.get(team)).is_some_and(binds)
        || scenario.transitions.values().any(|rule| binds(&rule.gains) && may_reach(rule, guest))
}

/// Whether a transition could give a role to a whole team. A single agent that it names is too few to count.
fn may_reach(rule: &Transition, team: &str) -> bool {
    let reaches = |whom: &str| match (Whom::parse(whom), Who::parse(&rule.each)) {
        (Whom::Team(name), _) | (Whom::It | Whom::ItsTeam, Who::Team(name)) => name == team,
        (Whom::Agent(_), _) | (Whom::It, Who::Agent(_)) => false,
        _ => true,
    };
    reaches(&rule.who) || (rule.both_ways && reaches(&rule.toward))
}
