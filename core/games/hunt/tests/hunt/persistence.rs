//! A crew gives up only for a real reason, and says which.

use regroup_catalog::CATALOG;
use regroup_engine::command::{Command, Fault, Message};
use regroup_engine::event::EventKind;
use regroup_engine::run::Run;

use crate::game::changes;
use crate::{Game, locksmith, robber};

const TEAMS: [&str; 3] = ["fixed", "ara", "contract-net"];
const REPAIRING: [&str; 2] = ["ara", "contract-net"];

/// A scenario from `tests/cases`.
fn case(name: &str, coordination: &str, seed: u32, edits: &[&str]) -> Game {
    let text = std::fs::read_to_string(format!("{}/tests/cases/{name}.toml", env!("CARGO_MANIFEST_DIR")));
    let coordination = format!("teams.crew.coordination = {coordination}");
    let edits = changes(&[&[&*coordination], edits].concat());
    Game(Run::new(CATALOG.read(&text.unwrap()).unwrap().edited(&edits).unwrap(), Some(seed)))
}

/// Three rooms in a row, with doorways at columns 6 and 12.
const ROW: &str = "\n###################\n#.....#.....#.....#\n#.....+.....+.....#\n#.....#.....#.....#\n###################";

#[track_caller]
fn assert_one_plan_wins(game: Game) {
    let game = game.assert_crew_wins();
    assert!(game.plans().iter().skip(1).all(|plan| plan.starts_with("done")), "{:#?}", game.log());
}

#[test]
fn a_teammate_who_is_down_behind_a_plate_door_is_rescued() {
    for team in TEAMS {
        // A fixed plan waits a minute for whoever is silent.
        let more_time = Vec::from_iter((team == "fixed").then_some("time_limit = 150"));
        let game = case("rescue-behind-a-plate-door", team, 1, &more_time).assert_crew_wins();
        assert_eq!(
            (game.times_told("revives Kit"), game.times_told("plan to rescue Kit has worked")),
            (1, 1),
            "{team}"
        );
    }
}

#[test]
fn whoever_is_behind_a_key_door_is_rescued_or_let_out() {
    for (is_stunned, plan) in [(true, "rescue-by-key"), (false, "unlock-for-them")] {
        let cast = [locksmith("Ida", [2, 2]), robber("Kit", [9, 2])];
        let things = ["hunt.keys.key.at = [3, 3]", "hunt.doors.door = { at = [6, 2], key = 'key' }"];
        let edits = [&cast[0], &cast[1], things[0], things[1], "hunt.treasures.gem.at = [4, 1]"];
        let mut game = Game::on_map(ROW, 1, &edits);
        if is_stunned {
            game.edit(&["options.locked-in"]);
            game.stun("Kit");
        }
        assert_eq!(game.assert_crew_wins().plans()[0], format!("started {plan} Ida"));
    }
}

#[test]
fn one_holder_serves_every_door_of_its_plate() {
    for team in TEAMS {
        let mut game = case("one-plate-two-doors", team, 1, &["teams.crew.search = best"]);
        game.play(2);
        let tasks = Vec::from_iter(game.plan().tasks.into_iter().map(|task| task.name));
        assert_eq!(tasks, ["hold", "grab", "leave"]);
        assert_one_plan_wins(game);
        (1..=4).for_each(|seed| assert_one_plan_wins(case("one-plate-two-doors", team, seed, &[])));
    }
}

#[test]
fn two_thieves_take_turns_where_three_would_hold_every_door() {
    let cast = [locksmith("Ida", [2, 2]), robber("Kit", [3, 2])];
    let outer = ["hunt.plates.a.at = [2, 3]", "hunt.doors.outer = { at = [6, 2], plates = ['a'] }"];
    let inner_doors = [
        ["hunt.plates.b.at = [4, 1]", "hunt.doors.inner = { at = [12, 2], plates = ['b'] }"],
        ["hunt.keys.key.at = [9, 1]", "hunt.doors.inner = { at = [12, 2], key = 'key' }"],
    ];
    for (team, inner) in TEAMS.into_iter().flat_map(|team| inner_doors.map(|inner| (team, inner))) {
        let team = format!("teams.crew.coordination = {team}");
        let rest = [&*cast[0], &cast[1], &team, "hunt.treasures.gem.at = [16, 2]"];
        let edits = [&outer[..], &inner, &rest, &["options.locked-in"]].concat();
        assert_one_plan_wins(Game::on_map(ROW, 1, &edits));
    }
}

