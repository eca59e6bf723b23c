//! Each measure in a game so small that its value can be worked out by hand.

use regroup_engine::command::Command;
use regroup_engine::event::EventKind;

use crate::game::Game;

/// Two robbers in a corridor, 4 m and 10 m from the one treasure, which lies in the room at its end.
fn corridor(edits: &[&str]) -> Game {
    let map = "hunt.map = '''\n###############\n#.........#...#\n#.........+...#\n#.........#...#\n###############'''";
    let stock = [
        map,
        "player",
        "hunt.rooms = {}",
        "hunt.doors = {}",
        "hunt.keys = {}",
        "hunt.plates = {}",
        "hunt.treasures = { gem = { at = [12, 2] } }",
        "hunt.entrance = [1, 1]",
        "hunt.treasures_to_win = 1",
        "hunt.scatter = 0",
        "agents = {}",
        "agents.Far = { team = 'crew', type = 'robber', at = [2, 2] }",
        "agents.Near = { team = 'crew', type = 'robber', at = [8, 2] }",
        "teams.crew.search = best",
        "types.robber.goals = ['steal']",
    ];
    Game::preset("hunt", 1, &[&stock[..], edits].concat())
}

impl Game {
    fn count(&self, key: &str) -> u32 {
        self.0.summary().measures[key]
    }

    fn average(&self, key: &str) -> Option<f64> {
        self.0.summary().averages[key]
    }
}

#[test]
fn two_who_go_for_one_treasure_duplicate_half_their_effort_and_a_team_leaves_one_idle() {
    let [solo, team] = ["solo", "ara"].map(|way| {
        let mut game = corridor(&[&format!("teams.crew.coordination = {way}")]);
        game.0.seek(36);
        game
    });
    assert_eq!([solo.average("duplicated"), solo.average("idle")], [Some(50.0), Some(0.0)]);
    // One has no detour, and the other one of 6 m.
    assert!((solo.average("detour").unwrap() - 3.0).abs() <= 0.5);
    assert_eq!((solo.count("actions"), solo.count("messages")), (2, 0));

    assert_eq!([team.average("duplicated"), team.average("detour")], [Some(0.0); 2]);
    assert!((50.0..80.0).contains(&team.average("idle").unwrap()));
    assert_eq!((team.count("actions"), team.count("search_tries")), (1, 1));
    assert_eq!(team.average("failed_searches"), Some(0.0));
}

#[test]
fn a_loss_is_recovered_when_a_teammate_takes_the_errand_on() {
    let stunned = |way: &str| {
        let mut game =
            corridor(&[&format!("teams.crew.coordination = {way}"), "options.first-aid", "options.rescue"]);
        game.play(1);
        assert_eq!(game.average("recovered"), None);
        game.send(Command::Stun("Near".to_owned()));
        game.play(20);
        assert_eq!(game.count("losses"), 1);
        game
    };
    let team = stunned("ara");
    let repair =
        team.0.events().iter().find(|event| matches!(event.what, EventKind::Reconfigured { .. })).unwrap();
    assert!((team.average("recovery_time").unwrap() - f64::from(repair.tick - 31) / 30.0).abs() < 0.35);
    assert_eq!((team.average("recovered"), team.count("reconfigurations")), (Some(100.0), 1));
    assert_eq!((team.count("treasures"), team.count("locked_treasures")), (1, 0));

    let fixed = stunned("fixed");
    assert_eq!([fixed.average("recovered"), fixed.average("recovery_time")], [Some(0.0), None]);
    assert_eq!(stunned("solo").average("recovery_time"), Some(0.0));
}

#[test]
fn a_treasure_behind_a_door_counts_as_locked() {
    let mut game = corridor(&[
        "hunt.plates.plate.at = [5, 1]",
        "hunt.doors.door = { at = [10, 2], plates = ['plate'] }",
    ]);
    game.0.finish();
    assert_eq!((game.count("treasures"), game.count("locked_treasures")), (1, 1));
}

#[test]
fn role_changes_go_to_the_team_of_whoever_holds_the_role() {
    let mut game = Game::preset("flags", 1, &[]);
    game.edit(&["relations.red.blue = provider", "relations.green-cube.red = none"]);
    let changes = ["", "_red", "_green", "_blue"].map(|team| game.count(&format!("role_changes{team}")));
    assert_eq!(changes, [3, 2, 1, 0]);
}

#[test]
fn measures_come_back_with_a_rewind() {
    for preset in ["hunt-guarded", "flags-teamwork"] {
        let mut game = Game::preset(preset, 2, &[]);
        game.0.seek(400);
        let before = game.0.summary();
        game.0.seek(700);
        assert_ne!(game.0.summary().averages, before.averages);
        game.0.seek(400);
        assert_eq!(game.0.summary(), before);
    }
}

#[test]
fn the_docs_define_each_measure_as_its_tooltip_does() {
    let written = include_str!("../../../../docs/measures.md").replace("\r\n", "\n");
    assert!(
        written.contains(&regroup_lab::measures_reference()),
        "put the output of `regroup measures` in docs/measures.md"
    );
}
