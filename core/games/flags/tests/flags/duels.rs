//! Rock, paper, scissors, and the weapons behind it.

use glam::Vec2;
use regroup_engine::command::Command;

use crate::Game;

/// Nobody cares for flags, so the armed go straight for each other.
fn duel(cast: &[&str], seed: u32, edits: &[&str]) -> Game {
    Game::with(cast, seed, &[&[r#"roles.opposing.goals = ["attack"]"#], edits].concat())
}

#[test]
fn a_sphere_kills_a_cube() {
    for seed in 1..=10 {
        let mut game = duel(&["red-sphere", "green-cube"], seed, &[]);
        game.until(30, |game| game.health("green-cube") == 0.5);
        let first_charge = game.0.tick();
        game.until(30, |game| !game.kills().is_empty());
        assert_eq!(game.kills(), [("red-sphere", "green-cube")]);
        assert!(game.0.tick().abs_diff(first_charge + 300) <= 3, "a charge every 10 s");
    }
}

#[test]
fn a_cone_kills_a_sphere() {
    for seed in 1..=10 {
        let mut game = duel(&["red-cone", "green-sphere"], seed, &[]);
        game.until(30, |game| !game.kills().is_empty());
        assert_eq!(game.kills(), [("red-cone", "green-sphere")]);
    }
}

#[test]
fn a_cone_cannot_hurt_a_cube_and_knows_it() {
    let mut game = duel(&["red-cone", "green-cube"], 1, &[]);
    game.play(2);
    assert_eq!(game.passed_over("red-cone"), ["Cannot attack green-cube: bullets do not harm them."]);

    game.take_over("red-cone");
    game.send(Command::Approach("green-cube".to_owned()));
    game.play(10);
    assert!(game.times_told("green-cube absorbs a shot from red-cone.") >= 9);
    assert_eq!(game.health("green-cube"), 1.0);
}

#[test]
fn absorbing_comes_with_the_shield_action_and_not_the_figure() {
    let mut game = duel(&["red-cone", "green-cube"], 1, &["types.cube.actions.shield"]);
    game.until_told(10, "red-cone takes out green-cube.");
}

#[test]
fn a_cube_keeps_between_its_ward_and_the_centre_and_takes_the_shots() {
    let mut game = duel(&["red-cone", "green-cube", "green-sphere"], 1, &["types.sphere.goals = []"]);
    game.edit(&["relations.red.green = none"]);
    game.walk("red-cone", Vec2::ZERO);
    let (cube, ward) = (game.figure("green-cube").at, game.figure("green-sphere").at);
    assert!(cube.distance(ward - ward.normalize() * 1.1) < 0.05);

    game.edit(&["relations.red.green = opposing"]);
    game.send(Command::TakeOver(None));
    game.until_told(3, "green-cube absorbs a shot meant for green-sphere.");
    game.play(5);
    assert_eq!(game.health("green-sphere"), 1.0);
}

#[test]
fn the_fastest_bullets_and_charges_never_jump_over_a_body() {
    for (attacker, speed) in
        [("red-cone", "flags.bullet_speed = 200"), ("red-sphere", "flags.charge_speed = 200")]
    {
        for seed in 1..=10 {
            let mut game = duel(&[attacker, "green-cube"], seed, &[speed, "types.cube.actions.shield"]);
            game.until(10, |game| game.on_stage(attacker).unwrap().1.ready < Some(1.0));
            game.until(1, |game| game.health("green-cube") < 1.0);
        }
    }
}

#[test]
fn two_who_strike_in_the_same_tick_both_fall() {
    let mut game = duel(
        &["red-sphere", "green-sphere"],
        1,
        &["flags.charge_damage = 100", "flags.reaction_time = 0.03"],
    );
    game.until(10, |game| !game.kills().is_empty());
    assert_eq!(game.kills().len(), 2);
}

#[test]
fn one_edit_turns_a_sphere_from_charges_to_mines() {
    let mut game = duel(&["red-sphere", "green-cube"], 1, &[]);
    game.play(1);
    game.edit(&["agents.red-sphere.type = mine-sphere"]);
    game.until(10, |game| game.scene().mines.len() == 1);
    let first_mine = game.0.tick();
    game.until(10, |game| game.scene().mines.len() == 2);
    assert_eq!(game.0.tick() - first_mine, 7 * 30);
    assert_eq!(game.health("green-cube"), 1.0, "it has not charged");

    // A mine spares its owner, and hurts even a cube, once.
    let mine = game.scene().mines[1].1;
    assert!(game.figure("red-sphere").at.distance(mine) < 1.0);
    game.walk("green-cube", mine);
    assert_eq!([game.health("red-sphere"), game.health("green-cube")], [1.0, 0.5]);
    assert!(game.scene().mines.iter().all(|&(_, at)| at != mine));
}

#[test]
fn a_cone_shoots_as_it_runs_with_a_flag_but_a_sphere_charges_only_with_free_hands() {
    let (mut shots_on_the_run, mut charges, mut laden) = (0, 0, 0);
    for seed in 1..=5 {
        let mut game = Game::preset("flags", seed, &[]);
        let mut before = (game.0.scene(), game.scene());
        while !game.0.is_over() {
            game.0.step();
            let (cast, now) = (game.0.cast(), (game.0.scene(), game.scene()));
            for (figure, fighter) in now.0.figures.iter().zip(&now.1.fighters) {
                let carried = before.1.flags.iter().any(|flag| flag.carrier == Some(figure.id));
                let mut earlier = before.0.figures.iter().zip(&before.1.fighters);
                let was_charging = earlier.any(|(own, fighter)| own.id == figure.id && fighter.charging);
                let carries = now.1.flags.iter().any(|flag| flag.carrier == Some(figure.id));
                match &*cast.agents[figure.id.index()].kind {
                    "sphere" if carried && carries => {
                        assert_eq!((fighter.ready, fighter.charging && !was_charging), (Some(0.0), false));
                        laden += 1;
                    }
                    _ if fighter.ready != Some(0.0) => {}
                    "cone" => shots_on_the_run += u32::from(carried && figure.at != figure.was),
                    _ => charges += u32::from(fighter.charging && !was_charging),
                }
            }
            before = now;
        }
    }
    assert!(
        shots_on_the_run > 10 && charges > 5 && laden > 100,
        "{shots_on_the_run} shots, {charges} charges"
    );
}

#[test]
fn the_dead_wait_longer_as_the_game_goes_on_unless_revived() {
    let mut game = duel(&["red-cube"], 1, &[]);
    game.0.seek(20 * 30 - 1);
    game.send(Command::Stun("red-cube".to_owned()));
    assert_eq!(game.doing("red-cube"), "Out, and back in 3 s.");
    game.until(10, |game| game.on_stage("red-cube").is_some());
    assert_eq!(game.0.tick(), 23 * 30);
    assert!(game.figure("red-cube").at.distance(game.base("red")) <= 2.5);

    game.send(Command::Stun("red-cube".to_owned()));
    game.send(Command::Revive("red-cube".to_owned()));
    assert_eq!(game.health("red-cube"), 1.0);
    assert_eq!(game.0.summary().measures["deaths_red"], 2);
}
