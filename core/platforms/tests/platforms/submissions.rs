//! Which submission counts, and for whom.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::files::{mail, mailbox, workbook, zip};
use crate::{check, lesson_link, mark, right, rows, wrong};

#[test]
fn the_latest_hand_in_of_an_id_counts_in_any_order_of_the_files() {
    let from_ada = |hour, text: String| mail("Ada <ada@x.edu>", hour, &format!("\r\n{text}"));
    let mut mails = [
        from_ada(9, wrong("Ada")),
        from_ada(10, format!("Better: {}\r\n> {}", right("Ada"), wrong("Ada"))),
        from_ada(11, format!("Thanks!\r\n> {}", wrong("Ada"))),
        from_ada(12, "Did it arrive?".to_owned()),
    ];
    for _ in 0..mails.len() {
        let rows = rows("class.mbox", mailbox(&mails));
        let (counted, others): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.counts);
        assert_eq!((counted.len(), counted[0].mark, others.len()), (1, 3.0, 3));
        assert_eq!(
            counted[0].notes,
            ["This one counts, of 4 submissions by this id: the latest with a hand-in."]
        );
        assert!(others.iter().all(|row| row.problem.as_ref().unwrap().contains(&counted[0].place)));
        mails.rotate_left(1);
    }
}

#[test]
fn a_shared_link_is_marked_for_a_pair_and_not_for_one_who_copied_it() {
    let (pair, own) = (right("Ada & Bo"), wrong("Di"));
    let csv = format!("id,name,link\n1,Cy,{pair}\n2,Ada L,{pair}\n3,Bo N,{pair}\n4,X,{own}\n5,Y,{own}");
    let rows = rows("class.csv", csv);
    check(
        &rows,
        &[
            "1 | Cy | Ada & Bo | same link as that of Ada L",
            "2 | Ada L | Ada & Bo | 3",
            "3 | Bo N | Ada & Bo | 3",
            "4 | X | Di | 1",
            "5 | Y | Di | 1",
        ],
    );
    assert_eq!(rows[3].notes, ["The same link also came from Y (class.csv:6)."]);
}

#[test]
fn in_loose_text_a_link_beside_another_name_is_another_submission() {
    let (ada, lesson) = (right("Ada"), lesson_link());
    let text = format!("Bo: {ada}\nAda: {ada}\nBo: {ada}\n> Ada wrote {ada}\nCy: {lesson}\n> Do {lesson}");
    let expected =
        [" | Bo | Ada | same link as that of Ada", " |  | Ada | 3", " | Cy | Cy | lesson's own link"];
    check(&rows("", text), &expected);
}

#[test]
fn of_several_hand_ins_in_one_submission_the_last_is_marked_and_the_rest_are_named() {
    let text = format!("{}\nOops, this one: {}", wrong("Ada 1"), right("Ada 2"));
    let rows = rows("Ada_7_assignsubmission_file_a.txt", text);
    check(&rows, &["7 | Ada | Ada 2 | 3"]);
    assert_eq!(rows[0].notes, ["It holds more than one hand-in. Not marked: that of \"Ada 1\"."]);
}

#[test]
fn a_copier_is_known_by_whole_words_and_also_by_a_link_that_was_replaced() {
    let (first, second) = (wrong("Ada"), right("Ada"));
    let csv = format!("id,name,link\n1,Adam Young,{first}\n2,Ada L,{first}\n2,Ada L,{second}");
    let expected =
        ["1 | Adam Young | Ada | same link", "2 | Ada L | Ada | does not count", "2 | Ada L | Ada | 3"];
    check(&rows("class.csv", csv), &expected);
    let link = right("Ed");
    let csv = format!("email,link\ncy@x.edu,{link}\nedsmith@x.edu,{link}");
    check(&rows("class.csv", csv), &["cy@x.edu |  | Ed | same link", "edsmith@x.edu |  | Ed | 3"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_damage_to_one_file_costs_another_its_mark(kind in 0..5_usize, at in 0.0..1.0, byte: u8, is_cut: bool) {
        let link = wrong("Bo");
        let (path, mut bytes) = match kind {
            0 => ("b.zip", zip(&[("Bo_2_assignsubmission_file/a.zip", zip(&[("a.txt", &link)]))])),
            1 => ("b.xlsx", workbook(&[&["Name", "Link"], &["Bo", &link]], &link)),
            2 => ("b.mbox", mailbox(&[mail("bo@x.edu", 9, &format!("\r\n{link}"))]).into()),
            3 => ("b.csv", format!("Name;Email;Link\r\n\"Bó\";bo@x.edu;{link}\r\n").into()),
            _ => ("b.html", format!("<table><tr><td>Name<td>Link<tr><td>Bó<td><a href='{link}'>x</a>").into()),
        };
        let at = (at * bytes.len() as f64) as usize;
        if is_cut { bytes.truncate(at) } else { bytes[at] = byte }
        match mark(&[("a.txt", right("Ada").as_bytes()), (path, &bytes)]) {
            Ok(marking) => prop_assert_eq!(marking.sheet().rows[0].mark, 3.0),
            Err(refusal) => prop_assert!(refusal.to_string().contains("unpacks to more")),
        }
    }
}
