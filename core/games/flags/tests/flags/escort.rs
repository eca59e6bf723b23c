//! VIPs, and the preset that shows them.

use regroup_catalog::CATALOG;
use regroup_engine::command::Command;
use regroup_flags::view::Badge;

use crate::{Game, own_seed};

/// P1 stands in the centre, and is a VIP to red by the role with this name.
fn with_vip(role: &str, cast: &[&str], edits: &[&str]) -> Game {
    let role = format!("relations.providers.red = {role}");
    let scene =
        ["relations.providers", &role, "relations.red.providers = opposing", "flags.starts.P1 = [0, 0]"];
    Game::with(
        &[cast, &["P1"]].concat(),
        1,
        &[&scene, &["types.tetrahedron.speed = 2.5"][..], edits].concat(),
    )
}

#[test]
fn a_vip_is_seized_follows_and_wins_a_flag_whatever_its_role_is_called() {
    for role in ["vip", "hostage"] {
        let mut game = with_vip(role, &["red-sphere"], &["roles.hostage.goals = ['follow']"]);
        game.until_told(5, "red-sphere seizes P1");
        let seized_at = game.0.tick();
        game.play(1);
        assert_eq!(
            game.doing("P1"),
            format!("Means to follow red-sphere, as it holds the role {role} toward red-sphere.")
        );
        game.until_told(10, "red-sphere brings P1 home, which wins red a flag.");
        assert_eq!((game.scores(), game.kills()), (vec![4, 3, 3], vec![]));
        assert!(game.0.tick() - seized_at > 100, "ten metres at the VIP's pace");
    }
}

#[test]
fn without_the_role_the_same_agent_is_just_an_opponent() {
    let mut game = with_vip("none", &["red-cone"], &[]);
    game.until_told(5, "red-cone takes out P1.");
    assert_eq!(game.times_told("seizes"), 0);
}

#[test]
fn an_escort_ends_with_the_role_or_with_the_escort() {
    let ends: [fn(&mut Game); 2] = [
        |game| game.edit(&["relations.providers.red = none"]),
        |game| game.send(Command::Stun("red-sphere".to_owned())),
    ];
    for end in ends {
        let mut game = with_vip("vip", &["red-sphere"], &[]);
        game.until_told(5, "seizes P1");
        end(&mut game);
        assert_eq!(game.times_told("P1 has lost red-sphere"), 1);
        assert!(
            !game.scene().badges.iter().any(|(_, badge)| matches!(badge, Badge::Vip { escort: Some(_) }))
        );
    }
}

/// A cone and its target stand still, with P1 between them.
fn standoff(role: &str) -> Game {
    let still = [
        "types.cone.actions.walk",
        "types.sphere.actions.walk",
        "types.tetrahedron.actions.walk",
        "relations.red.providers = none",
        "flags.starts.red-cone = [0, -6]",
        "flags.starts.blue-sphere = [0, 6]",
    ];
    with_vip(role, &["red-cone", "blue-sphere"], &still)
}

#[test]
fn a_cone_holds_its_fire_only_while_a_vip_is_in_the_line() {
    let mut game = standoff("vip");
    game.play(3);
    assert_eq!((game.health("blue-sphere"), game.health("P1")), (1.0, 1.0));
    assert_eq!(game.log(), ["red-cone holds its fire: P1 is in the line of the shot."]);
    game.edit(&["relations.providers.red = none"]);
    game.until(1, |game| game.health("blue-sphere") < 1.0);
    game.edit(&["relations.providers.red = vip"]);
    let health = game.health("blue-sphere");
    game.play(3);
    assert_eq!((game.health("blue-sphere"), game.health("P1")), (health, 1.0));
}

#[test]
fn a_person_who_fires_anyway_hits_the_vip() {
    let mut game = standoff("vip");
    game.take_over("red-cone");
    game.send(Command::Act(None));
    game.until_told(1, "red-cone hits P1 by mistake.");
    assert_eq!(game.health("blue-sphere"), 1.0);
}

#[test]
fn a_person_escorts_by_touch() {
    let mut game = with_vip("vip", &["red-sphere"], &["player = red-sphere"]);
    game.send(Command::Approach("P1".to_owned()));
    game.until_told(5, "red-sphere seizes P1");
    game.walk("red-sphere", game.base("red") * 0.7);
    game.send(Command::GoTo(regroup_engine::command::Place::near(game.base("red"))));
    game.until_told(5, "brings P1 home");
}

#[test]
fn the_preset_shows_every_role_and_only_escorts_score() {
    let mut game = Game::preset("flags-escort", own_seed("flags-escort"), &[]);
    game.play(30);
    for line in
        ["escorts VIP", "seizes VIP", "holds its fire", "Referee sends", "cheers", "runs from", "VIP home"]
    {
        assert!(game.times_told(line) > 0, "{line}");
    }
    game.0.finish();
    assert_eq!(game.scores().iter().sum::<u32>() as usize, game.times_told("VIP home"));
    assert!(game.0.summary().winner.is_some());
}

#[test]
fn a_start_must_name_someone_and_lie_in_the_arena() {
    let preset = CATALOG.preset("flags-escort").unwrap();
    for (edit, complaint) in
        [("flags.starts.fan-9 = [0, 0]", "no team or agent"), ("flags.starts.red = [0, 18]", "outside")]
    {
        let problems = preset.edited(&crate::changes(&[edit])).err().unwrap().to_string();
        assert!(problems.contains(complaint), "{problems}");
    }
}
