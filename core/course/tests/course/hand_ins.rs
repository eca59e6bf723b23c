use regroup_catalog::link::{self, Kind};
use regroup_course::{Answer, Coursework, HandIn, Lesson};

use crate::{SOLUTION, changes, example};

/// To the example's three questions.
pub fn work(lesson: &Lesson, name: &str, guess: &str, fix: &[&str], why: &str) -> HandIn {
    let answer =
        |step: &str, text: &str, changes| Answer { step: step.to_owned(), text: text.to_owned(), changes };
    let answers =
        vec![answer("guess", guess, vec![]), answer("fix", "", changes(fix)), answer("why", why, vec![])];
    HandIn::new(lesson, None, name, answers)
}

pub fn address(hand_in: &HandIn) -> String {
    link::address("https://example.org/regroup/", &hand_in.token().unwrap())
}

fn opened(text: &str) -> Option<HandIn> {
    match Coursework::open(text) {
        Ok(Some(Coursework::HandIn { hand_in })) => Some(hand_in),
        _ => None,
    }
}

#[test]
fn a_hand_in_opens_whole_from_its_link_or_its_file() {
    let hand_in =
        work(&example(&[]), " Żaneta 李 ", "No", &[SOLUTION, "teams.crew.silence"], "<b>Two</b>\nlines");
    assert_eq!(hand_in.name, "Żaneta 李");
    let address = address(&hand_in);
    assert!(address.len() < 300, "{address}");
    for text in [address.clone(), format!("\u{feff}{address}\r\n"), address.replace('#', "%23")] {
        assert_eq!(opened(&text).as_ref(), Some(&hand_in));
    }
    assert!(link::open(&address).unwrap_err().to_string().contains("regroup grade"));
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_is_no_hand_in() {
    let token = work(&example(&[]), "A", "No", &[SOLUTION], "So.").token().unwrap();
    for (at, letter) in token.char_indices() {
        let altered =
            format!("{}{}{}", &token[..at], if letter == '7' { '8' } else { '7' }, &token[at + 1..]);
        assert_eq!((opened(&token[..at]), opened(&altered)), (None, None), "{at}");
    }
}

#[test]
fn a_hand_in_has_a_name_a_bounded_size_and_nothing_more() {
    let lesson = example(&[]);
    let refusal = |name: &str, why: &str| work(&lesson, name, "", &[], why).token().unwrap_err().to_string();
    assert!(refusal(" ", "So.").contains("needs a name"));
    assert!(refusal(&"n".repeat(101), "So.").contains("at most 100"));
    assert!(refusal("A", &"so ".repeat(30_000)).contains("64 KB"));

    let (_, bytes) = link::unseal(&work(&lesson, "A", "", &[], "").token().unwrap()).unwrap();
    let longer = link::seal(Kind::HandIn, &[&bytes[..], b"passed"].concat()).unwrap();
    assert!(Coursework::open(&longer).is_err());
}
