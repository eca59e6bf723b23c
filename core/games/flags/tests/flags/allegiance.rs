//! Providers, and the roles that their deliveries win and lose.

use glam::Vec2;
use regroup_engine::command::Command;
use regroup_engine::event::{EventKind, Topic};
use regroup_flags::view::FlagsBoard;

use crate::Game;

const CUBES: [&str; 4] = ["red-cube", "green-cube", "blue-cube", "P1"];
const NO_FLAGS: &str = r#"roles.opposing.goals = ["attack"]"#;

impl Game {
    /// Plays P1: fetches a resource from the node farthest from the receiver, and hands it over.
    fn deliver_to(&mut self, receiver: &str) {
        let board = self.0.board().of::<FlagsBoard>().unwrap().clone();
        let distance = |node: &Vec2| node.distance(self.figure(receiver).at);
        let node = board.nodes.into_iter().max_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap();
        self.walk("P1", node);
        self.send(Command::Approach(receiver.to_owned()));
        self.until_told(15, &format!("P1 hands {receiver} a resource"));
    }

    fn colour(&self) -> String {
        self.0.relations().allegiances[0].colour.clone()
    }

    fn holds(&self, agent: &str, role: &str, toward: &str) -> bool {
        let roles = self.0.agent(agent).unwrap().roles;
        roles.iter().any(|held| held.role == role && held.toward.iter().any(|name| name == toward))
    }

    /// P1's role toward red, green and blue, which must be theirs toward it too.
    fn sides(&self) -> [&'static str; 3] {
        ["red", "green", "blue"].map(|team| {
            assert!(self.holds("P1", "provider", team));
            let held = ["teammate", "opposing"].map(|role| self.holds("P1", role, team));
            assert_eq!(
                held,
                ["teammate", "opposing"].map(|role| self.holds(&format!("{team}-cube"), role, "P1"))
            );
            match held {
                [false, false] => "neutral",
                [true, false] => "teammate",
                [false, true] => "opposing",
                [true, true] => "both",
            }
        })
    }
}

#[test]
fn a_provider_goes_from_black_to_blue_to_cyan_to_black() {
    let mut game = Game::with(&CUBES, 1, &["types.cube.goals = []"]);
    assert_eq!((&*game.colour(), game.sides()), ("#000000", ["neutral"; 3]));
    for _ in 0..2 {
        game.deliver_to("blue-cube");
        assert_eq!((&*game.colour(), game.sides()), ("#0000FF", ["opposing", "opposing", "teammate"]));
    }
    game.deliver_to("green-cube");
    assert_eq!((&*game.colour(), game.sides()), ("#00FFFF", ["opposing", "teammate", "teammate"]));
    assert_eq!(game.on_stage("P1").unwrap().1.allegiance, Some([0.0, 1.0, 1.0]));
    game.deliver_to("red-cube");
    assert_eq!((&*game.colour(), game.sides()), ("#000000", ["neutral"; 3]));

    // Sixteen role changes read as three sentences.
    assert_eq!(game.0.summary().measures["role_changes"], 6 + 4 + 6);
    let lines = game.0.story(0).into_iter().filter(|line| line.topic == Topic::Role);
    let (told, marks): (Vec<_>, Vec<_>) = lines.map(|line| (line.sentence.to_string(), line.mark)).unzip();
    assert_eq!(
        told,
        [
            "P1 sides with blue against red and green: it delivered to blue.",
            "P1 sides with green and blue against red: it delivered to green.",
            "P1 is neutral again: it delivered to red.",
        ]
    );
    assert_eq!(marks, [Some("P1 joins blue".to_owned()), Some("P1 joins green".to_owned()), None]);
}

#[test]
fn death_and_removal_reset_an_allegiance() {
    let removal = Command::Edit(crate::changes(&["agents.P1"]));
    for ending in [Command::Stun("P1".to_owned()), removal] {
        let mut game = Game::with(&CUBES, 1, &["types.cube.goals = []"]);
        game.deliver_to("red-cube");
        game.send(ending);
        assert_eq!(game.sides(), ["neutral"; 3]);
    }
}

