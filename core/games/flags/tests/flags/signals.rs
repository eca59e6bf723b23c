//! Tasks that react to what the team sees.

use regroup_engine::event::EventKind;

use crate::game::Game;

/// Red's one plan is a lone raid, whose first task has these further keys.
fn raid(keys: &str, more: &[&str]) -> Game {
    let plan = format!(
        "teams.red.plans.mine = {{ for = 'raid', team_size = 1, preference = 9, \
         tasks.grab = {{ do = 'take', target = 'flag', {keys} }}, \
         tasks.home = {{ do = 'plant', target = 'flag', after = ['grab'], same_agent = 'grab' }} }}"
    );
    Game::preset("flags@1", 1, &[&["teams.red.coordination = ara", &plan], more].concat())
}

fn start(game: &Game) -> Option<u32> {
    let is_start = |what: &EventKind| matches!(what, EventKind::TaskStarted { task, .. } if task == "grab");
    game.0.events().iter().find(|event| is_start(&event.what)).map(|event| event.tick)
}

#[test]
fn a_raider_waits_until_it_sees_a_thief() {
    let mut game = raid("when = ['grab sees thief'], meanwhile = 'stay'", &[]);
    game.until(15, |game| start(game).is_some());
    let is_theft = |event: &&_| {
        serde_json::json!(event)["event"] == "flag_taken" && serde_json::json!(event)["team"] != "red"
    };
    let theft = game.0.events().iter().find(is_theft).unwrap().tick;
    assert!((theft..theft + 20).contains(&start(&game).unwrap()), "{theft}: {:#?}", game.log());
}

#[test]
fn what_is_beyond_its_sight_is_not_seen() {
    let blind = ["types.cone.sight = 3", "types.cube.sight = 3", "types.sphere.sight = 3"];
    for (edits, starts) in [(&blind[..], false), (&[], true)] {
        let mut game = raid("when = ['grab sees team blue'], meanwhile = 'stay'", edits);
        game.play(1);
        assert_eq!(start(&game).is_some(), starts);
    }
}

#[test]
fn one_who_hides_keeps_farther_from_opponents_than_one_who_stays() {
    let nearest = |meanwhile: &str| {
        let mut game =
            raid(&format!("when = ['after 100'], meanwhile = '{meanwhile}'"), &["flags.bullet_damage = 0"]);
        game.play(1);
        let agent = game.0.coordinators().remove(0).plans.remove(0).tasks.remove(0).agent;
        let opponents =
            ["green", "blue"].map(|team| ["cone", "cube", "sphere"].map(|kind| format!("{team}-{kind}")));
        let gap = |_| {
            game.0.step();
            let figures = game.0.scene().figures;
            let at = |name: &String| {
                figures.iter().find(|it| game.0.cast().agents[it.id.index()].name == *name).map(|it| it.at)
            };
            let gaps = opponents.iter().flatten().filter_map(|other| Some(at(other)?.distance(at(&agent)?)));
            gaps.fold(10.0, f32::min)
        };
        (0..180).map(gap).sum::<f32>()
    };
    assert!(nearest("hide") > nearest("stay"));
}
