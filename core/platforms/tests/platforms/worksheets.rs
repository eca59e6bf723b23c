//! Marks go into the teacher's own sheet, and nothing else in it changes.

use regroup_platforms::{Filled, Worksheet};

use crate::files::zip;
use crate::{mark, right, wrong};

const MOODLE: &str =
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments";
const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section";
const FULL: &str = "Regroup: 3 of 3 points.";
const THIRD: &str = "Regroup: 1 of 3 points. Step 1: a wrong prediction.";

fn try_to_fill(
    sheet: impl AsRef<[u8]>,
    class: (&str, &[u8]),
    column: Option<&str>,
) -> Result<Filled, String> {
    let awards = mark(&[class]).unwrap().awards(&[]);
    let filled = Worksheet::read(sheet.as_ref()).and_then(|sheet| sheet.fill(&awards, "The plate", column));
    filled.map_err(|problems| problems.to_string())
}

/// With Ada's 3 points, Bo's 1, and no link from Cy.
fn fill(sheet: impl AsRef<[u8]>, column: Option<&str>) -> Result<Filled, String> {
    let class = format!("id,name,link\n731,Ada,{}\n732,Bo,{}\n733,Cy,", right("Ada"), wrong("Bo"));
    try_to_fill(sheet, ("class.csv", class.as_bytes()), column)
}

#[test]
fn a_moodle_worksheet_gets_scaled_marks_and_feedback_and_keeps_the_rest() {
    let sheet = |ada: &str, ada_words: &str, bo: &str, bo_words: &str| {
        format!(
            "\u{feff}{MOODLE}\r\nParticipant 732,\"=Bo, \"\"B\"\"\",bo@x.edu, Late ,{bo},10.00,-,{bo_words}\r\n\
             Participant 731,Ada Ł,ada@x.edu,Submitted,{ada},10.00,-,{ada_words}\r\n\
             Participant 733,Cy,cy@x.edu,Submitted,4.00,10.00,\"Monday, 5 January\",\"Two\r\nlines\"\r\n"
        )
    };
    let filled = fill(sheet("", "", "9.00", "See me"), None).unwrap();
    assert_eq!(filled.csv, sheet("10", FULL, "3.33", &format!("\"See me\n{THIRD}\"")));
    assert_eq!(filled.summary, "Filled in 2 of 3 students under \"Grade\", out of 10.");
    assert_eq!(filled.warnings, ["Marks that were there before, and have been replaced: 1."]);

    let again = fill(&filled.csv, None).unwrap();
    assert_eq!((again.csv, again.warnings), (filled.csv, vec![]));
}

#[test]
fn in_another_language_the_grade_is_the_column_before_the_maximum() {
    let sheet = |ada: &str, bo: &str| {
        format!(
            "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert;Feedback als Kommentar\n\
             Teilnehmer/in731;Ada;Abgegeben;{ada}\nTeilnehmer/in732;Bo;Abgegeben;{bo}\n"
        )
    };
    let filled = fill(sheet(";7,50;-;", ";7,50;-;"), None).unwrap();
    assert_eq!(filled.csv, sheet(&format!("7.5;7,50;-;{FULL}"), &format!("2.5;7,50;-;{THIRD}")));
}

#[test]
fn a_groups_mark_goes_to_its_members_and_not_to_the_student_with_its_number() {
    let sheet = |red: &str| {
        format!(
            "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 1,Ada,Red_team,{red},6\n\
             Participant 2,Bo,Red_team,{red},6\nParticipant 3,Cy,Blue,,6\n"
        )
    };
    let class = zip(&[("Red team_3_assignsubmission_file/a.txt", right("Ada"))]);
    assert_eq!(try_to_fill(sheet(""), ("class.zip", &class), None).unwrap().csv, sheet("6"));
    let renamed = zip(&[("Green_3_assignsubmission_file/a.txt", right("Ada"))]);
    let filled = try_to_fill(sheet(""), ("class.zip", &renamed), None).unwrap();
    assert!(filled.csv == sheet("") && filled.warnings[0].contains("no group has this name"));
}

