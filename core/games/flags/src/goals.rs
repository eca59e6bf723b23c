//! Every goal that a role can give, one to a row. [`columns`] says what a row holds.

mod columns;
mod helping;
mod ranking;

use columns::goals;
pub use helping::is_minding;
use ranking::{agents, bases, measured, parties};
pub use ranking::{kinds, ranked};
use regroup_ai::goap::Condition;
use regroup_ai::mind::Aim;
use regroup_ai::roles::{Party, Roles};
use regroup_ai::{AgentId, TeamId};
use regroup_engine::sentence::{Sentence, say};

use crate::actions::Fact;
use crate::perception::Perception;
use crate::table::or_else;
use crate::things::{Bounty, FlagId, Spot};

goals! { |me, givers|
    /// Bring home one of their flags, or a dropped flag of one's own team.
    Capture(flag: FlagId) {
        candidates: match me.body().flag {
            Some(carried) => vec![(0.0, Goal::Capture(carried))],
            None => me.flags().map(|(distance, flag)| (distance, Goal::Capture(flag))).collect(),
        },
        is_open: me.may_take(flag, givers) && me.sees(Spot::Flag(flag)),
        spot: Spot::Flag(flag),
        aim: achieve(Fact::Won(flag)),
        phrase: |place| say!["bring home ", place],
        toward: me.flag(flag).map(|flag| flag.from.into()),
    }

    /// Wait by their base.
    Lurk(team: TeamId) {
        candidates: bases(me, Goal::Lurk),
        is_open: team != me.team() && me.holds_any(givers, team),
        spot: Spot::Base(team),
        aim: maintain(Fact::At(Spot::Base(team))),
        phrase: |place| say!["wait by ", place],
    }

    /// Take one of them out.
    Attack(target: AgentId) {
        candidates: match me.setting.has_vips {
            true => measured(me, me.agents().map(|(_, agent)| Goal::Attack(agent))),
            false => agents(me, Goal::Attack),
        },
        is_open: is_one_of(me, givers, target) && !me.is_vip(target),
        spot: Spot::Agent(target),
        aim: achieve(Fact::Out(target)),
        phrase: |place| say!["attack ", place],
        is_urgent: me.sees_that(target, |body| body.leads.is_some()),
    }

    /// Keep one of them covered.
    Protect(ward: AgentId) {
        candidates: agents(me, Goal::Protect),
        is_open: is_one_of(me, givers, ward),
        spot: Spot::Agent(ward),
        aim: maintain(Fact::Covered(ward)),
        phrase: |place| say!["protect ", place],
    }

    /// Bring one of them a resource.
    Provide(receiver: AgentId) {
        candidates: agents(me, Goal::Provide),
        is_open: is_one_of(me, givers, receiver),
        spot: Spot::Agent(receiver),
        aim: maintain(Fact::Supplied(receiver)),
        phrase: |place| say!["bring a resource to ", place],
    }

    /// Have a resource ready for them.
    Gather(team: TeamId) {
        candidates: bases(me, Goal::Gather),
        is_open: me.holds_any(givers, team),
        spot: Spot::Base(team),
        aim: achieve(Fact::HasResource),
        phrase: |_| say!["fetch a resource for ", me.name_of(team)],
    }

    /// Go along with whichever of them has taken charge of it. This goal makes it a VIP to them.
    Follow(escort: AgentId) {
        candidates: measured(me, me.body().escort.map(Goal::Follow)),
        is_open: me.body().escort == Some(escort) && is_one_of(me, givers, escort),
        spot: Spot::Beside(escort),
        aim: maintain(Fact::At(Spot::Beside(escort))),
        phrase: |place| say!["follow ", place],
    }

    /// Lead one of them who is a VIP to one's own base, which wins a flag.
    Escort(vip: AgentId) {
        candidates: if me.setting.has_vips { agents(me, Goal::Escort) } else { Vec::new() },
        is_open: me.may_escort(vip) && is_one_of(me, givers, vip),
        spot: Spot::Agent(vip),
        aim: achieve(Fact::BroughtHome(vip)),
        phrase: |place| say!["lead ", place, " home"],
    }

    /// Stay near one of them who is a VIP.
    Trail(vip: AgentId) {
        candidates: if me.setting.has_vips { agents(me, Goal::Trail) } else { Vec::new() },
        is_open: me.is_vip(vip) && is_one_of(me, givers, vip),
        spot: Spot::Near(vip),
        aim: maintain(Fact::At(Spot::Near(vip))),
        phrase: |place| say!["stay near ", place],
    }

    /// Send off one of them who has attacked in the safe zone.
    SendOff(offender: AgentId) {
        candidates: agents(me, Goal::SendOff),
        is_open: me.sees_that(offender, |body| body.is_booked) && is_one_of(me, givers, offender),
        spot: Spot::Agent(offender),
        aim: achieve(Fact::SentOff(offender)),
        phrase: |place| say!["send ", place, " off"],
    }

    /// Stay in the safe zone, to keep an eye on them.
    Oversee(party: Party) {
        candidates: parties(me, Goal::Oversee),
        is_open: me.holds_any(givers, party),
        spot: Spot::SafeZone,
        aim: maintain(Fact::At(Spot::SafeZone)),
        phrase: |place| say!["keep an eye on ", place],
    }

    /// Get clear of one of them who is armed and near.
    Flee(danger: AgentId) {
        candidates: me.dangers_at(me.body().at).map(|(metres, agent)| (metres, Goal::Flee(agent))).collect(),
        is_open: is_one_of(me, givers, danger),
        spot: Spot::Agent(danger),
        aim: achieve(Fact::At(Spot::Clear(danger))),
        phrase: |place| say!["get clear of ", place],
    }

    /// Cheer when they win a flag or take charge of a VIP.
    Cheer(team: TeamId) {
        candidates: bases(me, Goal::Cheer),
        is_open: me.is_celebrating(team) && me.holds_any(givers, team),
        spot: Spot::Base(team),
        aim: maintain(Fact::Cheered),
        phrase: |_| say!["cheer for ", me.name_of(team)],
    }

    /// Watch them from where it started.
    Watch(party: Party) {
        candidates: parties(me, Goal::Watch),
        is_open: me.holds_any(givers, party),
        spot: Spot::Seat,
        aim: maintain(Fact::At(Spot::Seat)),
        phrase: |place| say!["watch from ", place],
    }

    /// Offer them a bounty on an opponent of theirs, from the team with most flags.
    Challenge(head: AgentId) {
        candidates: {
            let score = |head| me.score(me.society.team_of(head));
            let mut heads: Vec<_> = me.agents().map(|(_, agent)| agent).collect();
            heads.retain(|&head| me.may_post_bounty(head));
            let most = heads.iter().copied().map(score).max();
            measured(me, heads.into_iter().filter(|&head| Some(score(head)) == most).map(Goal::Challenge))
        },
        is_open: sees_alive(me, head) && me.may_post_bounty(head),
        spot: Spot::Agent(head),
        aim: achieve(Fact::BountyOn(head)),
        phrase: |place| say!["put a bounty on ", place],
        toward: None,
    }

    /// Pay whichever of them has earned its bounty.
    Reward(hunter: AgentId) {
        candidates: measured(me, me.bounty().and_then(Bounty::concerns).map(Goal::Reward)),
        is_open: me.bounty() == Some(Bounty::OwedTo(hunter)) && is_one_of(me, givers, hunter),
        spot: Spot::Agent(hunter),
        aim: achieve(Fact::Paid(hunter)),
        phrase: |place| say!["pay ", place, " the bounty"],
    }

    /// Take out one of them on whom a challenger has offered it a bounty.
    Hunt(head: AgentId) {
        candidates: measured(me, me.wanted().map(Goal::Hunt)),
        is_open: me.body().has_free_hands()
            && is_one_of(me, givers, head)
            && me.wanted().any(|wanted| wanted == head),
        spot: Spot::Agent(head),
        aim: achieve(Fact::Out(head)),
        phrase: |place| say!["earn the bounty on ", place],
    }

    /// Stay by their base, if it is one's own and no teammate is better placed to.
    Defend(team: TeamId) {
        candidates: vec![(0.0, Goal::Defend(me.team()))],
        is_open: me.holds_any(givers, team) && helping::must_defend(me),
        spot: Spot::Base(team),
        aim: maintain(Fact::At(Spot::Base(team))),
        phrase: |place| say!["mind ", place],
    }

    /// Go along with one of them who carries a flag, if no teammate is better placed to.
    BackUp(carrier: AgentId) {
        candidates: agents(me, Goal::BackUp),
        is_open: is_one_of(me, givers, carrier) && helping::must_back_up(me, carrier),
        spot: Spot::Beside(carrier),
        aim: match me.agent_type().absorbs_bullets {
            true => maintain(Fact::Covered(carrier)),
            false => maintain(Fact::At(Spot::Beside(carrier))),
        },
        phrase: |place| say!["see ", place, " home"],
    }

    /// Take out one of them nearby who carries a flag from one's own base.
    Intercept(thief: AgentId) {
        candidates: agents(me, Goal::Intercept),
        is_open: is_one_of(me, givers, thief) && !me.is_vip(thief) && helping::must_intercept(me, thief),
        spot: Spot::Agent(thief),
        aim: achieve(Fact::Out(thief)),
        phrase: |place| say!["stop the thief ", place],
    }
}

fn achieve(fact: Fact) -> Aim<Fact> {
    Aim::Achieve(Condition::is(fact))
}

fn maintain(fact: Fact) -> Aim<Fact> {
    Aim::Maintain(Condition::is(fact))
}

fn sees_alive(me: Perception, agent: AgentId) -> bool {
    me.sees_that(agent, |body| body.is_alive()) && me.sees(Spot::Agent(agent))
}

/// Whether it sees an agent toward whom it holds one of these roles.
fn is_one_of(me: Perception, givers: Roles, agent: AgentId) -> bool {
    sees_alive(me, agent) && me.holds_any(givers, agent)
}
