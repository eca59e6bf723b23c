//! What holds in every game, whatever is done to it.

use glam::Vec2;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use regroup_ai::Tick;
use regroup_engine::command::{Command, Heading, Place};
use regroup_engine::event::{EventKind, GoalName};
use regroup_engine::run::Run;
use regroup_hunt::event::HuntEvent;
use regroup_hunt::view::{HuntBoard, Tile};

use crate::Game;
use crate::game::changes;

const EDITS: [&str; 16] = [
    "teams.crew.coordination = contract-net",
    "teams.crew.coordination = fixed",
    "teams.crew.search = best",
    "teams.crew.message_loss = 0.4",
    "teams.crew.message_delay = 0.4",
    "teams.crew.plans_at_once = 2",
    "teams.guard.coordination = ara",
    "relations.crew.guard = teammate",
    "relations.guard.crew = teammate",
    "plans.hold-the-plate.preference = 5",
    "plans.key-and-door.team_size = 1",
    "plans.key-and-door.tasks.unlock = { do = 'unlock', target = 'door' }",
    "plans.hold-the-plate.tasks.hold.until = ['grab']",
    "plans.key-and-door.tasks.cover = { do = 'go-to', target = 'agent of grab', until = ['leave'] }",
    "plans.walk-straight-in.when = []",
    "agents.Sam.type = robber",
];

fn mischief() -> impl Strategy<Value = Vec<(Tick, Command)>> {
    let member = || select(&["Ida", "Kit", "Rae", "Sam"][..]).prop_map(str::to_owned);
    let command = prop_oneof![
        3 => member().prop_map(Command::Stun),
        2 => member().prop_map(Command::Revive),
        2 => member().prop_map(Command::Approach),
        2 => (0..260_i16, 0..180_i16).prop_map(|(x, y)| Command::GoTo(Place(x, y))),
        1 => any::<u8>().prop_map(|heading| Command::Steer(Some(Heading(heading)))),
        3 => select(&EDITS[..]).prop_map(|edit| Command::Edit(changes(&[edit]))),
    ];
    prop::collection::vec((0..200_u32, command), 0..12)
}

