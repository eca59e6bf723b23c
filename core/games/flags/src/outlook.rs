//! The game as the planner sees it: facts, what each goal asks for, and what each action needs and does.

use regroup_ai::AgentId;
use regroup_ai::goap::{self, Condition};
use regroup_ai::mind::{Aim, PlanningDomain as Outlook};
use serde::{Deserialize, Serialize};

use super::intent::shield_post;
use super::pool;
use super::words::{Action, ActionKind, Goal, GoalKind, Spot, Weapon};
use super::world::{Bounty, FlagId, FlagState, NodeId, Viewpoint};

/// A shield is at its post within this many metres.
const SNUG: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fact {
    At(Spot),
    HasBase,
    HandsFree,
    Carries(FlagId),
    /// It stands in the agent's own base.
    Won(FlagId),
    HasResource,
    /// It has just been handed a resource. That never lasts, so a provider is never done.
    Supplied(AgentId),
    Out(AgentId),
    BulletProof(AgentId),
    Covered(AgentId),
    /// The agent's last ward has died, and a flag is nearer than this one.
    FlagNearerThan(AgentId),
    /// A VIP stands between the agent and this target.
    VipInLine(AgentId),
    /// To attack this target would be a foul.
    Foul(AgentId),
    Leads(AgentId),
    HasEscort(AgentId),
    /// That ends the escort, so it is never seen to hold.
    BroughtHome(AgentId),
    SentOff(AgentId),
    /// A spectator cheers for as long as there is cause, so this never holds either.
    Cheered,
    SeatInDanger,
    BountyOn(AgentId),
    Paid(AgentId),
}

/// What one of an agent's two minds plans with.
#[derive(Clone, Copy)]
pub struct Prospect<'a> {
    pub me: Viewpoint<'a>,
    /// Whether it may use weapons alone, as the legs are busy.
    pub hands_only: bool,
    pub lost_ward: bool,
}

/// An action with its cost, needs and effects.
pub type Operator = goap::Action<Action, Fact>;

