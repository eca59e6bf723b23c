//! Behaviour follows roles and types, and edits of either reach the game in the next tick.

use regroup_engine::command::Command;

use crate::{Game, changes};

#[test]
fn whom_to_shoot_follows_roles() {
    let cast = ["red-cone", "green-sphere", "blue-sphere"];
    let edits =
        [r#"roles.opposing.goals = ["attack"]"#, "types.sphere.goals = []", "relations.red.blue = none"];
    let mut game = Game::with(&cast, 1, &edits);
    game.until(2, |game| !game.scene().bullets.is_empty());
    assert_eq!(
        game.doing("red-cone"),
        "Means to attack green-sphere, as it holds the role opposing toward green-sphere."
    );

    game.edit(&["relations.red.green = none", "relations.red.blue = opposing"]);
    assert!(game.doing("red-cone").starts_with("Means to attack blue-sphere"));
    game.until_told(10, "red-cone takes out blue-sphere.");
    assert_eq!(game.health("green-sphere"), 1.0, "the bullet that was on its way did no harm");
}

#[test]
fn whom_to_shield_follows_roles() {
    let edits = ["roles.opposing.goals = []", "relations.red.green = teammate"];
    let mut game = Game::with(&["red-cube", "green-cone", "blue-cone"], 1, &edits);
    game.play(1);
    assert!(game.doing("red-cube").starts_with("Means to protect green-cone"));
    game.edit(&["relations.red.green = none", "relations.red.blue = teammate"]);
    assert!(game.doing("red-cube").starts_with("Means to protect blue-cone"));
    game.edit(&["relations.red.blue = none"]);
    assert_eq!(game.doing("red-cube"), "Stands idle: it sees no target for its goals.");
}

#[test]
fn whom_to_rob_follows_roles() {
    let mut game = Game::with(&["red-sphere"], 1, &["relations.red.blue = none"]);
    game.play(1);
    let thoughts = game.0.agent("red-sphere").unwrap().thoughts;
    assert_eq!(
        thoughts.steps,
        ["go to a flag from green", "take the flag", "go to its own base", "plant the flag"]
    );
    game.until_told(10, "red-sphere takes a flag from green.");

    game.edit(&["relations.red.green = none", "relations.red.blue = opposing"]);
    assert_eq!(game.log().last().unwrap(), "red-sphere drops green’s flag.");
    game.0.step();
    assert_eq!(
        game.doing("red-sphere"),
        "Means to bring home a flag from blue, as it holds the role opposing toward blue."
    );
    game.until_told(20, "red-sphere wins red a flag from blue.");
}

#[test]
fn a_users_own_role_gives_just_its_own_goals() {
    let edits = [
        r#"roles.thief.goals = ["capture"]"#,
        "relations.red.green = thief",
        "relations.red.blue = none",
        "relations.green.red = none",
        "relations.green.blue = none",
    ];
    let mut game = Game::with(&["red-cone", "green-sphere"], 1, &edits);
    game.0.finish();
    assert_eq!(game.scores(), [5, 1, 3]);
    assert_eq!(game.health("green-sphere"), 1.0);
}

#[test]
fn a_type_without_an_action_says_so_and_falls_back_on_its_next_goal() {
    let mut game = Game::with(&["red-sphere"], 1, &[]);
    game.play(1);
    game.edit(&["types.sphere.actions.plant-flag"]);
    assert_eq!(game.figure("red-sphere").doing.as_deref(), Some("lurk"));
    assert!(game.passed_over("red-sphere")[0].ends_with("its type lacks the action plant-flag."));
}

#[test]
fn an_edited_number_holds_from_the_next_tick() {
    let mut game = Game::with(&["red-sphere"], 1, &[]);
    game.play(1);
    game.edit(&["types.sphere.speed = 9"]);
    let sphere = game.figure("red-sphere");
    assert!((sphere.at.distance(sphere.was) - 0.3).abs() < 1e-4);
    assert!(
        game.0
            .command(Command::Edit(changes(&["flags.side = 30"])))
            .unwrap_err()
            .to_string()
            .contains("restart")
    );
}

#[test]
fn an_agent_that_changes_team_plays_for_its_new_one() {
    let mut game = Game::with(&["red-sphere"], 1, &["relations.red.blue = none"]);
    game.until_told(10, "red-sphere takes a flag from green.");
    game.edit(&["agents.red-sphere.team = blue"]);
    game.until_told(10, "red-sphere wins blue a flag from green.");
}

#[test]
fn a_removed_agent_leaves_its_flag_and_comes_back_with_undo() {
    let mut game = Game::with(&["red-sphere", "P1"], 1, &[]);
    game.until_told(10, "red-sphere takes a flag");
    let undo = game.0.document().inverse(&changes(&["agents.red-sphere"]));
    game.edit(&["agents.red-sphere"]);
    game.play(5);
    assert!(game.on_stage("red-sphere").is_none());
    assert!(game.scene().flags.iter().all(|flag| flag.carrier.is_none()));

    game.send(Command::Edit(undo));
    assert!(game.figure("red-sphere").at.distance(game.base("red")) < 3.0);
    game.until_told(20, "red-sphere wins red a flag");
}

#[test]
fn nobody_acts_on_what_is_out_of_sight() {
    let edits = [r#"roles.opposing.goals = ["attack"]"#, "types.sphere.goals = []", "types.cone.sight = 10"];
    let mut game = Game::with(&["red-cone", "green-sphere"], 1, &edits);
    game.play(3);
    assert_eq!((game.figure("red-cone").doing, game.health("green-sphere")), (None, 1.0));
    game.edit(&["types.cone.sight = 40"]);
    assert_eq!(game.figure("red-cone").doing.as_deref(), Some("attack"));
}

#[test]
fn the_short_sighted_still_find_flags_and_someone_to_provide_for() {
    let mut game = Game::with(
        &["red-sphere", "P1"],
        1,
        &["types.sphere.sight = 3", "types.tetrahedron.sight = 3", "flags.flags_to_win = 9"],
    );
    game.play(1);
    let doing = ["red-sphere", "P1"].map(|agent| game.figure(agent).doing.unwrap());
    assert_eq!(doing, ["lurk", "gather"]);
    game.until(60, |game| game.times_told("wins red a flag") > 0 && game.times_told("P1 hands") > 0);
}

#[test]
fn the_editors_get_a_meaning_for_every_goal_and_action() {
    let catalog = regroup_flags::FLAGS.lexicon();
    assert!(catalog.actions.iter().any(|word| word.name == "lay-mine"));
    assert!(catalog.goals.iter().chain(&catalog.actions).all(|word| word.meaning.ends_with('.')));
}
