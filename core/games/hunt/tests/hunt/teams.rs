//! Who gets which task, and what a crew does without a coordinator.

use crate::{Game, robber};

const CORRIDOR: &str =
    "\n############################\n#......................+...#\n############################";

#[test]
fn the_t_norm_changes_the_team() {
    let first_team = |t_norm: &str, seed| {
        let mut game = Game::preset("hunt", seed, &[&format!("teams.crew.t_norm = {t_norm}")]);
        game.play(1);
        game.plans().remove(0)
    };
    for seed in 1..=10 {
        assert_eq!(first_team("minimum", seed), "started key-and-door Ida Kit");
        assert_eq!(first_team("product", seed), "started key-and-door Ida Kit");
        assert_eq!(first_team("lukasiewicz", seed), "started key-and-door Rae Sam");
    }
}

#[test]
fn best_sends_the_nearer_and_published_the_first() {
    for (near, far) in [("A", "B"), ("B", "A")] {
        let sent = |search: &str| {
            let search = format!("teams.crew.search = {search}");
            let edits =
                [&*robber(near, [21, 1]), &robber(far, [3, 1]), "hunt.treasures.gem.at = [25, 1]", &search];
            Game::on_map(CORRIDOR, 1, &edits).assert_crew_wins().plans().remove(0)
        };
        assert_eq!(sent("best"), format!("started walk-straight-in {near}"));
        assert_eq!(sent("published"), "started walk-straight-in A");
    }
}

#[test]
fn a_clumsy_locksmith_is_slow() {
    let unlocked_at = |skill: f32| {
        let mut game = Game::hunt(&[&format!("agents.Ida.skills.unlock = {skill}")]);
        game.until_told(30, "Ida unlocks");
        game.0.tick()
    };
    // Two seconds at full skill, and a third longer at three quarters of it.
    assert!((19..=21).contains(&(unlocked_at(0.75) - unlocked_at(1.0))));
}

#[test]
fn an_impossible_top_goal_is_explained_and_starves_no_other() {
    let walled_in = "\n#########\n#...+.#.#\n#########";
    let edits = [
        &*robber("A", [1, 1]),
        "hunt.treasures.gem.at = [5, 1]",
        "hunt.treasures.crown = { at = [7, 1], value = 9 }",
    ];
    let game = Game::on_map(walled_in, 1, &edits).assert_crew_wins();
    assert_eq!(game.log()[0], "No plan to steal the crown: no skeleton has a way to it.");
}

#[test]
fn a_much_better_goal_needs_the_override_to_be_heard() {
    let after_the_crown_is_allowed = |edits: &[&str]| {
        let mut game = Game::hunt(&[&["options.treasure.when = ['in-play', 'open']"], edits].concat());
        game.play(1);
        game.edit(&["options.treasure.when = ['in-play']", "hunt.take_time = 9"]);
        game.play(1);
        game.times_told("it is better to steal the crown")
    };
    assert_eq!(after_the_crown_is_allowed(&[]), 1);
    assert_eq!(after_the_crown_is_allowed(&["filters.much-better.gain = 5"]), 0);
    assert_eq!(after_the_crown_is_allowed(&["selector.margin = 5"]), 0);
}

#[test]
fn several_plans_run_at_once_with_nobody_in_two() {
    let mut game = Game::hunt(&["teams.crew.plans_at_once = 2"]);
    game.play(1);
    assert_eq!(game.plans(), ["started key-and-door Ida Kit", "started walk-straight-in Rae"]);
    game.assert_crew_wins();
}

#[test]
fn solo_agents_take_what_is_open_but_never_pass_a_plate_door() {
    let mut game = Game::hunt(&["teams.crew.coordination = solo", "hunt.treasures_to_win = 4"]);
    game.play(30);
    assert!(
        game.passed_over("Kit").contains(&"Cannot steal the pearl: there is no way to the pearl.".to_owned())
    );
    let game = game.finished();
    let stolen =
        ["jade", "ruby", "pearl"].map(|treasure| game.times_told(&format!("away with the {treasure}")));
    assert_eq!((stolen, game.winner().as_deref()), ([1, 1, 0], Some("guard")));
    assert!(game.plans().is_empty());
}

#[test]
fn of_two_equal_agents_one_takes_the_treasure_and_delivers_it() {
    let edits = [
        &*robber("A", [20, 1]),
        &robber("B", [21, 1]),
        "hunt.treasures.gem.at = [25, 1]",
        "teams.crew.plans_at_once = 2",
    ];
    let game = Game::on_map(CORRIDOR, 1, &edits).assert_crew_wins();
    assert_eq!((game.times_told("commits to grab"), game.times_told("picks up")), (1, 1));
}
