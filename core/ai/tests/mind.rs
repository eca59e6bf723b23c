//! One agent's two cycles, in a world of three facts.

use regroup_ai::goap::{Action, Condition};
use regroup_ai::mind::{Aim, Mind, Obstacle, PlanningDomain, Step};

/// What holds. Each action makes the fact of its own name true at once.
struct Kitchen(Vec<&'static str>);

impl PlanningDomain for Kitchen {
    type Goal = &'static str;
    type Action = &'static str;
    type Fact = &'static str;

    fn aim(&self, goal: &Self::Goal) -> Aim<Self::Fact> {
        Aim::Achieve(Condition::is(*goal))
    }

    fn actions(&self, _: &Self::Goal) -> Vec<Action<Self::Action, Self::Fact>> {
        vec![Action::new("hot", 1).needs("water").adds("hot"), Action::new("tea", 1).needs("hot").adds("tea")]
    }

    fn holds(&self, fact: &Self::Fact) -> bool {
        self.0.contains(fact)
    }
}

#[test]
fn a_goal_that_holds_already_makes_way_for_the_next() {
    let (mut mind, kitchen) = (Mind::default(), Kitchen(vec!["water"]));
    mind.choose(["water", "tea"], &kitchen);
    assert_eq!(mind.step(&kitchen), Step::Do("hot"));
    assert_eq!(mind.passed_over(), [("water", Obstacle::AlreadyMet)]);
}

#[test]
fn an_instant_action_happens_once_however_often_the_agent_plans() {
    let (mut mind, mut kitchen) = (Mind::default(), Kitchen(vec!["water"]));
    for round in 0..8 {
        if round % 3 == 1 {
            mind.interrupt();
        }
        mind.choose(["tea"], &kitchen);
        if let Step::Do(action) = mind.step(&kitchen) {
            kitchen.0.push(action);
        }
    }
    assert_eq!(kitchen.0, ["water", "hot", "tea"]);
}

#[test]
fn an_idle_agent_knows_what_it_lacks_and_tries_again_when_that_changes() {
    let (mut mind, mut kitchen) = (Mind::default(), Kitchen(Vec::new()));
    mind.choose(["tea"], &kitchen);
    assert_eq!(mind.step(&kitchen), Step::Idle);
    assert_eq!(mind.passed_over(), [("tea", Obstacle::Unmet(Condition::is("water")))]);
    kitchen.0.push("water");
    mind.choose(["tea"], &kitchen);
    assert_eq!(mind.step(&kitchen), Step::Do("hot"));
}
