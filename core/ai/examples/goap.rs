//! Planning alone: a cook makes tea, and plans again when the kettle is emptied.

use regroup_ai::goap::{Action, Condition, relevant_actions};
use regroup_ai::mind::{Aim, Mind, PlanningDomain, Step};

type Word = &'static str;

/// The facts that hold.
struct Kitchen(Vec<Word>);

impl PlanningDomain for Kitchen {
    type Goal = Word;
    type Action = Word;
    type Fact = Word;

    fn aim(&self, goal: &Word) -> Aim<Word> {
        Aim::Achieve(Condition::is(goal))
    }

    fn actions(&self, goal: &Word) -> Vec<Action<Word, Word>> {
        relevant_actions(&Condition::is(*goal), |wanted, _| {
            all_actions().into_iter().filter(|action| action.effects.contains(wanted)).collect::<Vec<_>>()
        })
    }

    fn holds(&self, fact: &Word) -> bool {
        self.0.contains(fact)
    }
}

fn all_actions() -> [Action<Word, Word>; 4] {
    [
        Action::new("fill", 1).adds("water"),
        Action::new("boil", 3).needs("water").adds("hot"),
        Action::new("brew", 1).needs("hot").adds("tea"),
        Action::new("order in", 20).adds("tea"),
    ]
}

fn make_tea() -> Vec<Word> {
    let (mut cook, mut kitchen, mut done) = (Mind::default(), Kitchen(Vec::new()), Vec::new());
    cook.choose(["tea"], &kitchen);
    while let Step::Do(id) = cook.step(&kitchen) {
        let effects = all_actions().into_iter().filter(|action| action.id == id).flat_map(|own| own.effects);
        kitchen.0.extend(effects.map(|effect| effect.fact));
        done.push(id);
        if done.len() == 1 {
            // Somebody empties the kettle.
            kitchen.0.clear();
        }
    }
    done
}

fn main() {
    println!("The cook's actions: {}.", make_tea().join(", "));
}

#[test]
fn the_cook_takes_the_cheap_way_and_fills_the_kettle_again() {
    assert_eq!(make_tea(), ["fill", "fill", "boil", "brew"]);
}
