//! Edits of a game that is running.

use regroup_engine::view::TaskStage;

use crate::Game;

#[test]
fn an_edited_running_skeleton_keeps_its_finished_tasks() {
    let mut game = Game::hunt(&[]);
    game.until_told(15, "Ida has finished fetch");
    game.edit(&[
        "plans.key-and-door.team_size = 3",
        "plans.key-and-door.tasks.cover = { do = 'go-to', target = 'agent of grab', until = ['leave'] }",
    ]);
    assert_eq!(game.plan().tasks.len(), 5);
    game.until_told(1, "Rae takes on cover");
    let stages: Vec<_> = game.plan().tasks.into_iter().map(|task| (task.name, task.stage)).collect();
    assert!(stages.contains(&("fetch".to_owned(), TaskStage::Done)), "{stages:?}");
    game.until(15, |game| game.figure("Rae").at.distance(game.figure("Kit").at) < 3.0);
    game.until_told(30, "The plan to steal the crown has worked");
    assert_eq!(game.times_told("commits to fetch"), 1);
}

#[test]
fn an_escort_looks_its_ward_up_again() {
    let escort =
        "plans.key-and-door.tasks.cover = { do = 'go-to', target = 'agent of grab', until = ['leave'] }";
    let mut game = Game::hunt(&["plans.key-and-door.team_size = 3", escort, "options.first-aid"]);
    let cover = |game: &Game| game.plan().tasks.into_iter().find(|task| task.name == "cover").unwrap().action;
    game.play(1);
    let ward = cover(&game).replace("go to ", "");
    game.stun(&ward);
    game.until_told(3, "takes over");
    assert_eq!(cover(&game), if ward == "Kit" { "go to Rae" } else { "go to Kit" });
}

#[test]
fn a_skeleton_that_is_put_first_replaces_the_running_plan() {
    let mut game = Game::hunt(&[]);
    game.play(2);
    game.edit(&["plans.hold-the-plate.preference = 9"]);
    game.play(1);
    assert_eq!(game.plans()[1..], ["failed key-and-door", "started hold-the-plate Kit Rae"]);
}

#[test]
fn a_team_size_that_cannot_work_sinks_the_plan_at_the_next_tick() {
    let mut game = Game::hunt(&[]);
    game.play(2);
    game.edit(&["plans.key-and-door.team_size = 1"]);
    assert_eq!(game.plans()[1..], ["failed key-and-door"]);
    game.until_told(1, "by the plan hold-the-plate");
    let alternative = game.plan().alternatives.into_iter().find(|other| other.skeleton == "key-and-door");
    assert_eq!(
        alternative.unwrap().obstacle.unwrap(),
        "The search finds no team that can share out the tasks"
    );
}

#[test]
fn deleting_a_running_task_or_its_agent_reconfigures_the_team() {
    let mut game = Game::hunt(&[]);
    game.play(2);
    game.edit(&["agents.Kit"]);
    game.until_told(1, "Rae takes over grab and leave: Kit has left the team");
    game.edit(&["plans.key-and-door.tasks.leave"]);
    assert_eq!(game.times_told("goes on with fewer tasks"), 1);
    game.until_told(30, "every task is done, but the goal is not met");
    game.assert_crew_wins();
}

#[test]
fn a_foolish_skeleton_is_accepted_and_the_unmet_condition_is_named() {
    let mut game = Game::hunt(&["plans.hold-the-plate", "plans.key-and-door.tasks.grab.after = []"]);
    game.until_told(
        1,
        "No plan to steal the crown: in key-and-door, nobody can do grab, as there is no way to the crown.",
    );
    assert_eq!(game.finished().times_told("picks up the crown"), 0);
}

#[test]
fn a_plate_that_is_not_held_fails_in_the_game() {
    let mut game = Game::hunt(&[
        "plans.key-and-door",
        "plans.hold-the-plate.tasks.hold.until = []",
        "agents.Kit.at = [1, 16]",
        "agents.Ida.at = [28, 4]",
        "agents.Sam.at = [3, 15]",
    ]);
    game.until_told(40, "cannot do grab, as there is no way to the crown");
}

#[test]
fn a_team_that_stops_being_teammates_loses_its_plan_and_gets_it_back() {
    let mut game = Game::hunt(&[]);
    game.play(2);
    game.edit(&["relations.crew.crew = none"]);
    assert_eq!(game.times_told("crew loses the role teammate toward crew"), 1);
    assert_eq!(game.plans()[1..], ["failed key-and-door"]);
    assert!(!game.figure("Kit").committed);
    game.edit(&["relations.crew.crew = teammate"]);
    game.until_told(1, "set out to steal the crown");
}

#[test]
fn coordination_can_be_switched_off_and_on_again() {
    let mut game = Game::hunt(&[]);
    game.until_told(15, "Ida has finished fetch");
    game.edit(&["teams.crew.coordination = solo"]);
    assert!(game.0.coordinators().is_empty());
    game.play(1);
    assert_eq!(game.doing("Ida"), "A role gives the goal: open the key door.");
    game.edit(&["teams.crew.coordination = ara"]);
    game.assert_crew_wins();
}
