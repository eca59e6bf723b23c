//! The presets, over many seeds.

use glam::Vec2;
use regroup_catalog::CATALOG;
use regroup_engine::command::Command;
use regroup_engine::run::{Run, Summary};
use regroup_flags::event::FlagsEvent;
use regroup_flags::setup::FlagsSetup;

use crate::Game;

fn games(preset: &str, seeds: u32) -> Vec<Game> {
    let start = CATALOG.preset(preset).unwrap();
    let play = |seed| {
        let mut run = Run::new(start.clone(), Some(seed));
        run.finish();
        Game(run)
    };
    (1..=seeds).map(play).collect()
}

fn summaries(games: &[Game]) -> Vec<Summary> {
    games.iter().map(|game| game.0.summary()).collect()
}

fn wins(summaries: &[Summary], team: &str) -> usize {
    summaries.iter().filter(|summary| summary.winner.as_deref() == Some(team)).count()
}

#[test]
fn all_against_all_each_team_wins_about_a_third() {
    let summaries = summaries(&games("flags", 300));
    for team in ["red", "green", "blue"] {
        // Three standard deviations either side of 100.
        assert!((76..=124).contains(&wins(&summaries, team)), "{team}: {}", wins(&summaries, team));
    }
}

#[test]
fn two_against_one_the_lone_team_never_wins_and_dies_most() {
    let games = games("flags-two-on-one", 100);
    let summaries = summaries(&games);
    assert_eq!(wins(&summaries, "green") + wins(&summaries, "blue"), 100);
    let deaths =
        |team| summaries.iter().map(|summary| summary.measures[&format!("deaths_{team}")]).sum::<u32>();
    assert!(deaths("red") > deaths("green") + deaths("blue"));

    // The other two neither rob nor kill each other.
    for game in &games {
        for event in game.0.events() {
            if let Some(FlagsEvent::FlagTaken { team, from, .. }) = event.what.of() {
                assert!(team == "red" || from == "red" || team == from);
            }
        }
        for (by, victim) in game.kills() {
            assert!(by.starts_with("red") || victim.starts_with("red") || victim.starts_with('P'));
        }
    }
}

#[test]
fn nobody_jitters_or_sticks() {
    /// What one agent has been doing of late.
    #[derive(Clone, Default)]
    struct Track {
        step: Vec2,
        reversals: Vec<u32>,
        /// Where and when it last got a metre further, or had nowhere to go.
        anchor: (Vec2, u32),
    }
    let mut faults = Vec::new();
    for (preset, seed) in
        (1..=20).flat_map(|seed| ["flags", "flags-two-on-one", "flags-match"].map(|preset| (preset, seed)))
    {
        let mut game = Game::preset(preset, seed, if preset == "flags-match" { &["player"] } else { &[] });
        let mut tracks = vec![Track::default(); game.0.cast().agents.len()];
        while !game.0.is_over() {
            game.0.step();
            let now = game.0.tick();
            for figure in game.0.scene().figures {
                let (track, step) = (&mut tracks[figure.id.index()], figure.at - figure.was);
                let place = || format!("{:?} at tick {now} of {preset}, seed {seed}: {figure:?}", figure.id);
                if step.dot(track.step) < -0.03 * 0.03 {
                    track.reversals.push(now);
                }
                track.step = step;
                track.reversals.retain(|&tick| now - tick < 15);
                if track.reversals.len() >= 5 {
                    faults.push(format!("jitter: {}", place()));
                    track.reversals.clear();
                }
                if figure.intention.is_empty() || figure.at.distance(track.anchor.0) > 1.0 {
                    track.anchor = (figure.at, now);
                }
                if now - track.anchor.1 == 60 {
                    faults.push(format!("stuck: {}", place()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_rewind_and_a_replay_give_the_same_game() {
    let mut game = Game::preset("flags", 3, &["flags.flags_to_win = 9"]);
    game.play(4);
    game.take_over("blue-cone");
    game.send(Command::Approach("red-sphere".to_owned()));
    game.play(8);
    game.edit(&["relations.red.green = teammate", "agents.green-sphere.type = mine-sphere"]);
    game.play(10);
    let (tick, hash, events) = (game.0.tick(), game.0.hash(), game.0.events().to_vec());

    let mut replay = Run::replay(game.0.recording()).unwrap();
    game.0.seek(320);
    assert_ne!(game.0.hash(), hash);
    for run in [&mut game.0, &mut replay] {
        run.seek(tick);
        assert_eq!((run.hash(), run.events()), (hash, &events[..]));
    }
}

#[test]
fn a_crowd_plays_the_same_game() {
    let mut game = Game::preset("flags-crowd", 1, &[]);
    game.play(60);
    for sentence in
        ["wins red a flag", "wins green a flag", "wins blue a flag", "takes out", "absorbs", "sides with"]
    {
        assert!(game.times_told(sentence) > 0, "{sentence}");
    }
}

#[test]
fn the_crowd_and_the_horde_differ_from_the_small_game_only_in_size() {
    let small = Game::preset("flags", 1, &[]);
    let small = small.0.document().scenario();
    for (preset, times) in [("flags-crowd", 10), ("flags-horde", 100)] {
        let game = Game::preset(preset, 1, &[]);
        let large = game.0.document().scenario();
        assert_eq!(game.0.cast().agents.len(), 12 * times);
        let scale = FlagsSetup::of(large).side / FlagsSetup::of(small).side;
        assert!((scale * scale / times as f32 - 1.0).abs() < 0.01, "{preset}");
        assert_eq!(
            (&large.types, &large.roles, &large.relations),
            (&small.types, &small.roles, &small.relations)
        );
        assert_eq!(FlagsSetup::of(large).reaction_time, FlagsSetup::of(small).reaction_time);
    }
}