#[test]
fn a_canvas_gradebook_is_filled_in_under_the_lessons_title_or_the_column_asked_for() {
    let sheet = |title: &str, ada: &str, bo: &str| {
        format!(
            "{CANVAS},Essay (11),{title} (12),Current Score\n,,,,,Manual Posting,,\n\
             \x20   Points Possible,,,,,5.00,\"1,200.00\",(read only)\n\"Lovelace, Ada\",731,732,ada,A,EX,{ada},79.6\n\
             \"Ng, Bo\",732,731,bo,A,4.00,{bo},61.1\n\"Young, Cy\",733,,cy,A,,17.00,\n"
        )
    };
    for (title, column) in
        [("the Plate", None), ("Week 3: The plate", None), ("Lab", Some("lab")), ("Lab", Some("12"))]
    {
        assert_eq!(fill(sheet(title, "", ""), column).unwrap().csv, sheet(title, "1200", "400"));
    }
    let refusal = fill(sheet("Lab", "", ""), None).err().unwrap();
    assert!(refusal.ends_with("Say which column to fill in: \"Essay (11)\", \"Lab (12)\"."), "{refusal}");
    assert_eq!(
        Worksheet::read(sheet("Lab", "", "").as_bytes()).unwrap().assignments(),
        ["Essay (11)", "Lab (12)"]
    );

    let bare = fill("Student;ID;Section\nAda;731;A\nDi;9;A\n", None).unwrap();
    assert_eq!(bare.csv, "Student;ID;Section;The plate\nAda;731;A;3\nDi;9;A;\n");
    assert_eq!(bare.warnings, ["Not filled in: Bo (732), with 1 of 3: the worksheet has no row for them."]);
}

#[test]
fn without_a_number_a_mark_is_placed_by_its_address_or_by_a_name_that_leaves_no_doubt() {
    let sheet = |ada: &str, bo: &str| {
        format!(
            "{CANVAS},Lab (12)\n\"Lovelace, Ada\",1,,Ada@x.edu,A,{ada}\n\"Ng, Bo\",2,,bo,A,{bo}\n\
             \"Young, Cy\",3,,cy,A,\n\"Young, Cy\",4,,cy2,B,\n"
        )
    };
    let [ada, false_ada, bo, cy] = [right("Ada"), wrong("Ada Lovelace"), wrong("bo ng"), right("Cy Young")];
    let class = format!("email,link\n,{false_ada}\nada@x.edu,{ada}\n,{bo}\n,{cy}");
    let filled = try_to_fill(sheet("", ""), ("class.csv", class.as_bytes()), None).unwrap();
    assert_eq!(filled.csv, sheet("3", "1"));
    assert_eq!(
        filled.warnings,
        [
            "Not filled in: Ada Lovelace, with 1 of 3: their row has the mark of another submission.",
            "Not filled in: Cy Young, with 3 of 3: several rows fit them.",
            "These came without an id, and were placed by their names: bo ng.",
        ]
    );
}

#[test]
fn a_number_that_leads_to_another_name_is_pointed_out() {
    let filled = fill("Student,ID,Section\n\"Lovelace, Ada\",731,A\nZoe,732,A\n", None).unwrap();
    assert_eq!(filled.warnings, ["Check this one: the mark of Bo went to Zoe, by the number 732."]);
}

#[test]
fn a_sheet_that_cannot_be_filled_in_rightly_is_refused_with_the_cause() {
    for (sheet, cause) in [
        (&b"Student,ID,Section,Lab (1)\nRen\xe9e,731,A,\n"[..], "not UTF-8, so letters in line 2"),
        (b"Identifier,Full name,Grade,Scale\nParticipant 731,Ada,,\"Fail\nPass\"\n", "scale of words"),
        (b"name,mark\nAda,\n", "neither a Moodle"),
        (&zip(&[("xl/workbook.xml", "")]), "not CSV"),
    ] {
        let refusal = fill(sheet, None).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
