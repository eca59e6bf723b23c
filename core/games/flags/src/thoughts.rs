//! An agent's two minds in words, from their own records.

use regroup_ai::Tick;
use regroup_ai::goap::Condition;
use regroup_ai::mind::Obstacle as Hindrance;
use regroup_ai::teamwork::messages::{Cue, Order};
use regroup_engine::sentence::{Sentence, name, say, term};
use regroup_engine::teams::Phrasebook;
use regroup_engine::view::Thoughts;

use super::brain::Brain;
use super::outlook::Fact;
use super::pool;
use super::setting::Setting;
use super::vocabulary::Tactics;
use super::words::{Action, Goal, Spot};
use super::world::{FlagId, Life, Viewpoint};

pub fn thoughts(brain: &Brain, me: Viewpoint, now: Tick) -> Thoughts {
    let only = |down, doing| Thoughts { down, doing, steps: Vec::new(), passed_over: Vec::new() };
    match me.body().life {
        Life::Removed => only(true, say!["Removed from the scenario."]),
        Life::Dead { until } => only(
            true,
            say![format!("Out, and back in {:.0} s.", regroup_engine::time::seconds(until - now).ceil())],
        ),
        Life::Alive if me.society.is_player(me.id) => only(false, say!["You are in control."]),
        Life::Alive => {
            let legs = brain.passed_over();
            let hands = brain.hands.passed_over().iter().filter(|(goal, _)| {
                brain.role_goal() != Some(goal) && legs.iter().all(|(other, _)| other != goal)
            });
            let passed_over = legs.iter().chain(hands).map(|&(goal, hindrance)| {
                say!["Cannot ", goal_phrase(goal, me), ": ", obstacle(hindrance), "."]
            });
            Thoughts {
                down: false,
                doing: doing(brain, me, now),
                steps: brain.plan().map(|&action| action_phrase(action, me).to_string()).collect(),
                passed_over: passed_over.collect(),
            }
        }
    }
}

fn doing(brain: &Brain, me: Viewpoint, now: Tick) -> Sentence {
    let held = me.society.relations.held_by(me.id);
    let legs = match brain.role_goal() {
        _ if let Some(duty) = brain.legs.order() => commitment(duty, Setting::new(me.world, me.society, now)),
        Some(&goal) => say!["Means to ", goal_phrase(goal, me), reason(goal, me), "."],
        None if me.nature().motives.pool(held).next().is_none() => {
            say!["Stands idle: none of its roles gives a goal that its type cares for."]
        }
        None if !brain.has_chosen => say!["Is about to choose a goal."],
        None if brain.passed_over().is_empty() => say!["Stands idle: it sees no target for its goals."],
        None => say!["Stands idle: it has no plan for any of its goals."],
    };
    match (brain.hands.goal(), brain.hands.plan().next()) {
        (Some(&goal), Some(&action)) if brain.role_goal() != Some(&goal) => {
            say![legs, " Meanwhile it tries to ", action_phrase(action, me), reason(goal, me), "."]
        }
        _ => legs,
    }
}

fn commitment(order: &Order<Tactics>, setting: Setting) -> Sentence {
    let task = setting.task(&order.task, order.ward);
    match (&order.name, order.cue) {
        (None, _) => say!["Borrowed by the coordinator to ", task, "."],
        (Some(name), Cue::Go) => say!["Committed to ", term(name), ": ", task, "."],
        (Some(name), Cue::Pause) => say!["Committed to ", term(name), ", which is paused."],
        (Some(name), Cue::Wait) => {
            say!["Committed to ", term(name), ", and waiting for the tasks before it."]
        }
    }
}

/// The role that gives the goal.
fn reason(goal: Goal, me: Viewpoint) -> Sentence {
    let (society, Some(party)) = (me.society, goal.party(me)) else { return Sentence::default() };
    let givers = pool::givers(me, goal.into()).unwrap_or_default();
    match givers.iter().find(|&role| society.holds(me.id, role, party)) {
        Some(role) => {
            say![
                ", as it holds the role ",
                term(society.role_name(role)),
                " toward ",
                name(society.party_name(party))
            ]
        }
        None => say![", as it came from its own base"],
    }
}