#[test]
fn taking_turns_does_not_mend_a_skeleton_that_cannot_open_its_door() {
    let cast = [locksmith("Ida", [2, 2]), robber("Kit", [3, 2])];
    let door = ["hunt.plates.a.at = [2, 3]", "hunt.doors.door = { at = [6, 2], plates = ['a'] }"];
    let broken = ["plans.hold-the-plate", "plans.walk-straight-in.when = []", "time_limit = 20"];
    let rest = [&*cast[0], &cast[1], "hunt.treasures.gem.at = [9, 2]"];
    assert!(Game::on_map(ROW, 1, &[&door[..], &broken, &rest].concat()).finished().plans().is_empty());
}

#[test]
fn a_deadline_punishes_neither_a_long_way_nor_slow_work() {
    for team in TEAMS {
        assert_one_plan_wins(case("a-long-walk", team, 1, &[]));
    }
    // Scores that are blind to distance, a long way out, and work that outlasts the deadline.
    let slow = ["teams.crew.task_deadline = 2", "teams.crew.distance_weight = 0", "hunt.unlock_time = 5"];
    let game = Game::preset("hunt-quiet", 1, &slow).assert_crew_wins();
    assert_eq!(game.plans().len(), 4, "{:#?}", game.log());
}

#[test]
fn a_task_is_taken_from_one_who_gets_no_nearer() {
    let mut game = Game::hunt(&["teams.crew.task_deadline = 3"]);
    game.play(1);
    game.edit(&["types.statue = { figure = 'robber', speed = 0.1, actions = { walk = 1, take-key = 1 } }"]);
    game.edit(&["agents.Ida.type = statue", "agents.Ida.skills = { walk = 0.01 }"]);
    game.until_told(5, "Ida got no nearer to fetch for too long");
}

#[test]
fn slow_messages_only_slow_a_crew_down() {
    for (team, delay) in TEAMS.into_iter().flat_map(|team| [0.6, 1.0, 2.0, 4.0].map(|delay| (team, delay))) {
        let edits = [&*format!("teams.crew.message_delay = {delay}"), "time_limit = 400"];
        let game = case("slow-messages", team, 1, &edits).assert_crew_wins();
        let alarms = ["No plan", "lost contact", "revive", "silent"].map(|words| game.times_told(words));
        assert_eq!(alarms, [0; 4], "{team}, {delay}: {:#?}", game.log());
    }
}

#[test]
fn members_who_cannot_reach_their_coordinator_win_as_loners_do() {
    for (team, loss) in TEAMS.into_iter().flat_map(|team| [0.6, 0.7, 0.8, 0.9, 1.0].map(|loss| (team, loss)))
    {
        for seed in 1..=5 {
            case("lost-contact", team, seed, &[&format!("teams.crew.message_loss = {loss}")])
                .assert_crew_wins();
        }
    }
}

#[test]
fn a_member_acts_alone_while_it_is_cut_off_and_comes_back() {
    for team in REPAIRING {
        let mut game = Game::hunt(&[&format!("teams.crew.coordination = {team}")]);
        game.inject(Fault::Silence("Rae".to_owned()));
        game.until_told(4, "Rae has lost contact with the team, and acts alone.");
        game.until_told(20, "Rae gets away with");
        game.lift(Fault::Silence("Rae".to_owned()));
        game.until_told(4, "Rae is in contact with the team again.");
        assert_eq!(game.assert_crew_wins().times_told("has lost contact"), 1, "{team}");
    }
}

#[test]
fn one_who_is_stunned_before_its_first_report_is_looked_for() {
    for team in TEAMS {
        let cast = [locksmith("Ida", [2, 2]), robber("Kit", [16, 1])];
        let edits = [&*cast[0], &cast[1], "hunt.treasures.gem.at = [9, 2]", "types.locksmith.goals = []"];
        let mut game =
            Game::on_map(ROW, 1, &[&edits[..], &[&format!("teams.crew.coordination = {team}")]].concat());
        game.stun("Kit");
        assert_eq!(game.assert_crew_wins().times_told("Ida revives Kit"), 1, "{team}");
    }
}

