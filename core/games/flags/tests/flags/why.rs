//! What a run says when it is asked why.

use regroup_explain::answer::Answer;
use regroup_flags::setup::FlagsSetup;

use crate::{ARA, Game};

#[test]
fn a_raid_is_explained_as_a_heist_is() {
    let mut game = Game::preset("flags", 1, &[ARA]);
    game.play(15);
    let Answer::Plan(reasoning) = game.why("out to raid") else { panic!("another kind of answer") };
    assert!(reasoning.sentence.to_string().starts_with("The goal is to raid"), "{}", reasoning.sentence);
    assert!(reasoning.tables.last().unwrap().rows.iter().all(|row| row.agent.starts_with("red")));
    game.assert_all_is_answered();
}

#[test]
fn a_change_of_sides_leads_to_the_deliveries_behind_it() {
    let mut game = Game::preset("flags", 1, &[]);
    game.until_told(120, "sides with");
    let Answer::Sides(sides) = game.why("sides with") else { panic!("another kind of answer") };
    let threshold = FlagsSetup::of(game.0.document().scenario()).allegiance_threshold as usize;
    assert!(sides.behind.len() >= threshold);
    assert!(sides.behind.iter().all(|line| line.sentence.to_string().contains("a resource")));
    assert_eq!(sides.changes.iter().filter(|change| change.gained).count(), 6);
}

#[test]
fn an_agent_alone_knows_only_what_it_sees() {
    let mut game = Game::preset("flags", 1, &["types.cone.sight = 8"]);
    game.play(1);
    let (at, seen) = (game.figure("red-cone").at, game.0.believed("red-cone").unwrap().scene.figures);
    assert!(seen.len() > 1 && seen.len() < game.0.scene().figures.len());
    assert!(seen.iter().all(|figure| figure.at.distance(at) <= 8.0));
    assert!(game.0.believed("red").is_none() && regroup_explain::mail(&game.0, "red-cone").is_none());
}
