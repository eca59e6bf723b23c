//! What a coordinator does when things go wrong.

use regroup_engine::command::Command;
use regroup_engine::view::TaskStage;

use crate::{Game, robber};

#[test]
fn a_coordinator_learns_of_a_stun_only_from_the_silence() {
    let mut game = Game::hunt(&[]);
    game.play(3);
    game.stun("Kit");
    assert_eq!(game.plan().tasks[2].stage, TaskStage::Waiting);
    game.play(1);
    assert_eq!(game.plan().tasks[2].stage, TaskStage::Trouble);
    assert_eq!(game.plans(), ["started key-and-door Ida Kit"]);
    game.until_told(2, "Rae takes over grab and leave: Kit has been silent for 2 s.");
    let grab = game.plan().tasks.remove(2);
    assert_eq!((&*grab.agent, grab.replaced.as_deref()), ("Rae", Some("Kit")));
}

#[test]
fn a_member_who_is_back_before_the_deadline_keeps_its_task() {
    let mut game = Game::hunt(&[]);
    game.play(3);
    game.stun("Kit");
    game.play(1);
    game.send(Command::Revive("Kit".to_owned()));
    game.until_told(30, "Kit has finished grab");
    assert_eq!(game.times_told("takes over"), 0);
}

#[test]
fn a_key_is_fetched_again_from_a_carrier_who_is_down() {
    let mut game = Game::hunt(&["options.first-aid", "options.rescue"]);
    game.until_told(15, "Ida has finished fetch");
    game.stun("Ida");
    game.until_told(3, "Sam takes over fetch and unlock");
    game.until_told(30, "Sam picks up the key");
    game.until_told(30, "away with the crown");
}

#[test]
fn finished_tasks_stay_finished() {
    let mut game = Game::hunt(&["options.first-aid", "options.rescue"]);
    game.until_told(25, "Ida has finished unlock");
    game.stun("Kit");
    game.until_told(30, "Rae has finished leave");
    assert_eq!(game.plans()[1..], ["reconfigured key-and-door Rae", "done key-and-door"]);
    assert_eq!(game.times_told("commits to fetch"), 1);
}

#[test]
fn the_ladder_of_repairs_is_data() {
    let after_a_stun = |repairs: &str| {
        let mut game = Game::hunt(&[&format!("teams.crew.repairs = {repairs}")]);
        game.play(3);
        game.stun("Kit");
        game.play(3);
        game.plans().split_off(1)
    };
    assert_eq!(after_a_stun("['reallocate']"), ["reconfigured key-and-door Ida Rae"]);
    assert_eq!(after_a_stun("['replan']"), ["failed key-and-door", "started hold-the-plate Rae Sam"]);
    assert_eq!(after_a_stun("['postpone']")[0], "failed key-and-door");
    assert!(after_a_stun("[]").is_empty());
}

#[test]
fn an_agent_that_does_not_answer_is_passed_over() {
    let mut game = Game::hunt(&[]);
    // Its first report is out, and no request has reached it yet.
    game.0.seek(3);
    game.stun("Kit");
    game.play(2);
    assert_eq!(game.plans(), ["started key-and-door Ida Rae"]);
}

#[test]
fn two_free_agents_revive_a_different_one_each() {
    let hall = "\n##########################\n#........................+.#\n#........................###\n##########################";
    let agents = [robber("A", [8, 1]), robber("B", [9, 2]), robber("Near", [11, 1]), robber("Far", [20, 2])];
    let edits =
        agents.iter().map(String::as_str).chain(["hunt.treasures.gem.at = [26, 1]", "options.treasure"]);
    let mut game = Game::on_map(hall, 1, &edits.collect::<Vec<_>>());
    game.0.seek(10);
    game.stun("Near");
    game.stun("Far");
    game.play(3);
    let mut sent: Vec<String> =
        game.log().into_iter().filter(|line| line.contains("is sent to revive")).collect();
    sent.sort();
    assert_eq!(sent.len(), 2);
    assert!(sent[0].starts_with('A') && sent[1].starts_with('B') && sent[0][1..] != sent[1][1..], "{sent:?}");
}

#[test]
fn a_lost_holder_is_replaced_while_the_robber_waits_inside() {
    let mut game = Game::hunt(&["plans.key-and-door", "options.first-aid", "options.rescue"]);
    game.until_told(30, "Rae picks up the crown");
    game.stun("Kit");
    game.0.step();
    assert!(game.scene().doors_open.iter().all(|open| !open));
    game.until_told(40, "Rae gets away with the crown");
    assert_eq!(game.times_told("is off"), 0);
}

#[test]
fn a_teammate_who_is_locked_in_becomes_a_team_goal() {
    let mut game = Game::hunt(&["agents.Sam.at = [3, 20]"]);
    game.until_told(1, "set out to free Sam, by the plan let-them-out");
    game.until_told(30, "The plan to free Sam has worked");
    game.assert_crew_wins();
}

#[test]
fn a_holder_is_never_borrowed() {
    let mut game = Game::hunt(&[
        "plans.key-and-door",
        "agents.Ida.at = [28, 4]",
        "agents.Kit.at = [1, 16]",
        "options.rescue",
    ]);
    game.until(10, |game| game.0.tick() > 30 && game.plan().tasks[0].stage == TaskStage::Holding);
    game.stun("Sam");
    game.until_told(30, "away with the crown");
    assert_eq!(game.times_told("Ida pauses"), 0);
}

#[test]
fn an_undisturbed_crew_wins_through_late_and_lost_messages() {
    let edits = ["teams.crew.message_loss = 0.3", "teams.crew.message_delay = 0.3"];
    let wins = (1..=20)
        .filter(|&seed| Game::preset("hunt", seed, &edits).finished().winner().as_deref() == Some("crew"));
    assert!(wins.count() >= 18);
}

#[test]
fn with_every_message_lost_no_plan_starts() {
    let game = Game::hunt(&["teams.crew.message_loss = 1", "time_limit = 20"]).finished();
    assert_eq!((game.plans().len(), game.winner().as_deref()), (0, Some("guard")));
}

#[test]
fn one_who_is_stopped_on_the_way_to_a_key_lets_go_of_it_at_once() {
    use regroup_engine::command::{Command, Fault};
    let removal = Command::Edit(crate::game::changes(&["agents.Ida"]));
    for stop in [Command::Stun("Ida".into()), Command::Inject(Fault::Refuse("Ida".into())), removal] {
        let mut game = Game::hunt(&["options.first-aid", "options.rescue"]);
        let fetchers = |game: &Game| {
            let figures = game.0.scene().figures;
            figures
                .iter()
                .filter(|own| own.doing.as_deref() == Some("fetch") && !own.intention.is_empty())
                .count()
        };
        game.play(2);
        assert_eq!(fetchers(&game), 1);
        game.send(stop.clone());
        assert_eq!(fetchers(&game), 0, "{stop:?}");
        game.until_told(30, "Sam picks up the key");
    }
}

#[test]
fn a_response_finishes_when_its_trigger_clears() {
    let mut game = Game::hunt(&["options.treasure.when = ['in-play', 'not after 3']"]);
    game.until_told(60, "has worked");
    assert_eq!(game.plans()[1..], ["done key-and-door"]);
}
