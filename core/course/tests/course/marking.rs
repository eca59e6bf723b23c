use std::collections::BTreeMap;
use std::rc::Rc;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use regroup_catalog::link;
use regroup_course::marking::{Marking, Row};
use regroup_course::{Answer, Lesson};
use regroup_engine::command::Command;
use regroup_engine::problem::Problems;
use regroup_engine::run::Run;
use regroup_engine::scenario::Change;
use regroup_lab::csv::Dialect;
use regroup_platforms::File;

use crate::hand_ins::{address, work};
use crate::{FIX, SOLUTION, changes, example, outcome};

const FIXED: &str = "teams.crew.coordination=fixed";

fn enter(lesson: &Rc<Lesson>, files: &[(&str, &str)]) -> Result<Marking, Problems> {
    let files = files.iter().map(|&(path, text)| File { path: path.to_owned(), bytes: text.into() });
    Marking::new(lesson.clone(), regroup_platforms::read(files.collect())?, 77)
}

fn mark_files(lesson: &Rc<Lesson>, files: &[(&str, &str)]) -> Marking {
    let mut marking = enter(lesson, files).unwrap();
    marking.exam.finish();
    marking
}

fn mark(lesson: &Rc<Lesson>, pasted: &str) -> Marking {
    mark_files(lesson, &[("", pasted)])
}

fn rows(lesson: &Rc<Lesson>, links: &[String]) -> Vec<Row> {
    mark(lesson, &links.join("\n")).sheet().rows
}

/// Thirty names, each with its link. Every third student has it wrong, and the eighth link is cut short.
fn class(lesson: &Lesson) -> Vec<(String, String)> {
    let student = |nth: usize| {
        let name = format!("Student {nth}");
        let (guess, fix) = if nth.is_multiple_of(3) { ("Yes", FIXED) } else { ("No", SOLUTION) };
        let link =
            address(&work(lesson, &name, guess, &[fix], &format!("Reports, and repair number {nth}.")));
        (name, link[..link.len() - if nth == 8 { 20 } else { 0 }].to_owned())
    };
    (1..=30).map(student).collect()
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    text.as_bytes()
        .chunks(width)
        .map(|piece| str::from_utf8(piece).unwrap())
        .collect::<Vec<_>>()
        .join(between)
}

#[test]
fn thirty_links_are_marked_in_any_wrapping_and_a_damaged_one_stops_none() {
    let lesson = example(&[]);
    let own_link = link::address("https://example.org/", &lesson.token().unwrap());
    type Wrapping<'a> = &'a dyn Fn(&str, &str) -> String;
    let wrappings: [Wrapping; 8] = [
        &|name, link| format!("{name}: {link}\n"),
        &|name, link| format!("\"{name}\",\"v1.2, late\",\"{link}\",2026-01-05\r\n"),
        &|name, link| format!("{name};{link};\r"),
        &|name, link| format!("{name}\t{link}\tvery good\n"),
        &|name, link| {
            format!("From: {name}\n\n<{}>.\n\n> The lesson: {own_link}\n\n", wrapped(link, 72, "\n"))
        },
        &|name, link| format!("> > {name} wrote:\r\n> > {}\r\n\r\n", wrapped(link, 60, "\r\n> > ")),
        &|name, link| format!("{name}\n{}\n", wrapped(link, 75, "=\n")),
        &|name, link| {
            let filtered =
                format!("https://filter.example/?url={}&id=5", utf8_percent_encode(link, NON_ALPHANUMERIC));
            format!("{name}\n{}\n", wrapped(&filtered, 76, "\n"))
        },
    ];
    for wrapping in wrappings {
        let pasted: String = class(&lesson).iter().map(|(name, link)| wrapping(name, link)).collect();
        let rows = mark(&lesson, &pasted).sheet().rows;
        assert_eq!(rows.len(), 30, "{}", wrapping("NAME", "LINK"));
        for (nth, row) in (1..).zip(&rows) {
            if nth == 8 {
                assert!(
                    row.name.contains("Student 8") && row.problem.as_ref().unwrap().contains("incomplete"),
                    "{row:?}"
                );
            } else {
                let mark = if nth % 3 == 0 { 1.0 } else { 3.0 };
                assert_eq!((&row.name, row.mark, &row.notes), (&format!("Student {nth}"), mark, &vec![]));
            }
        }
    }
}

