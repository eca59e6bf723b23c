//! The stock skeletons on other maps, and maps that cannot be played.

use regroup_catalog::CATALOG;
use regroup_engine::run::Run;

use crate::game::changes;
use crate::{Game, locksmith, robber};

/// Four rooms in a row. Room n is from column 6n + 1 to 6n + 5, and door n leads from it to the next.
const SUITE: &str = "
#########################
#.....#.....#.....#.....#
#.....+.....+.....+.....#
#.....#.....#.....#.....#
#.....#.....#.....#.....#
#########################";

#[derive(Clone, Copy, Debug)]
enum Lock {
    Key,
    Plate,
    TwoPlates,
}

fn suite(locks: &[Lock], seed: u32, search: &str) -> Game {
    let mut edits = vec![
        format!("hunt.treasures.gem.at = [{}, 3]", 6 * locks.len() + 4),
        format!("teams.crew.search = {search}"),
    ];
    edits.extend([locksmith("Lock", [2, 2]), robber("Rob", [3, 3])]);
    edits.extend(["agents.Lock.count = 4", "agents.Rob.count = 4"].map(str::to_owned));
    for (n, lock) in locks.iter().enumerate() {
        let (x, door) = (6 * n + 4, format!("hunt.doors.door-{n}"));
        edits.push(format!("{door}.at = [{}, 2]", x + 2));
        edits.extend(match lock {
            Lock::Key => vec![format!("hunt.keys.k{n}.at = [{x}, 4]"), format!("{door}.key = k{n}")],
            Lock::Plate => {
                vec![format!("hunt.plates.a{n}.at = [{x}, 4]"), format!("{door}.plates = ['a{n}']")]
            }
            Lock::TwoPlates => vec![
                format!("hunt.plates.a{n}.at = [{x}, 4]"),
                format!("hunt.plates.b{n}.at = [{}, 4]", x - 2),
                format!("{door}.plates = ['a{n}', 'b{n}']"),
            ],
        });
    }
    Game::on_map(SUITE, seed, &edits.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn every_row_of_up_to_three_doors_takes_one_plan() {
    let locks = [Lock::Key, Lock::Plate, Lock::TwoPlates];
    let mut rows = vec![vec![]];
    for _ in 0..3 {
        rows = rows.iter().flat_map(|row| locks.map(|lock| [&row[..], &[lock]].concat())).collect();
        for (seed, row) in (1..).zip(&rows) {
            // Behind three doors, greed can put every robber on a plate before it gets to the treasure.
            for search in if row.len() < 3 { &["best", "published"][..] } else { &["best"] } {
                let game = suite(row, seed, search).assert_crew_wins();
                let setbacks = game.plans().into_iter().filter(|plan| !plan.starts_with("done")).count() - 1;
                assert_eq!(setbacks, 0, "{row:?}, {search}:\n{}", game.log().join("\n"));
            }
        }
    }
}

#[test]
fn an_outer_plate_is_held_until_the_inner_holder_is_out() {
    let mut game = suite(&[Lock::Plate, Lock::Plate], 1, "published");
    game.play(1);
    let tasks: Vec<_> =
        game.plan().tasks.into_iter().map(|task| (task.name, task.until.join(", "))).collect();
    let expected = [
        ("hold a0", "grab, leave, leave after hold"),
        ("hold", "leave"),
        ("grab", ""),
        ("leave", ""),
        ("leave after hold", ""),
    ];
    assert_eq!(tasks, expected.map(|(name, until)| (name.to_owned(), until.to_owned())));
}

#[test]
fn two_outer_doors_on_one_plate_take_one_holder() {
    let game = suite(&[Lock::Plate, Lock::Plate, Lock::Key], 1, "best");
    let shared = changes(&["hunt.doors.door-1.plates = ['a0']"]);
    let mut game = Game(Run::new(game.0.document().edited(&shared).unwrap(), None));
    game.play(1);
    let names = Vec::from_iter(game.plan().tasks.into_iter().map(|task| task.name));
    assert_eq!(names[..2], ["hold a0", "fetch"]);
    game.assert_crew_wins();
}

#[test]
fn a_key_is_fetched_from_behind_another_door() {
    let map = "\n###########\n#.....+...#\n#.....#####\n#.....+...#\n###########";
    let edits = [
        &*locksmith("Lock", [1, 1]),
        &robber("Rob", [2, 2]),
        &robber("Tom", [2, 3]),
        "hunt.treasures.gem.at = [9, 1]",
        "hunt.keys.key.at = [9, 3]",
        "hunt.plates.plate.at = [3, 3]",
        "hunt.doors = { top = { at = [6, 1], key = 'key' }, bottom = { at = [6, 3], plates = ['plate'] } }",
    ];
    Game::on_map(map, 1, &edits).assert_crew_wins();
}

#[test]
fn every_fault_in_a_map_is_named_at_once() {
    let edits = [
        "hunt.keys.key.at = [0, 0]",
        "hunt.doors.key-door.at = [16, 9]",
        "hunt.doors.plate-door.plates = ['plait']",
        "hunt.treasures_to_win = 5",
    ];
    let problems = CATALOG.preset("hunt").unwrap().edited(&changes(&edits)).unwrap_err();
    let mut keys: Vec<String> = problems.0.into_iter().filter_map(|problem| problem.key).collect();
    keys.sort();
    assert_eq!(
        keys,
        [
            "hunt.doors.key-door.at",
            "hunt.doors.plate-door.plates",
            "hunt.keys.key.at",
            "hunt.treasures_to_win"
        ]
    );
}

#[test]
fn the_crew_in_the_manual_wins_on_its_map() {
    let manual = include_str!("../../../../../docs/treasure-hunt.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let document = CATALOG.read(example).unwrap_or_else(|problems| panic!("{problems}"));
    Game(Run::new(document, None)).assert_crew_wins();
}