fn goal_phrase(goal: Goal, me: Viewpoint) -> Sentence {
    let target = spot_phrase(goal.target(), me);
    match goal {
        Goal::Capture(_) => say!["bring home ", target],
        Goal::Lurk(_) => say!["wait by ", target],
        Goal::Attack(_) => say!["attack ", target],
        Goal::Protect(_) => say!["protect ", target],
        Goal::Provide(_) => say!["bring a resource to ", target],
        Goal::Gather(team) => say!["fetch a resource for ", name(me.society.team_name(team))],
        Goal::Follow(_) => say!["follow ", target],
        Goal::Escort(_) => say!["lead ", target, " home"],
        Goal::Trail(_) => say!["stay near ", target],
        Goal::SendOff(_) => say!["send ", target, " off"],
        Goal::Oversee(_) => say!["keep an eye on ", target],
        Goal::Flee(_) => say!["get clear of ", target],
        Goal::Cheer(team) => say!["cheer for ", name(me.society.team_name(team))],
        Goal::Watch(_) => say!["watch from ", target],
        Goal::Challenge(_) => say!["put a bounty on ", target],
        Goal::Reward(_) => say!["pay ", target, " the bounty"],
        Goal::Defend(_) => say!["mind ", target],
        Goal::BackUp(_) => say!["see ", target, " home"],
        Goal::Intercept(_) => say!["stop the thief ", target],
        Goal::Hunt(_) => say!["earn the bounty on ", target],
    }
}

fn action_phrase(action: Action, me: Viewpoint) -> Sentence {
    let agent = |agent| name(me.society.name(agent));
    match action {
        Action::Walk(Spot::Range(_, target)) => say!["get in range of ", agent(target)],
        Action::Walk(Spot::Clear(danger)) => say!["run from ", agent(danger)],
        Action::Walk(spot) => say!["go to ", spot_phrase(spot, me)],
        Action::TakeFlag(_) => say!["take the flag"],
        Action::PlantFlag => say!["plant the flag"],
        Action::Shoot(target) => say!["shoot ", agent(target)],
        Action::Charge(target) => say!["charge at ", agent(target)],
        Action::LayMine(target) => say!["lay a mine for ", agent(target)],
        Action::Shield(ward) => say!["shield ", agent(ward)],
        Action::Collect(_) => say!["collect the resource"],
        Action::Deliver(receiver) => say!["deliver it to ", agent(receiver)],
        Action::Seize(vip) => say!["take charge of ", agent(vip)],
        Action::ShowCard(offender) => say!["show ", agent(offender), " the card"],
        Action::Cheer => say!["cheer"],
        Action::PostBounty(_) => say!["post the bounty"],
        Action::Pay(hunter) => say!["pay ", agent(hunter)],
    }
}

fn spot_phrase(spot: Spot, me: Viewpoint) -> Sentence {
    match spot {
        Spot::Flag(flag) => flag_phrase(flag, me),
        Spot::Home => say!["its own base"],
        Spot::Base(team) => say![name(me.society.team_name(team)), "’s base"],
        Spot::Node(_) => say!["the nearest resource"],
        Spot::Agent(agent)
        | Spot::Range(_, agent)
        | Spot::Around(agent)
        | Spot::Beside(agent)
        | Spot::Near(agent)
        | Spot::Clear(agent) => name(me.society.name(agent)),
        Spot::SafeZone => say!["the safe zone"],
        Spot::Seat => say!["its place"],
    }
}

fn flag_phrase(flag: FlagId, me: Viewpoint) -> Sentence {
    say!["a flag from ", name(me.society.team_name(me.world.flag(flag).from))]
}

pub fn obstacle(hindrance: Hindrance<Fact>) -> Sentence {
    let fact = match hindrance {
        Hindrance::AlreadyMet => return say!["that is done already"],
        Hindrance::OutOfBudget => return say!["it gave up looking for a plan"],
        Hindrance::Unmet(Condition { fact, .. }) => fact,
    };
    let lacks = |action| say!["its type lacks the action ", term(action)];
    match fact {
        Fact::At(Spot::Range(..)) => say!["they are out of range"],
        Fact::At(_) => lacks("walk"),
        Fact::HasBase => say!["its team has no base"],
        Fact::HandsFree => say!["its hands are full"],
        Fact::Carries(_) => lacks("take-flag"),
        Fact::Won(_) => lacks("plant-flag"),
        Fact::HasResource => lacks("collect"),
        Fact::Supplied(_) => lacks("deliver"),
        Fact::Covered(_) => lacks("shield"),
        Fact::Out(_) => say!["its type has no weapon"],
        Fact::BulletProof(_) => say!["bullets do not harm them"],
        Fact::FlagNearerThan(_) => say!["its last ward has died, and a flag is nearer"],
        Fact::VipInLine(_) => say!["a VIP is in the line of the shot"],
        Fact::Foul(_) => say!["it has been sent off before for attacking in the safe zone"],
        Fact::Leads(_) => lacks("seize"),
        Fact::HasEscort(_) => say!["they have an escort already"],
        Fact::BroughtHome(_) => lacks("walk"),
        Fact::SentOff(_) => lacks("show-card"),
        Fact::Cheered => lacks("cheer"),
        Fact::SeatInDanger => say!["someone armed is near it"],
        Fact::BountyOn(_) => lacks("post-bounty"),
        Fact::Paid(_) => lacks("pay"),
    }
}