#[test]
fn common_mistakes_come_commonest_first_with_wrong_predictions() {
    let lesson = example(&[]);
    let links = [("Yes", FIXED), ("No", FIXED), ("No", SOLUTION), ("", "title=Done")];
    let links = (0..)
        .zip(links)
        .map(|(nth, (guess, fix))| address(&work(&lesson, &format!("S{nth}"), guess, &[fix], "")));
    let sheet = mark(&lesson, &links.collect::<Vec<_>>().join(" ")).sheet();
    let mistakes: Vec<_> = sheet.mistakes.iter().map(|own| (&*own.step, &*own.name, &own.rows[..])).collect();
    assert_eq!(
        mistakes,
        [("fix", "no-repair", &[0, 1][..]), ("guess", "Yes", &[0]), ("fix", "untouched", &[3])]
    );
    assert_eq!(sheet.mistakes[0].feedback, "They have a plan now, and wait for Max.");
}

#[test]
fn a_claimed_result_a_fault_or_a_locked_change_earns_nothing() {
    let lesson = example(&[]);
    let with = |name, fix: &[&str]| work(&lesson, name, "", fix, "");
    let mut claim = with("Claim", &[]);
    claim.answers.push(Answer { step: "fix".to_owned(), text: "passed".to_owned(), changes: vec![] });
    let mut elsewhere = with("Other step", &[]);
    elsewhere.answers.push(Answer {
        step: "look".to_owned(),
        text: String::new(),
        changes: changes(&[SOLUTION]),
    });
    let mut senseless = with("No key", &[SOLUTION]);
    senseless.answers[0].changes.push(Change { path: vec![], value: Some("{".to_owned()) });
    let easier =
        example(&[("winner = \"crew\"", "measures.stuns = 1"), ("may_change = [", "may_change = ['hunt', ")]);
    let hand_ins = [
        claim,
        elsewhere,
        senseless,
        with("Open door", &["hunt.doors"]),
        with("Script", &[SOLUTION, "script.x={ each = 'agent Kit', agent = 'Rae', do = 'stun' }"]),
        with("New goal", &["lesson.steps=[]"]),
        work(&easier, "Own goal", "", &[FIXED], ""),
        work(&easier, "Own locks", "", &["hunt.doors"], ""),
    ];
    let marked = rows(&lesson, &hand_ins.each_ref().map(address));
    let outcomes: Vec<_> =
        marked.iter().map(|row| outcome(row.steps[FIX].result.as_ref().unwrap())).collect();
    assert_eq!(
        outcomes,
        ["untouched", "untouched", "locked", "locked", "locked", "locked", "no-repair", "locked"]
    );
    assert!(marked.iter().all(|row| row.mark == 0.0));
    assert!(marked[3].notes[0].contains("hunt.doors.vault-door: This is locked"), "{:?}", marked[3].notes);
    assert!(marked[6].notes[0].contains("another version"));

    // A fault is a command, and only a game's link has a place for one.
    let mut won = Run::replay(lesson.game(FIX, &changes(&[SOLUTION])).unwrap()).unwrap();
    won.command(Command::Stun("Kit".to_owned())).unwrap();
    won.finish();
    let marked =
        rows(&lesson, &[link::address("https://example.org/", &link::token(&won, "Passed").unwrap())]);
    assert!(marked[0].mark == 0.0 && marked[0].problem.as_ref().unwrap().contains("to a game"));
}

