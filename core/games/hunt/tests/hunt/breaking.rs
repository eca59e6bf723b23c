//! Break my plan.

use regroup_ai::Tick;
use regroup_engine::command::{Command, Fault, Message};
use regroup_engine::run::{Recording, Run};
use regroup_lab::breaking::{Finding, Search, Target, Verdict};

use super::{Game, locksmith, robber};

/// The gem lies behind a plate door on the left and a key door below.
const VAULT: &str = "
###########
#....#....#
#....+....#
#....#....#
#....##+###
#.........#
###########";

const PROPS: [&str; 7] = [
    "time_limit = 60",
    "teams.crew.min_score = 0",
    "hunt.treasures.gem = { at = [9, 1] }",
    "hunt.keys.key = { at = [1, 5] }",
    "hunt.plates.plate = { at = [2, 2] }",
    "hunt.doors.plate-door = { at = [5, 2], plates = ['plate'] }",
    "hunt.doors.key-door = { at = [7, 4], key = 'key' }",
];
const ONLY_THE_PLATE: &str = "plans.key-and-door";

fn vault(crew: &[String], edits: &[&str]) -> Recording {
    let all: Vec<&str> =
        PROPS.into_iter().chain(crew.iter().map(String::as_str)).chain(edits.to_vec()).collect();
    Game::on_map(VAULT, 1, &all).0.recording()
}

fn pair(edits: &[&str]) -> Recording {
    vault(&[locksmith("Kit", [1, 1]), robber("Rae", [3, 3])], edits)
}

/// Any two can work the plate, and nobody can revive.
fn trio() -> Recording {
    let crew = [robber("Kit", [1, 1]), robber("Rae", [3, 3]), robber("Sam", [4, 5])];
    vault(&crew, &["types.robber.actions.revive"])
}

fn search(game: &Recording, budget: u32) -> Search {
    Search::new(Target::new(game.start.clone(), game.seed, None).unwrap(), budget)
}

fn wins(game: &Recording, commands: &[(Tick, Command)]) -> bool {
    let mut run = Run::replay(Recording { commands: commands.to_vec(), ..game.clone() }).unwrap();
    run.finish();
    run.summary().winner.as_deref() == Some("crew")
}

fn told(finding: &Finding) -> String {
    format!("{} {}", finding.sentence, finding.effort)
}

#[test]
fn it_finds_a_planted_weakness_until_that_is_mended() {
    let (weak, mended) = (pair(&[ONLY_THE_PLATE]), pair(&[]));
    let finding = search(&weak, 200).finish();
    assert_eq!((finding.verdict, finding.faults.len()), (Verdict::Broken, 1), "{}", told(&finding));
    assert!(told(&finding).starts_with("Stun Kit at 0:02, and Rae is locked in."), "{}", told(&finding));
    assert!(wins(&weak, &[]) && !wins(&weak, &finding.faults) && wins(&mended, &finding.faults));

    let finding = search(&mended, 200).finish();
    assert_eq!((finding.verdict, finding.games), (Verdict::Held, 200), "{}", told(&finding));
    let counts = finding.effort.split(' ').filter_map(|word| word.parse::<usize>().ok());
    assert_eq!(counts.sum::<usize>(), 199, "{}", finding.effort);
}

#[test]
fn a_stun_at_the_very_start_is_tried_too() {
    let finding = search(&pair(&[ONLY_THE_PLATE, "types.locksmith.actions.revive"]), 200).finish();
    assert!(told(&finding).starts_with("Stun Rae at 0:00"), "{}", told(&finding));
}

#[test]
fn a_small_budget_is_spread_over_the_whole_game() {
    let singles = |budget| {
        let mut search = search(&pair(&[]), budget);
        search.hear(vec![search.target().play(&[])]);
        search.pending().to_vec()
    };
    let (few, all) = (singles(9), singles(1000));
    assert_eq!(few.len(), 8);
    assert!(all.len() > 16 && all[all.len() * 3 / 4..].contains(&few[7]));
}

#[test]
fn brute_force_finds_no_smaller_set() {
    let game = trio();
    let mut search = search(&game, 400);
    let finding = search.finish();
    assert_eq!(finding.faults.len(), 2, "{}", told(&finding));
    assert_eq!(search.replay().unwrap().commands, finding.faults);
    assert!(!wins(&game, &finding.faults));

    let mut unharmed = Run::replay(game.clone()).unwrap();
    unharmed.finish();
    for agent in ["Kit", "Rae", "Sam"].map(String::from) {
        let messages = [Message::Report, Message::Orders, Message::Request, Message::Answer];
        let losses = messages.map(|message| Command::Inject(Fault::LoseMessage(agent.clone(), message)));
        // Messages leave a heartbeat apart, so a loss needs no trying at every tick.
        let losses = (0..unharmed.tick()).step_by(7).flat_map(|tick| losses.clone().map(|loss| (tick, loss)));
        for fault in (0..unharmed.tick()).map(|tick| (tick, Command::Stun(agent.clone()))).chain(losses) {
            assert!(wins(&game, std::slice::from_ref(&fault)), "{fault:?}");
        }
    }
}

#[test]
fn the_answer_is_the_same_however_many_games_are_played_at_once() {
    let game = trio();
    let alone = search(&game, 400).finish();
    for at_once in [7, 64] {
        let mut search = search(&game, 400);
        while !search.pending().is_empty() {
            search.hear(search.pending().iter().take(at_once).map(|set| search.target().play(set)).collect());
        }
        let shared = search.finding();
        assert_eq!(
            (told(&shared), shared.faults, shared.games),
            (told(&alone), alone.faults.clone(), alone.games)
        );
    }
}

#[test]
fn one_lost_message_breaks_a_team_that_seldom_repeats_itself() {
    let slow =
        ["heartbeat = 5", "silence = 20", "answer_deadline = 10"].map(|own| format!("teams.crew.{own}"));
    let open = ["hunt.doors = {}", "hunt.keys = {}", "hunt.plates = {}", "time_limit = 9"];
    let game = vault(&[&slow[..], &[robber("Rae", [3, 3])]].concat(), &open);
    let finding = search(&game, 200).finish();
    assert!(told(&finding).starts_with("Lose the request to Rae at 0:00"), "{}", told(&finding));
    assert!(wins(&game, &[]) && !wins(&game, &finding.faults));
}

#[test]
fn a_plan_that_loses_by_itself_is_not_called_broken() {
    let finding = search(&pair(&[ONLY_THE_PLATE, "plans.hold-the-plate"]), 200).finish();
    assert_eq!((finding.verdict, finding.games, finding.faults.len()), (Verdict::LosesAnyway, 1, 0));
    assert!(
        told(&finding).starts_with("No fault is needed: there is no plan to steal the gem"),
        "{}",
        told(&finding)
    );
}

#[test]
fn the_computer_stands_in_for_a_person_in_the_crew() {
    assert_eq!(search(&pair(&["player = 'Rae'"]), 3).finish().verdict, Verdict::Held);
}