impl Outlook for Prospect<'_> {
    type Goal = Goal;
    type Action = Action;
    type Fact = Fact;

    fn aim(&self, goal: &Goal) -> Aim<Fact> {
        match *goal {
            Goal::Capture(flag) => Aim::Achieve(Condition::is(Fact::Won(flag))),
            Goal::Lurk(team) => Aim::Maintain(Condition::is(Fact::At(Spot::Base(team)))),
            Goal::Attack(target) | Goal::Hunt(target) | Goal::Intercept(target) => {
                Aim::Achieve(Condition::is(Fact::Out(target)))
            }
            Goal::Protect(ward) => Aim::Maintain(Condition::is(Fact::Covered(ward))),
            Goal::BackUp(ward) if self.me.nature().absorbs_bullets() => self.aim(&Goal::Protect(ward)),
            Goal::Provide(receiver) => Aim::Maintain(Condition::is(Fact::Supplied(receiver))),
            Goal::Gather(_) => Aim::Achieve(Condition::is(Fact::HasResource)),
            Goal::Follow(_)
            | Goal::Trail(_)
            | Goal::Oversee(_)
            | Goal::Watch(_)
            | Goal::Defend(_)
            | Goal::BackUp(_) => Aim::Maintain(Condition::is(Fact::At(goal.target()))),
            Goal::Escort(vip) => Aim::Achieve(Condition::is(Fact::BroughtHome(vip))),
            Goal::SendOff(offender) => Aim::Achieve(Condition::is(Fact::SentOff(offender))),
            Goal::Flee(danger) => Aim::Achieve(Condition::is(Fact::At(Spot::Clear(danger)))),
            Goal::Cheer(_) => Aim::Maintain(Condition::is(Fact::Cheered)),
            Goal::Challenge(head) => Aim::Achieve(Condition::is(Fact::BountyOn(head))),
            Goal::Reward(hunter) => Aim::Achieve(Condition::is(Fact::Paid(hunter))),
        }
    }

    fn actions(&self, goal: &Goal) -> Vec<Operator> {
        self.within_means(match *goal {
            Goal::Capture(flag) => [taking(flag), planting(flag)].into_iter().flatten().collect(),
            Goal::Lurk(team) => vec![walk(Spot::Base(team))],
            Goal::Attack(target) | Goal::Hunt(target) | Goal::Intercept(target) => self.attacks(target),
            Goal::Protect(ward) => vec![shielding(ward)],
            Goal::BackUp(ward) if self.me.nature().absorbs_bullets() => vec![shielding(ward)],
            Goal::Provide(receiver) => providing(self.me.nearest_node(), receiver),
            Goal::Gather(_) => gathering(self.me.nearest_node()).into(),
            Goal::Follow(_) | Goal::Trail(_) | Goal::Oversee(_) | Goal::Defend(_) | Goal::BackUp(_) => {
                vec![walk(goal.target())]
            }
            Goal::Escort(vip) => escorting(vip),
            Goal::SendOff(offender) => {
                visit(Spot::Beside(offender), Action::ShowCard(offender), Fact::SentOff(offender))
            }
            Goal::Flee(danger) => vec![walk(Spot::Clear(danger))],
            Goal::Cheer(_) => vec![operator(Action::Cheer).adds(Fact::Cheered)],
            Goal::Watch(_) => vec![walk(Spot::Seat).needs_not(Fact::SeatInDanger)],
            Goal::Challenge(head) => vec![operator(Action::PostBounty(head)).adds(Fact::BountyOn(head))],
            Goal::Reward(hunter) => visit(Spot::Near(hunter), Action::Pay(hunter), Fact::Paid(hunter)),
        })
    }

    fn holds(&self, fact: &Fact) -> bool {
        let (me, world) = (self.me, self.me.world);
        match *fact {
            Fact::At(spot) => me.is_at(spot),
            Fact::HasBase => me.has_base(),
            Fact::HandsFree => me.body().has_free_hands(),
            Fact::Carries(flag) => me.body().flag == Some(flag),
            Fact::Won(flag) => {
                world.flag(flag).state == FlagState::Standing && world.flag(flag).from == me.team()
            }
            Fact::HasResource => me.body().has_resource,
            Fact::Supplied(_) => false,
            Fact::Out(agent) => !world.body(agent).is_alive(),
            Fact::BulletProof(agent) => world.nature(agent).absorbs_bullets(),
            Fact::Covered(ward) => shield_post(me, ward).distance(me.body().at) < SNUG,
            Fact::FlagNearerThan(ward) => {
                self.lost_ward && flag_within(me, me.distance_to(Spot::Agent(ward)))
            }
            Fact::VipInLine(target) => me.vip_in_line(target).is_some(),
            Fact::Foul(target) => me.would_foul(target),
            Fact::Leads(vip) => me.body().leads == Some(vip),
            Fact::HasEscort(vip) => world.body(vip).escort.is_some(),
            Fact::BroughtHome(_) | Fact::Cheered => false,
            Fact::SentOff(offender) => !world.body(offender).is_booked,
            Fact::SeatInDanger => me.dangers_at(me.body().seat).next().is_some(),
            Fact::BountyOn(head) => me.bounty() == Some(Bounty::On(head)),
            Fact::Paid(hunter) => me.bounty() != Some(Bounty::OwedTo(hunter)),
        }
    }
}

impl Prospect<'_> {
    /// Those of the operators that this mind may use, at its type's costs.
    pub fn within_means(&self, mut operators: Vec<Operator>) -> Vec<Operator> {
        operators.retain_mut(|operator| {
            let kind = ActionKind::from(operator.id);
            let cost = self.me.nature().cost(kind).filter(|_| !self.hands_only || kind.is_weapon());
            cost.map(|cost| operator.cost = cost).is_some()
        });
        operators
    }

    pub fn attacks(&self, target: AgentId) -> Vec<Operator> {
        self.me.nature().weapons().flat_map(|weapon| attacking(self.me, weapon, target)).collect()
    }
}