#[test]
fn points_are_the_teachers_and_another_lessons_work_is_not_marked() {
    let lesson = example(&[
        ("kind = \"predict\"", "kind = 'predict'\npoints = 0.5"),
        ("name = \"why\"", "name = 'reason'"),
    ]);
    let other = example(&[("The plate", "The key")]);
    let links = [(&example(&[]), "A", "No"), (&lesson, "B", "Yes"), (&other, "C", "No")];
    let marked =
        rows(&lesson, &links.map(|(own, name, guess)| address(&work(own, name, guess, &[SOLUTION], "So."))));
    assert_eq!([marked[0].mark, marked[1].mark], [2.5, 2.0]);
    assert!(marked[0].notes[1].contains("a step that your lesson lacks: \"why\""));
    assert_eq!(marked[2].problem.as_deref(), Some("This is for another lesson: \"The key\"."));
}

#[test]
fn identical_work_is_flagged_where_it_is_unlikely_by_chance() {
    let links = |lesson: &Lesson| {
        [
            ("A", &[SOLUTION, "teams.crew.silence=1.5"][..], "They notice that Max is down, and help."),
            ("B", &[SOLUTION], "they notice that max is DOWN and help"),
            ("C", &["teams.crew.silence=1.5", SOLUTION], "Repair."),
            ("D", &[FIXED], "Repair."),
            ("E", &[], "Someone must watch the plan and repair it!"),
            ("e", &[], "Later."),
        ]
        .map(|(name, fix, why)| address(&work(lesson, name, "No", fix, why)))
    };
    let lesson = example(&[]);
    let marked = rows(&lesson, &links(&lesson));
    assert_eq!(
        Vec::from_iter(marked.iter().map(|row| &row.identical[..])),
        [&[1][..], &[0], &[], &[], &[], &[]]
    );
    assert_eq!(
        (marked[0].mark, &marked[0].notes[..]),
        (3.0, &["“why” is the same as that of B.".to_owned()][..])
    );
    assert_eq!(
        marked[4].notes,
        ["This name has handed in more than once.", "“why” is the lesson's model answer."]
    );

    let lesson = example(&[("success =", "open_ended = true\nsuccess =")]);
    let marked = rows(&lesson, &links(&lesson));
    assert_eq!(
        Vec::from_iter(marked.iter().map(|row| &row.identical[..])),
        [&[2, 1][..], &[0], &[0], &[], &[], &[]]
    );
}

#[test]
fn each_file_is_accounted_for_and_the_same_work_counts_once() {
    let lesson = example(&[]);
    let class = class(&lesson);
    let (whole, cut) = (&*class[0].1, format!("\n{}", class[7].1));
    let marking =
        mark_files(&lesson, &[("a", whole), ("b", &cut), ("c", "I forgot it."), ("a again", whole)]);
    let places: Vec<_> =
        marking.sheet().rows.iter().map(|row| (row.place.clone(), row.problem.is_some())).collect();
    let expected = [("a:1", false), ("b:2", true), ("c", true), ("a again:1", true)];
    assert_eq!(places, expected.map(|(place, has_problem)| (place.to_owned(), has_problem)));
}

#[test]
fn a_paste_without_links_or_beyond_the_limits_is_refused() {
    let refusal = |text: &str| enter(&example(&[]), &[("", text)]).err().unwrap().to_string();
    assert!(refusal("Here it is: https://example.org/").contains("no hand-in"));
    assert!(refusal(&"?#v1-\n".repeat(2001)).contains("2000 submissions"));
    assert!(refusal(&" ".repeat(9 << 20)).contains("8 MB"));
}