#[test]
fn the_reason_for_no_plan_is_the_real_one() {
    let reason = |edits: &[&str], mischief: &dyn Fn(&mut Game)| {
        let cast = [locksmith("Ida", [2, 2]), robber("Kit", [16, 1])];
        let stock =
            [&*cast[0], &cast[1], "hunt.treasures.gem.at = [9, 2]", "options.first-aid", "options.rescue"];
        let mut game = Game::on_map(ROW, 1, &[&stock, edits].concat());
        mischief(&mut game);
        game.play(3);
        let line = game.log().into_iter().find(|line| line.starts_with("No plan")).unwrap();
        line.strip_prefix("No plan to steal the gem: in walk-straight-in, ").unwrap().to_owned()
    };
    assert_eq!(reason(&[], &|game| game.stun("Kit")), "nobody is left for grab, as Kit is silent.");
    assert_eq!(reason(&["agents.Kit"], &|_| ()), "nobody who is free has the action for grab.");
    assert_eq!(reason(&["teams.crew.min_score = 1"], &|_| ()), "nobody who is free scores enough for grab.");
    // With a heartbeat this slow, the request is not repeated in time.
    let lose_answer = |game: &mut Game| game.inject(Fault::LoseMessage("Kit".to_owned(), Message::Answer));
    assert_eq!(
        reason(&["teams.crew.heartbeat = 1.9"], &lose_answer),
        "nobody is left for grab, as Kit has not answered in time."
    );
}

#[test]
fn a_reason_that_repeats_is_told_once() {
    for (team, loss) in REPAIRING.into_iter().flat_map(|team| [0.5, 0.7, 0.9].map(|loss| (team, loss))) {
        let edits = [&*format!("teams.crew.message_loss = {loss}"), "hunt.treasures_to_win = 4"];
        let game = case("lost-contact", team, 1, &edits).finished();
        let told =
            Vec::from_iter(game.happenings().filter(|what| matches!(what, EventKind::GoalPostponed { .. })));
        assert!((0..told.len()).all(|place| !told[..place].contains(&told[place])), "{:#?}", game.log());
        assert_eq!(game.times_told("scores enough"), 0, "{:#?}", game.log());
    }
}

#[test]
fn no_door_is_unlocked_through_a_wall() {
    let mut game = case("unlock-through-a-wall", "solo", 1, &[]);
    for _ in 0..2 {
        game.send(Command::Act(None));
        game.play(4);
    }
    assert_eq!((game.times_told("picks up the key"), game.times_told("unlocks")), (1, 0));
    game.send(Command::TakeOver(None));
    game.until_told(30, "Ida unlocks the door");
}

#[test]
fn an_edit_reaches_a_task_that_is_under_way() {
    let mut game = Game::hunt(&[]);
    game.play(2);
    game.edit(&["types.locksmith.actions.take-key"]);
    game.until_told(1, "Ida cannot do fetch, as its type lacks the action for that");

    let mut game = Game::hunt(&["plans.key-and-door"]);
    game.until(20, |game| game.scene().plates_pressed.contains(&true));
    game.play(1);
    game.edit(&["types.locksmith.actions.stand-on", "types.robber.actions.stand-on"]);
    game.until_told(1, "cannot do hold, as its type lacks the action for that");
}

#[test]
fn one_who_falls_just_past_a_door_is_looked_for_there() {
    let cast = [locksmith("Ida", [2, 2]), locksmith("Sam", [1, 1]), robber("Kit", [3, 2])];
    let door = ["hunt.plates.a.at = [2, 3]", "hunt.doors.door = { at = [6, 2], plates = ['a'] }"];
    let rest = [&*cast[0], &cast[1], &cast[2], "hunt.treasures.gem.at = [11, 2]", "teams.crew.search = best"];
    // With no eyes to speak of, and reports a second apart, nobody knows that Kit got through.
    let blind = ["types.locksmith.sight = 0", "teams.crew.heartbeat = 1"];
    for seed in 1..=5 {
        let mut game = Game::on_map(ROW, seed, &[&door[..], &rest, &blind].concat());
        game.until(20, |game| game.figure("Kit").at.x > 6.4);
        game.stun("Kit");
        game.assert_crew_wins();
    }
}
