//! The game as a person plays it.

use glam::Vec2;
use regroup_engine::command::{Command, Heading, Place};

use crate::Game;

/// A hall in which A stands still, facing right.
fn face_off(guard_at: u16, edits: &[&str]) -> Game {
    let hall = "\n########################\n#....................#.#\n#....................#.#\n#....................#.#\n########################";
    let guard = format!("agents.Gus = {{ team = 'guard', type = 'guard', at = [{guard_at}, 2] }}");
    let cast = [
        &*crate::robber("A", [6, 2]),
        &crate::robber("B", [22, 3]),
        &guard,
        "player = Gus",
        "hunt.scatter = 0",
    ];
    let still = ["hunt.treasures.gem.at = [22, 1]", "options.treasure", "options.locked-in"];
    Game::on_map(hall, 1, &[&cast[..], &still, edits].concat())
}

#[test]
fn with_no_input_the_guard_stands_still_and_loses() {
    let start = Game::hunt(&[]).figure("Gus").at;
    for seed in 1..=30 {
        let game = Game::preset("hunt", seed, &[]).assert_crew_wins();
        assert_eq!(
            (game.figure("Gus").at, game.times_told("is off"), game.times_told("takes over")),
            (start, 0, 0)
        );
    }
}

#[test]
fn a_stun_works_from_behind() {
    let mut game = face_off(3, &[]);
    game.send(Command::Steer(Some(Heading(0))));
    game.until(1, |game| game.scene().in_reach.is_some());
    assert!(!game.scene().player_seen);
    game.send(Command::Act(None));
    assert_eq!(game.times_told("Gus stuns A."), 1);
}

#[test]
fn a_stun_fails_in_full_view() {
    let mut game = face_off(7, &[]);
    game.send(Command::Act(None));
    assert!(game.scene().player_seen);
    assert_eq!(game.times_told("stuns"), 0);
}

#[test]
fn a_guard_who_is_seen_is_chased_caught_and_kept_at_the_post() {
    let mut game = face_off(14, &[]);
    game.walk("Gus", Vec2::new(10.0, 2.0));
    game.until_told(2, "A gives chase to Gus");
    game.until_told(3, "A catches Gus");
    game.send(Command::Steer(Some(Heading(0))));
    game.play(3);
    assert_eq!(game.figure("Gus").at, Vec2::new(14.0, 2.0));
    game.play(2);
    assert!(game.figure("Gus").at.x > 15.0);
}

#[test]
fn chasing_and_stunning_follow_the_roles() {
    let mut game = face_off(14, &["relations.crew.guard = none"]);
    game.walk("Gus", Vec2::new(10.0, 2.0));
    game.play(1);
    assert_eq!(game.times_told("chase"), 0);

    let mut game = face_off(3, &["relations.guard.crew = none"]);
    game.send(Command::Approach("A".to_owned()));
    game.play(2);
    assert_eq!(game.times_told("stuns"), 0);
}

#[test]
fn a_wall_blocks_sight() {
    let mut game = face_off(19, &["agents.B.at = [22, 2]", "types.robber.field_of_vision = 360"]);
    game.0.step();
    assert!(!game.scene().player_seen);
}

#[test]
fn a_stolen_key_forces_the_other_way_in() {
    let mut game = Game::hunt(&["agents.Gus.at = [9, 3]"]);
    game.send(Command::GoTo(Place::near(Vec2::new(4.0, 4.0))));
    game.until_told(3, "Gus picks up the key");
    game.walk("Gus", Vec2::new(9.0, 3.0));
    game.until_told(10, "Ida cannot do fetch, as the key is not there to take");
    game.until_told(1, "steal the crown, by the plan hold-the-plate");
}

#[test]
fn the_guard_wins_by_saving_treasures() {
    let mut game = Game::hunt(&["hunt.treasures_to_win = 4", "relations.crew.guard = none"]);
    game.send(Command::GoTo(Place::near(Vec2::new(31.0, 10.0))));
    game.until_told(6, "Gus picks up the jade");
    game.send(Command::GoTo(Place::near(Vec2::new(29.0, 19.0))));
    game.until_told(6, "Too few treasures are left. Team guard wins.");
}

#[test]
fn the_guard_wins_when_the_whole_crew_is_down() {
    let mut game = Game::hunt(&[]);
    for agent in ["Ida", "Kit", "Rae", "Sam"] {
        assert!(!game.0.is_over());
        game.stun(agent);
    }
    assert_eq!(game.times_told("The whole crew is down. Team guard wins."), 1);
}

#[test]
fn a_person_who_gives_up_a_task_is_replaced_and_can_steal_alone() {
    let mut game = Game::hunt(&["types.guard.goals = []"]);
    game.play(1);
    game.take_over("Kit");
    game.send(Command::Answer(false));
    game.until_told(1, "Rae takes over grab");
    game.send(Command::GoTo(Place::near(Vec2::new(31.0, 10.0))));
    game.until_told(6, "Kit picks up the jade");
    game.walk("Kit", Vec2::new(22.0, 13.0));
    assert_eq!(game.scores(), [1]);
}

#[test]
fn a_click_behind_a_shut_door_walks_up_to_it() {
    let mut game = Game::hunt(&["relations.crew.guard = none"]);
    game.walk("Gus", Vec2::new(4.0, 20.0));
    assert!(game.figure("Gus").at.distance(Vec2::new(3.5, 16.0)) < 1.0);
}
