//! What an agent cannot see does not change what it does.

use crate::Game;

#[test]
fn a_referee_out_of_sight_does_not_make_an_agent_hold_its_fire() {
    // The referee sees everything. It walks to the offender once, and the edit then puts it out of the way.
    let holds_fire = |sight: &str| {
        let edits = [
            "types.cone.actions.walk",
            "types.sphere.actions.walk",
            "types.sphere.health = 1000",
            "flags.starts.red-cone = [0, 0]",
            "flags.starts.blue-sphere = [3, 0]",
            "flags.starts.providers = [-12, 0]",
            "flags.send_off_time = 3",
            "relations.providers",
            "relations.providers.red = referee",
            sight,
        ];
        let mut game = Game::with(&["red-cone", "blue-sphere", "P1"], 1, &edits);
        game.until_told(6, "P1 sends red-cone off");
        game.edit(&["agents.P1"]);
        game.edit(&[
            "types.tetrahedron.actions.walk",
            "agents.P1 = { team = 'providers', type = 'tetrahedron' }",
        ]);
        let health = game.health("blue-sphere");
        game.play(6);
        game.health("blue-sphere") == health
    };
    assert!(holds_fire("types.cone.sight = 13"));
    assert!(!holds_fire("types.cone.sight = 6"));
}

#[test]
fn an_agent_goes_the_same_way_wherever_an_unseen_opponent_stands() {
    let way = |opponent: &str| {
        let edits = ["types.cone.sight = 6", "types.sphere.actions.walk", opponent];
        let mut game = Game::with(&["red-cone", "blue-sphere"], 1, &edits);
        let second = |_| {
            game.play(1);
            (game.figure("red-cone").at, game.doing("red-cone"))
        };
        (0..3).map(second).collect::<Vec<_>>()
    };
    let unseen = way("flags.starts.blue-sphere = [0, 15]");
    assert_eq!(unseen, way("flags.starts.blue-sphere = [3, 12]"));
    assert_ne!(unseen, way("flags.starts.blue-sphere = [0, -11]"));
}
