//! Reports leave out what their hearers have, and nobody knows less for it.

use std::cell::Cell;
use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regroup_ai::teamwork::beliefs::{Belief, BeliefBase};
use regroup_ai::teamwork::messages::{Disturbance, MessageKind};
use regroup_ai::teamwork::*;
use regroup_ai::{AgentId, TeamId, Tick};
use serde::{Deserialize, Serialize};

thread_local! {
    /// How often a sighting has been copied, or weighed against another.
    static WORK: Cell<u64> = const { Cell::new(0) };
}

/// Of a numbered thing. Only its time tells one from another.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Sighting(u16);

impl Clone for Sighting {
    fn clone(&self) -> Self {
        WORK.set(WORK.get() + 1);
        Self(self.0)
    }
}

impl Observation for Sighting {
    type Subject = u16;

    fn subject(&self) -> u16 {
        self.0
    }

    fn supersedes(told: &Belief<Self>, held: &Belief<Self>) -> bool {
        WORK.set(WORK.get() + 1);
        told.at >= held.at
    }
}

/// A game in which there is nothing to do but look.
#[derive(Clone, Debug, PartialEq)]
struct Watch;

impl Vocabulary for Watch {
    type Goal = ();
    type Task = ();
    type Binding = ();
    type Observation = Sighting;
    type Reason = ();

    fn kind((): &()) -> &str {
        ""
    }
}

impl Situation<Watch> for Watch {
    fn standing(&self, (): &()) -> Standing {
        Standing::Open
    }

    fn ground(&self, _: &Skeleton, (): &(), _: Option<&()>) -> Result<Grounding<Watch>, ()> {
        Err(())
    }
}

fn update(teamwork: &mut Teamwork<Watch>, now: Tick) {
    teamwork.update(now, &|_: &Knowledge<Watch>| Watch);
}

fn settings(coordination: Coordination, message_delay: Tick, message_loss: f32) -> Settings {
    let mut settings = Settings::default();
    (settings.coordination, settings.heartbeat) = (coordination, 4);
    (settings.message_delay, settings.message_loss) = (message_delay, message_loss);
    settings
}

const AGENTS: u16 = 6;

#[derive(Clone, Debug)]
enum Event {
    See(AgentId, u16),
    Fall(AgentId, bool),
    CutOff(AgentId, bool),
    /// One of two teams, which may share members. A shorter delay has messages overtake others.
    Organize(TeamId, Settings, Vec<AgentId>),
    SaveAndLoad,
}

fn events() -> impl Strategy<Value = Event> {
    use Coordination::{Ara, ContractNet, Solo};
    let agent = || (0..AGENTS).prop_map(AgentId);
    let coordination = prop::sample::select(vec![Solo, Ara, Ara, ContractNet, ContractNet]);
    let members = prop::sample::subsequence(Vec::from_iter((0..AGENTS).map(AgentId)), 3..=6);
    prop_oneof![
        24 => (agent(), 0..16_u16).prop_map(|(agent, thing)| Event::See(agent, thing)),
        2 => (agent(), prop::bool::weighted(0.3)).prop_map(|(agent, is_down)| Event::Fall(agent, is_down)),
        2 => (agent(), prop::bool::weighted(0.3)).prop_map(|(agent, is_cut)| Event::CutOff(agent, is_cut)),
        3 => (0..2_u8, coordination, 1..12_u32, 0..3_u8, members).prop_map(|(team, way, delay, loss, members)| {
            Event::Organize(TeamId(team), settings(way, delay, f32::from(loss) * 0.3), members)
        }),
        1 => Just(Event::SaveAndLoad),
    ]
}

/// When each thing was last seen.
type Times = BTreeMap<u16, Tick>;

fn times(beliefs: &BeliefBase<Sighting>) -> Times {
    assert_eq!(beliefs.len(), beliefs.iter().count());
    beliefs.iter().map(|belief| (belief.what.0, belief.at)).collect()
}

