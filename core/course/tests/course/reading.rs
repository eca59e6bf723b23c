use regroup_catalog::link;
use regroup_course::lesson::Task;
use regroup_course::{Coursework, Lesson};

use crate::{example, example_text, read};

/// The one problem must stand on the line with the new text, and say this.
#[track_caller]
fn refused(old: &str, new: &str, cause: &str) {
    let text = example_text(&[(old, new)]);
    let Err(problems) = Lesson::read(&text) else { panic!("{new} is accepted") };
    let [problem] = &problems.0[..] else { panic!("{problems}") };
    let line = text.lines().nth(problem.at.unwrap().line as usize - 1).unwrap();
    assert!(
        line.contains(new.lines().last().unwrap()) && problem.message.contains(cause),
        "{problem}\n{line}"
    );
}

#[test]
fn the_manuals_example_is_read() {
    let lesson = example(&[]);
    let steps: Vec<_> = lesson.steps.iter().map(|step| (&*step.name, step.points, step.restarts)).collect();
    assert_eq!(steps, [("guess", 0.0, true), ("look", 0.0, true), ("fix", 2.0, true), ("why", 1.0, false)]);
    assert_eq!((&*lesson.title, lesson.points), ("The plate", 3.0));
    assert!(
        matches!(&lesson.steps[0].task, Task::Predict { choices } if choices[1].right && !choices[0].right)
    );
}

#[test]
fn a_mark_line_ends_tabs_and_the_case_of_keywords_change_nothing() {
    let cases =
        [("[lesson]", "[Lesson]"), ("kind =", "KIND\t="), ("\"watch\"", "\"Watch\""), ("\"log\"", "\"Log\"")];
    let text = format!("\u{feff}{}", example_text(&cases).replace('\n', " \r\n"));
    let seen = |lesson: &Lesson| serde_json::to_value(&lesson.steps).unwrap();
    assert_eq!(seen(&read(&text)), seen(&example(&[])));
    assert!(matches!(Coursework::open(&text), Ok(Some(Coursework::Lesson { .. }))));
    refused("\"Yes\"", "“Yes”", "straight quotes");
    refused("seeds = 3", "seeds = 3,5", "with a point");
}

#[test]
fn a_slip_is_told_with_its_place_and_the_likely_word() {
    refused("winner = \"crew\"", "never = [{ event = \"task_done\", task = \"grabb\" }]", "mean \"grab\"?");
    refused("winner = \"crew\"", "never = [{ event = \"plan_done\", plan = \"typo\" }]", "no plan called");
    refused("seeds = 3", "set.teams.crew = {}", "This table is empty");
    refused("hints =", "hnits =", "Did you mean \"hints\"?");
    refused("\"watch\"", "\"wacth\"", "Did you mean \"watch\"?");
    refused("\"log\"]", "\"logs\"]", "Did you mean \"log\"?");
    refused("agent = \"Max\"", "agent = \"Mex\"", "Did you mean \"Max\"?");
    refused("do = \"stun\"", "do = \"stnu\"", "Did you mean \"stun\"?");
    refused("[\"teams.crew.coordination\"", "[\"teams.crwe.coordination\"", "Did you mean \"crew\"?");
    refused("bounds.\"teams.crew.silence\"", "bounds.\"teams.crew.silense\"", "Did you mean \"silence\"?");
    refused("at_least", "at_lest", "Did you mean \"at_least\"?");
    refused("name = \"no-repair\"", "name = \"x\"\ngoal = \"corwn\"", "Did you mean \"crown\"?");
    refused("time_limit", "time_limt", "Did you mean \"time_limit\"?");
    refused(
        "kind = \"watch\"",
        "kind = \"watch\"\nset.teams.crew.search = \"bets\"",
        "Did you mean \"best\"?",
    );
    for (condition, word) in [
        ("winner = \"crow\"", "crew"),
        ("measures.stunns = 0", "stuns"),
        ("means.secnods = { at_most = 9 }", "seconds"),
        ("happens = [{ event = \"revivd\" }]", "revived"),
        ("happens = [{ event = \"revived\", agnet = \"Max\" }]", "agent"),
        ("never = [{ when = [\"carying\"] }]", "carrying"),
    ] {
        refused("winner = \"crew\"", condition, &format!("Did you mean \"{word}\"?"));
    }
}