/// Plays a minute at most, showing each tick to `watch`.
fn play(seed: u32, mischief: Vec<(Tick, Command)>, mut watch: impl FnMut(&Game)) -> Game {
    let mut game = Game::preset("hunt", seed, &["time_limit = 60"]);
    for (wait, command) in
        mischief.into_iter().map(|(wait, command)| (wait, Some(command))).chain([(1800, None)])
    {
        for _ in 0..wait {
            if !game.0.is_over() {
                game.0.step();
                watch(&game);
            }
        }
        command.into_iter().for_each(|command| game.0.command(command).unwrap());
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nobody_does_a_task_without_a_commitment(seed: u32, mischief in mischief()) {
        // Each commitment's team and goal, task and agent, and the tick at which it ended.
        let mut commitments = Vec::<((&String, &GoalName), &String, &String, Tick)>::new();
        let game = play(seed, mischief, |_| {});
        for event in game.0.events() {
            let (agent, task) = match &event.what {
                EventKind::TaskAssigned { team, goal, task, agent } => {
                    for (_, _, _, ended) in commitments.iter_mut().filter(|(plan, own, ..)| (*plan, *own) == ((team, goal), task)) {
                        *ended = event.tick.min(*ended);
                    }
                    commitments.push(((team, goal), task, agent, Tick::MAX));
                    continue;
                }
                EventKind::PlanDone { team, goal, .. } | EventKind::PlanFailed { team, goal, .. } => {
                    for (_, _, _, ended) in commitments.iter_mut().filter(|(plan, ..)| *plan == (team, goal)) {
                        *ended = event.tick.min(*ended);
                    }
                    continue;
                }
                EventKind::TaskDone { agent, task, .. } => (agent, task.as_str()),
                what if let Some(HuntEvent::KeyTaken { agent, .. }) = what.of() => (agent, "fetch"),
                what if let Some(HuntEvent::DoorUnlocked { agent, .. }) = what.of() => (agent, "unlock"),
                what if let Some(HuntEvent::TreasureTaken { agent, .. }) = what.of() => (agent, "grab"),
                _ => continue,
            };
            // If the word that releases it is lost, a member goes on until its lease runs out.
            let lease = 4 * regroup_engine::time::TICKS_PER_SECOND;
            let is_committed = commitments.iter().any(|&(_, own, holder, ended)| {
                holder == agent && own == task && event.tick <= ended.saturating_add(lease)
            });
            prop_assert!(is_committed || agent == "Gus", "{event:?}\n{}", game.log().join("\n"));
        }
    }

    #[test]
    fn a_replay_and_a_rewind_give_the_same_game(seed: u32, mischief in mischief(), back in 0..1000_u32) {
        // Looking at a run must not change it, so only the original is looked at.
        let mut run = play(seed, mischief, |game| if game.0.tick() % 16 == 0 { game.0.coordinators(); game.0.scene(); }).0;
        let (end, events) = (run.summary(), run.events().to_vec());
        let mut replay = Run::replay(run.recording()).unwrap();
        replay.finish();
        prop_assert_eq!(replay.summary(), end.clone());
        run.seek(back);
        run.finish();
        prop_assert_eq!((run.summary(), run.events()), (end, &events[..]));
    }

    #[test]
    fn nobody_jitters_sticks_or_enters_a_wall(seed: u32, mischief in mischief()) {
        let board = Game::hunt(&[]).0.board().of::<HuntBoard>().unwrap().clone();
        // For each of the crew: its last step, its reversals lately, and the ticks that it has failed to move.
        let mut records = [(Vec2::ZERO, 0.0, 0); 4];
        play(seed, mischief, |game| {
            for (figure, (last, reversals, stuck)) in game.0.scene().figures[1..].iter().zip(&mut records) {
                let (step, cell) = (figure.at - figure.was, (figure.at + 0.5).floor());
                let tile = board.tiles[cell.y as usize * board.width + cell.x as usize];
                *reversals = *reversals * 0.95 + f32::from(step.dot(*last) < 0.0);
                *stuck = if !figure.intention.is_empty() && step.length() < 0.01 { *stuck + 1 } else { 0 };
                *last = step;
                let is_sound = matches!(tile, Tile::Floor | Tile::Doorway) && *reversals < 3.0 && *stuck < 10;
                assert!(is_sound, "tick {}: {figure:?}, {reversals} reversals, stuck for {stuck}", game.0.tick());
            }
        });
    }
}

#[test]
fn a_rewind_that_is_edited_gives_another_hash() {
    let mut game = Game::hunt(&[]);
    game.play(5);
    let hash = game.0.hash();
    game.0.seek(30);
    game.stun("Sam");
    game.0.seek(150);
    assert_ne!(game.0.hash(), hash);
}

#[test]
fn two_who_meet_in_a_narrow_doorway_pass_each_other() {
    let map = "\n#################\n#.......#.......#\n#.......+.......#\n#.......#.......#\n####+#######+####\n#...............#\n#################";
    for seed in 1..=20 {
        let cast =
            [&*crate::robber("A", [4, 2]), &crate::robber("B", [12, 2]), "teams.crew.plans_at_once = 2"];
        let gems = [
            "hunt.treasures = { east = { at = [15, 2], value = 2 }, west = { at = [1, 2] } }",
            "hunt.entrance = [8, 5]",
        ];
        let mut game = Game::on_map(map, seed, &[&cast[..], &gems].concat());
        let mut closest = f32::MAX;
        while game.times_told("picks up") < 2 {
            assert!(game.0.tick() < 8 * 30, "seed {seed}");
            game.0.step();
            closest = closest.min(game.figure("A").at.distance(game.figure("B").at));
        }
        assert!((0.45..1.5).contains(&closest), "seed {seed}: {closest} m apart");
    }
}