fn flag_within(me: Viewpoint, metres: f32) -> bool {
    pool::givers(me, GoalKind::Capture).is_some_and(|givers| {
        me.flags_within(metres).any(|(distance, flag)| distance < metres && me.may_take(flag, givers))
    })
}

/// Its cost is the agent's type's to set.
fn operator(action: Action) -> Operator {
    Operator::new(action, 0)
}

pub fn walk(to: Spot) -> Operator {
    operator(Action::Walk(to)).adds(Fact::At(to))
}

pub fn taking(flag: FlagId) -> [Operator; 2] {
    let take = operator(Action::TakeFlag(flag)).needs(Fact::At(Spot::Flag(flag))).needs(Fact::HandsFree);
    [walk(Spot::Flag(flag)).removes(Fact::At(Spot::Home)), take.adds(Fact::Carries(flag))]
}

pub fn planting(flag: FlagId) -> [Operator; 2] {
    let plant = operator(Action::PlantFlag).needs(Fact::HasBase).needs(Fact::Carries(flag));
    [
        walk(Spot::Home).needs(Fact::HasBase).removes(Fact::At(Spot::Flag(flag))),
        plant.needs(Fact::At(Spot::Home)).adds(Fact::Won(flag)),
    ]
}

fn attacking(me: Viewpoint, weapon: Weapon, target: AgentId) -> [Operator; 2] {
    let range = Spot::Range(weapon, target);
    let attack = operator(weapon.against(target)).needs(Fact::At(range)).adds(Fact::Out(target));
    let attack = match weapon {
        Weapon::Bullet if me.world.has_vips => {
            attack.needs_not(Fact::BulletProof(target)).needs_not(Fact::VipInLine(target))
        }
        Weapon::Bullet => attack.needs_not(Fact::BulletProof(target)),
        Weapon::Charge | Weapon::Mine => attack.needs(Fact::HandsFree),
    };
    [walk(range), if me.is_cautioned() { attack.needs_not(Fact::Foul(target)) } else { attack }]
}

pub fn shielding(ward: AgentId) -> Operator {
    operator(Action::Shield(ward))
        .needs(Fact::HandsFree)
        .needs_not(Fact::BulletProof(ward))
        .needs_not(Fact::FlagNearerThan(ward))
        .adds(Fact::Covered(ward))
}

fn gathering(node: NodeId) -> [Operator; 2] {
    let collect = operator(Action::Collect(node)).needs(Fact::At(Spot::Node(node))).adds(Fact::HasResource);
    [walk(Spot::Node(node)), collect]
}

fn providing(node: NodeId, receiver: AgentId) -> Vec<Operator> {
    let (at_node, at_receiver) = (Fact::At(Spot::Node(node)), Fact::At(Spot::Agent(receiver)));
    let [to_node, collect] = gathering(node);
    let deliver = operator(Action::Deliver(receiver)).needs(Fact::HasResource).needs(at_receiver);
    vec![
        to_node.removes(at_receiver),
        collect,
        walk(Spot::Agent(receiver)).removes(at_node),
        deliver.adds(Fact::Supplied(receiver)),
    ]
}

fn escorting(vip: AgentId) -> Vec<Operator> {
    let seize = operator(Action::Seize(vip)).needs(Fact::HasBase).needs_not(Fact::HasEscort(vip));
    vec![
        walk(Spot::Agent(vip)),
        seize.needs(Fact::HandsFree).needs(Fact::At(Spot::Agent(vip))).adds(Fact::Leads(vip)),
        operator(Action::Walk(Spot::Home)).needs(Fact::Leads(vip)).adds(Fact::BroughtHome(vip)),
    ]
}

/// Going somewhere to do one thing.
fn visit(spot: Spot, action: Action, effect: Fact) -> Vec<Operator> {
    vec![walk(spot), operator(action).needs(Fact::At(spot)).adds(effect)]
}