#[test]
fn what_could_not_be_played_or_marked_is_refused() {
    refused("seeds = 3", "seeds = 201", "from 1 to 200");
    refused("seeds = 3", "seeds = 3\nneed = 4", "from 1 to 3");
    refused("at = 2", "at = nan", "from 0 to 3600");
    refused("name = \"why\"", "name = 'look'", "is taken");
    refused("name = \"no-repair\"", "name = \"locked\"", "is taken");
    refused("text = \"No\"", "text = 'Yes'", "the same text");
    refused("title = \"The plate\"", "title = \"\"", "a title of its own");
    refused("hints = [\"Who notices that Max is down?\"]", "hints = \"Who?\"", "a list");
    refused("kind = \"watch\"", "kind = \"watch\"\ncoordinate = \"crew\"", "no central coordinator");

    let problems = |edits| Lesson::read(&example_text(edits)).err().unwrap().to_string();
    assert!(problems(&[("winner = \"crew\"", "")]).contains("needs something to check"));
    assert!(problems(&[("[[lesson.steps.goals]]", "[lesson.steps.goals]")]).contains("[[double brackets]]"));
    assert!(problems(&[("seeds = 3", "survives.team = \"crew\"")]).contains("brings its own faults"));
    assert!(problems(&[("seeds = 3", "seeds = 200"), ("= 25", "= 3600")]).contains("the limit is 200000"));
}

#[test]
fn all_problems_come_at_once_in_the_order_of_the_file() {
    let text =
        example_text(&[("kind = \"explain\"", ""), ("time_limit", "tiem_limit"), ("seeds = 3", "seeds = 0")]);
    let problems = Lesson::read(&text).err().unwrap().0;
    let keys: Vec<_> = problems.iter().map(|problem| problem.key.as_deref().unwrap()).collect();
    assert_eq!(keys, ["tiem_limit", "lesson.steps.2.goals.0.seeds", "lesson.steps.3.kind"]);
}

#[test]
fn a_file_without_any_one_line_is_read_or_refused_with_a_place() {
    let text = example_text(&[]);
    for line in text.lines().filter(|line| !line.is_empty()) {
        if let Err(problems) = Lesson::read(&text.replacen(line, "", 1)) {
            assert!(!problems.0.is_empty() && problems.0.iter().all(|own| own.at.is_some()), "{problems}");
        }
    }
}

#[test]
fn the_version_follows_the_text_but_not_its_line_ends() {
    let windows = format!("\u{feff}{}", example_text(&[]).replace('\n', "\r\n"));
    assert_eq!(read(&windows).version, example(&[]).version);
    assert_ne!(example(&[("seeds = 3", "seeds = 4")]).version, example(&[]).version);
}

#[test]
fn a_lesson_is_known_by_its_id_its_file_or_its_link() {
    let open = |text: &str| Coursework::open(text).unwrap();
    let text = example_text(&[]);
    let address = link::address("https://example.org/", &example(&[]).token().unwrap());
    assert_eq!(open(&format!("See <{address}>.")), Some(Coursework::Lesson { text: text.clone() }));
    assert_eq!(open(&text), Some(Coursework::Lesson { text: text.clone() }));
    assert!(matches!(open(&text.replace("= 25", "= = 25")), Some(Coursework::Lesson { .. })));
    assert_eq!(open("https://example.org/?#lesson-3"), Some(Coursework::Id { id: "lesson-3".to_owned() }));
    assert_eq!(open("hunt"), None);
    assert_eq!(
        open("based_on = \"hunt@1\"\n[agents]\nlesson = { team = \"crew\", type = \"robber\" }"),
        None
    );
    assert!(link::open(&address).unwrap_err().to_string().contains("This is a lesson"));
}