#[test]
fn the_threshold_is_the_lead_that_it_takes_and_can_be_edited() {
    let mut game = Game::with(&CUBES, 1, &["types.cube.goals = []", "flags.allegiance_threshold = 2"]);
    game.deliver_to("red-cube");
    assert_eq!((&*game.colour(), game.sides()), ("#7F0000", ["neutral"; 3]));
    game.edit(&["flags.allegiance_threshold = 1"]);
    assert_eq!((&*game.colour(), game.sides()), ("#FF0000", ["teammate", "opposing", "opposing"]));
}

#[test]
fn a_neutral_provider_is_left_alone_and_an_allied_one_is_hunted() {
    let edits = [NO_FLAGS, "relations.red.green = none", "types.tetrahedron.goals = []"];
    let mut game = Game::with(&["red-cone", "green-cube", "P1"], 1, &edits);
    game.play(5);
    assert_eq!(game.doing("red-cone"), "Stands idle: it sees no target for its goals.");
    game.take_over("red-cone");
    let aim = regroup_engine::command::Heading::along(game.figure("P1").at - game.figure("red-cone").at);
    game.send(Command::Act(Some(aim)));
    game.play(2);
    assert_eq!(game.health("P1"), 1.0, "even a well aimed bullet passes through it");

    game.edit(&["types.cube.goals = []"]);
    game.deliver_to("green-cube");
    game.until_told(10, "red-cone takes out P1.");
}

#[test]
fn an_allied_provider_is_shielded() {
    let mut game = Game::with(&["green-cube", "P1"], 1, &[NO_FLAGS]);
    game.play(1);
    assert_eq!(game.figure("green-cube").doing, None);
    game.until_told(20, "P1 sides with green");
    game.play(1);
    assert_eq!(game.doing("green-cube"), "Means to protect P1, as it holds the role teammate toward P1.");
}

#[test]
fn in_whole_games_no_provider_is_hurt_while_neutral() {
    let mut allies_hurt = 0;
    for seed in 1..=10 {
        let mut game = Game::preset("flags", seed, &[]);
        while !game.0.is_over() {
            let before = game.0.relations().allegiances.into_iter();
            let before: Vec<_> = before.map(|provider| (game.health(&provider.provider), provider)).collect();
            let first_event = game.0.events().len();
            game.0.step();
            for (_, provider) in before.iter().filter(|(health, p)| game.health(&p.provider) < *health) {
                let just_joined = game.0.events()[first_event..].iter().any(
                    |event| matches!(&event.what, EventKind::Delivered { agent, .. } if *agent == provider.provider),
                );
                assert!(!provider.against.is_empty() || just_joined);
                allies_hurt += 1;
            }
        }
    }
    assert!(allies_hurt > 10);
}

#[test]
fn a_delivery_heals_the_whole_team_and_the_resource_regrows() {
    let cast = ["red-sphere", "green-cube", "green-cone", "P1"];
    let mut game = Game::with(
        &cast,
        1,
        &[NO_FLAGS, "types.cone.goals = []", "types.cube.goals = []", "types.tetrahedron.goals = []"],
    );
    game.take_over("red-sphere");
    game.send(Command::Approach("green-cube".to_owned()));
    game.until(20, |game| game.health("green-cube") < 1.0 || game.health("green-cone") < 1.0);
    let (hurt, other, full) = if game.health("green-cube") < 1.0 {
        ("green-cube", "green-cone", 100.0)
    } else {
        ("green-cone", "green-cube", 75.0)
    };
    game.edit(&["agents.red-sphere", r#"types.tetrahedron.goals = ["gather"]"#]);

    game.until(10, |game| game.scene().resources.contains(&0.0));
    let taken = game.0.tick();
    game.until(10, |game| game.scene().resources == [1.0; 3]);
    assert_eq!(game.0.tick() - taken, 75);

    game.take_over("P1");
    game.send(Command::Approach(other.to_owned()));
    game.until_told(15, "a resource, which heals green.");
    assert_eq!([game.health(hurt), game.health(other)], [(full - 25.0) / full, 1.0]);
}