fn includes(held: &Times, told: &Times) -> bool {
    told.iter().all(|(thing, at)| held.get(thing) >= Some(at))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whoever_gets_a_message_knows_all_that_its_sender_did(events in prop::collection::vec(events(), 150)) {
        let mut teamwork = Teamwork::<Watch>::new((0..4).map(Sighting), 1);
        let (mut of_members, mut of_coordinators) = (BTreeMap::new(), BTreeMap::new());
        for (now, event) in (1..).zip(events) {
            match event {
                Event::See(agent, thing) => teamwork.member_mut(agent).observe(now, [Sighting(thing)]),
                Event::Fall(agent, true) => teamwork.member_mut(agent).set_presence(Presence::Down),
                Event::Fall(agent, false) => teamwork.member_mut(agent).set_presence(Presence::Ready),
                Event::CutOff(agent, is_cut) => teamwork.member_mut(agent).disturb(Disturbance::Silence, is_cut),
                Event::Organize(team, settings, members) => teamwork.organize(team, &settings, &members, &[]),
                Event::SaveAndLoad => teamwork = postcard::from_bytes(&postcard::to_allocvec(&teamwork).unwrap()).unwrap(),
            }
            let due = |own: &Coordinator<Watch>| Vec::from_iter(own.messages().filter(|flight| flight.due == now));
            let due = Vec::from_iter(teamwork.coordinators().iter().map(due));
            update(&mut teamwork, now);

            for agent in (0..AGENTS).map(AgentId) {
                let held = times(teamwork.member(agent).beliefs());
                prop_assert!(of_members.get(&(agent, now - 1)).is_none_or(|before| includes(&held, before)));
                of_members.insert((agent, now), held);
            }
            let is_up = |agent| teamwork.member(agent).presence() != Presence::Down;
            for (coordinator, due) in teamwork.coordinators().iter().zip(due) {
                let (id, known) = (coordinator.id(), coordinator.knowledge());
                of_coordinators.insert((id, now), times(&known.beliefs));
                for flight in due.into_iter().filter(|flight| coordinator.lost_messages().all(|lost| lost != *flight)) {
                    let (held, told) = match flight.kind {
                        _ if !known.reports.is_teammate(flight.agent) => continue,
                        MessageKind::Report if id.host.is_none_or(is_up) => {
                            (&of_coordinators[&(id, now)], &of_members[&(flight.agent, flight.sent)])
                        }
                        MessageKind::Announcement if is_up(flight.agent) => {
                            (&of_members[&(flight.agent, now)], &of_coordinators[&(id, flight.sent)])
                        }
                        _ => continue,
                    };
                    prop_assert!(includes(held, told), "{flight:?} of {id:?}");
                }
            }
        }
    }
}

/// The work and the bytes of a team in which each member sees itself and its neighbour at every tick.
fn cost(coordination: Coordination, size: u16) -> [u64; 2] {
    let (mut teamwork, members) = (Teamwork::<Watch>::new([], 1), Vec::from_iter((0..size).map(AgentId)));
    teamwork.organize(TeamId(0), &settings(coordination, 1, 0.0), &members, &[]);
    WORK.set(0);
    for now in 0..60 {
        for &agent in &members {
            teamwork.member_mut(agent).observe(now, [agent.0, (agent.0 + 1) % size].map(Sighting));
        }
        update(&mut teamwork, now);
    }
    assert!(members.iter().all(|&agent| teamwork.member(agent).beliefs().len() == usize::from(size)));
    [WORK.get(), teamwork.size() as u64]
}

#[test]
fn work_and_memory_grow_with_the_members_and_not_with_their_pairs() {
    for coordination in [Coordination::Ara, Coordination::ContractNet] {
        let (small, large) = (cost(coordination, 50), cost(coordination, 200));
        assert!((0..2).all(|part| large[part] < 5 * small[part]), "{coordination:?}: {small:?}, {large:?}");
    }
}