#[test]
fn the_csv_keeps_text_as_text_and_takes_edited_marks_in_either_dialect() {
    let lesson = example(&[]);
    let words = "+1; \"quoted\",\n=2";
    let links = [("=SUM(A1)", SOLUTION), ("B", FIXED)]
        .map(|(name, fix)| address(&work(&lesson, name, "No", &[fix], words)));
    let marking = mark(&lesson, &format!("{}\n{}\n@C {}", links[0], links[1], &links[1][..60]));
    for (dialect, separator, edited) in [(Dialect::Commas, b',', "1.5"), (Dialect::Semicolons, b';', "1,5")] {
        let text = marking.csv(&[Some(15.0), Some(1.5)], dialect, "https://example.org/");
        let mut reader = csv::ReaderBuilder::new().delimiter(separator).from_reader(text.as_bytes());
        let header = Vec::from_iter(reader.headers().unwrap()).join(" ");
        assert_eq!(
            header,
            "name mark out_of notes id platform_name guess fix fix_mistake fix_changes fix_replay why"
        );
        let rows: Vec<BTreeMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
        let column = |name: &str| Vec::from_iter(rows.iter().map(|row| &*row[name]));
        assert_eq!(column("name"), ["'=SUM(A1)", "B", "'@C"]);
        assert_eq!(column("mark"), ["3", edited, ""]);
        assert_eq!(column("fix"), ["passed", "0 of 1 goals", ""]);
        assert_eq!(column("why")[0], format!("'{}", words.replace('=', "'=")));
        assert!(column("notes")[2].starts_with("Line 3: This link is incomplete"));

        for (link, wins) in column("fix_replay").into_iter().zip([true, false]) {
            let mut run = Run::replay(link::open(link).unwrap().recording).unwrap();
            run.finish();
            assert_eq!((run.seed(), run.summary().winner.as_deref() == Some("crew")), (77, wins));
        }
    }
}

#[test]
fn a_hand_in_made_under_earlier_rules_says_so_and_one_with_2001_unknown_keys_stops_nobody() {
    let lesson = example(&[]);
    let mut earlier = work(&lesson, "A", "No", &[SOLUTION], "So.");
    earlier.rules -= 1;
    let keys: Vec<_> = (0..2001).map(|nth| format!("key{nth}=1")).collect();
    let wide = work(&lesson, "B", "No", &Vec::from_iter(keys.iter().map(String::as_str)), "So.");
    let marked =
        rows(&lesson, &[&earlier, &wide, &work(&lesson, "C", "No", &[SOLUTION], "So.")].map(address));
    assert_eq!(
        Vec::from_iter(marked.iter().map(|row| (row.mark, row.notes.len()))),
        [(3.0, 1), (1.0, 1), (3.0, 0)]
    );
    assert!(marked[0].notes[0].contains("earlier rules") && marked[1].notes[0].contains("earns nothing"));
}

#[test]
fn a_row_keeps_its_fingerprint_when_lines_are_added_above_it() {
    let lesson = example(&[]);
    let line = |name: &str| format!("{name}: {}\n", &address(&work(&lesson, name, "No", &[], "So."))[..70]);
    let prints = |text: String| {
        Vec::from_iter(mark(&lesson, &text).sheet().rows.into_iter().map(|row| row.fingerprint))
    };
    let (before, after) = (prints(line("Bo")), prints(line("Ada") + &line("Bo")));
    assert!(before[0] == after[1] && before[0] != after[0]);
}

#[test]
fn a_hand_in_that_takes_too_much_work_is_stopped_and_its_row_says_so() {
    let open = ("may_change = [", "may_change = ['agents', 'time_limit', ");
    let attacked = [
        open,
        ("faults = ", "# "),
        ("seeds = 3", "seeds = 1"),
        ("winner = \"crew\"", "survives.team = 'crew'"),
    ];
    for lesson in [example(&[open, ("seeds = 3", "seeds = 1")]), example(&attacked)] {
        let heavy = work(
            &lesson,
            "A",
            "No",
            &["agents.more={team='crew',type='robber',count=300}", "time_limit=3000"],
            "So.",
        );
        let marked = rows(&lesson, &[&heavy, &work(&lesson, "B", "No", &[FIXED], "So.")].map(address));
        let outcomes =
            Vec::from_iter(marked.iter().map(|row| outcome(row.steps[FIX].result.as_ref().unwrap())));
        assert_eq!(outcomes, ["out-of-budget", "no-repair"]);
        assert!(
            marked[0].mark == 1.0 && marked[0].notes[0].contains("ran out of its budget"),
            "{:?}",
            marked[0]
        );
    }
}
