//! What the stage shows of each mind, and of the player's chances.

use regroup_engine::command::Command;
use regroup_hunt::view::{HuntScene, Loot, Thought};

use crate::Game;

fn scenes(mut game: Game) -> Vec<HuntScene> {
    let mut scenes = Vec::new();
    while !game.0.is_over() {
        game.0.step();
        scenes.push(game.scene());
    }
    scenes
}

#[test]
fn icons_follow_each_thief_through_the_plan() {
    let scenes = scenes(Game::preset("level-1", 1, &[]));
    let mut minds = std::collections::BTreeMap::<_, Vec<Thought>>::new();
    for (agent, thought) in scenes.into_iter().flat_map(|scene| scene.thoughts) {
        minds.entry(agent).or_default().push(thought);
    }
    minds.values_mut().for_each(Vec::dedup);
    assert_eq!(
        minds.into_values().collect::<Vec<_>>(),
        [[Thought::Loot(Loot::Key), Thought::Door], [Thought::Loot(Loot::Crown), Thought::Exit]]
    );
}

#[test]
fn a_pursuer_shows_whether_it_still_sees_the_guard() {
    let games = (1..=3).map(|seed| Game::preset("hunt-guarded", seed, &[]));
    let (mut seeing, mut searching) = (0, 0);
    for scene in games.flat_map(scenes) {
        for (agent, thought) in scene.thoughts {
            assert_eq!(
                scene.pursuers.contains(&agent),
                matches!(thought, Thought::InSight | Thought::LostSight(_))
            );
            seeing += u32::from(thought == Thought::InSight);
            searching += u32::from(matches!(thought, Thought::LostSight(Some(_))));
        }
    }
    assert!(seeing > 0 && searching > 0, "{seeing} and {searching}");
}

#[test]
fn a_blind_spot_shows_on_the_way_to_a_stun_and_goes_with_it() {
    let mut game = Game::preset("level-1", 1, &[]);
    game.0.seek(30);
    assert!(game.scene().blind_spot.is_none());
    game.send(Command::Approach("Ida".to_owned()));
    let mut shown = Vec::new();
    while game.0.scene().figures.iter().all(|figure| !figure.stunned) && !game.0.is_over() {
        shown.push(game.scene().blind_spot.map(|spot| spot.agent));
        game.0.step();
    }
    let victim = game.0.scene().figures.iter().find(|figure| figure.stunned).map(|figure| figure.id);
    assert!(victim.is_some());
    assert_eq!(shown[shown.len() - 10..], [victim; 10]);
    assert_ne!(game.scene().blind_spot.map(|spot| spot.agent), victim);
}
