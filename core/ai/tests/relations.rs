//! `Relations` against a plain list of grants, replayed in order for every question.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regroup_ai::roles::{Grant, Party, Relations, RoleId, Roles};
use regroup_ai::{AgentId, TeamId};

const TEAM_OF: [u8; 4] = [0, 0, 1, 1];

#[derive(Clone, Copy, Debug)]
enum Step {
    Grant(Grant),
    Revoke(Party, Party, u32),
}

fn parties() -> Vec<Party> {
    (0..2).map(|team| TeamId(team).into()).chain((0..4).map(|agent| AgentId(agent).into())).collect()
}

fn team(party: Party) -> TeamId {
    match party {
        Party::Team(team) => team,
        Party::Agent(agent) => TeamId(TEAM_OF[agent.index()]),
    }
}

fn roles() -> impl Strategy<Value = Roles> {
    prop::collection::vec(0..3u8, 0..3).prop_map(|roles| roles.into_iter().map(RoleId).collect())
}

fn step() -> impl Strategy<Value = Step> {
    let party = || prop::sample::select(parties());
    prop_oneof![
        3 => (party(), party(), roles(), roles(), 0..2u32).prop_map(|(who, toward, gains, loses, source)| {
            Step::Grant(Grant::new(who, toward, source).gaining(gains).losing(loses))
        }),
        1 => (party(), party(), 0..2u32).prop_map(|(who, toward, source)| Step::Revoke(who, toward, source)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_latest_grant_that_covers_a_pair_has_its_way(
        matrix in prop::array::uniform2(prop::array::uniform2(roles())),
        steps in prop::collection::vec(step(), 0..30),
    ) {
        let mut relations = Relations::new(2, TEAM_OF.map(TeamId).into());
        for (who, toward) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            relations.set(TeamId(who), TeamId(toward), matrix[usize::from(who)][usize::from(toward)]);
        }
        let mut list: Vec<Grant> = Vec::new();
        for step in steps {
            let (Step::Grant(Grant { who, toward, source, .. }) | Step::Revoke(who, toward, source)) = step;
            list.retain(|old| (old.who, old.toward, old.source) != (who, toward, source));
            match step {
                Step::Grant(grant) => {
                    relations.grant(grant);
                    list.push(grant);
                }
                Step::Revoke(..) => _ = relations.revoke(who, toward, source),
            }
        }
        prop_assert_eq!(relations.grants(), list.clone());

        let covers = |end: Party, party: Party| end == party || end == team(party).into();
        for (who, toward) in parties().into_iter().flat_map(|who| parties().into_iter().map(move |toward| (who, toward))) {
            let covering = list.iter().filter(|grant| covers(grant.who, who) && covers(grant.toward, toward));
            let cell = matrix[team(who).index()][team(toward).index()];
            let expected = covering.fold(cell, |roles, grant| (roles - grant.loses) | grant.gains);
            prop_assert_eq!(relations.roles(who, toward), expected);
            if let Party::Agent(agent) = who {
                prop_assert_eq!(expected - relations.held_by(agent), Roles::NONE);
            }
        }
    }
}
