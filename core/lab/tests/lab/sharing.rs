use regroup_catalog::link;
use regroup_engine::command::Command;
use regroup_engine::run::Run;
use regroup_lab::experiment::{Experiment, Schedule, studies};

use crate::game::Game;

fn reopened(text: &str) -> Experiment {
    regroup_lab::experiment::open_experiment(text).unwrap().unwrap().experiment
}

#[test]
fn each_study_opens_by_its_id_and_travels_in_a_short_link() {
    for id in studies::ids() {
        let study = reopened(&link::address("https://example.org/", id));
        let address = link::address(
            "https://example.org/",
            &regroup_lab::experiment::experiment_token(&study).unwrap(),
        );
        assert!(address.len() < 700, "{address}");
        assert_eq!(reopened(&format!("See <{}\n> {}>.", &address[..70], &address[70..])), study);

        let schedule = Schedule::new(study.clone()).unwrap();
        study.measures.iter().for_each(|key| _ = schedule.design().measure(key).unwrap());
    }
}

#[test]
fn a_damaged_link_is_incomplete_and_neither_kind_opens_as_the_other() {
    let token = regroup_lab::experiment::experiment_token(&studies::find("study-search").unwrap()).unwrap();
    for length in 3..token.len() {
        assert!(
            regroup_lab::experiment::open_experiment(&token[..length])
                .unwrap_err()
                .to_string()
                .contains("incomplete")
        );
    }
    for text in [&token, "study-search", "scenario = 'hunt'"] {
        assert!(link::open(text).unwrap_err().to_string().contains("an experiment, not one game"));
    }
    let run = link::token(&Game::preset("hunt", 1, &[]).0, "").unwrap();
    for text in [&run, "hunt", "based_on = 'hunt@1'"] {
        assert_eq!(regroup_lab::experiment::open_experiment(text), Ok(None));
    }
}

#[test]
fn a_link_pins_the_preset_and_carries_commands_to_every_row_and_replay() {
    let short =
        |scenario: &str| Experiment { scenario: scenario.to_owned(), seeds: (7, 8), ..Experiment::default() };
    assert_eq!(
        reopened(&regroup_lab::experiment::experiment_token(&short("hunt")).unwrap()).scenario,
        "hunt@2"
    );

    let mut game = Game::preset("hunt", 1, &["time_limit = 5"]);
    game.play(2);
    game.send(Command::Stun("Kit".to_owned()));
    let token =
        regroup_lab::experiment::experiment_token(&short(&link::token(&game.0, "").unwrap())).unwrap();
    let schedule = Schedule::new(reopened(&token)).unwrap();
    let row = schedule.play(1).row;
    assert_eq!(row.values[schedule.design().measure("stuns").unwrap()], Some(1.0));

    let mut replay = Run::replay(link::open(&schedule.replay(1).unwrap()).unwrap().recording).unwrap();
    replay.finish();
    assert_eq!((replay.seed(), replay.summary().hash), (8, row.hash));
}
