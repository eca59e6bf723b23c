//! Each kind of file, as its platform writes it.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::files::{base64, document, mail, mailbox, workbook, wrapped, zip};
use crate::{check, lesson_link, mark, right, rows, wrong};

#[test]
fn a_moodle_zip_has_a_row_for_each_student_in_folders_or_flat() {
    for between in ["/", "_/", "_"] {
        let path =
            |who: &str, kind: &str, file: &str| format!("{who}_assignsubmission_{kind}{between}{file}");
        let long = "María-José de los Ángeles Fernández de Córdoba y Álvarez de Toledo Jr";
        let class = zip(&[
            (
                path("Ada Lovelace_731", "onlinetext", "onlinetext.html"),
                format!("<a href='{}'>Here</a>", right("Ada")).into(),
            ),
            (path("Ada Lovelace_731", "file", "photo.png"), b"\x89PNG\r\n\x1a\n\0\0".to_vec()),
            (path(&format!("{long}_732"), "file", "work_1_2_a.txt"), wrong("MJ").into()),
            (path("Cy Young_733", "file", "copy.txt"), right("Ada").into()),
            (path("Di_734", "onlinetext", "Texteingabe.html"), lesson_link().into()),
            (path("Ed_735", "onlinetext", "onlinetext.html"), "See https://example.org/?#lesson-4.".into()),
            (path("Flo_736", "file", "empty.txt"), Vec::new()),
            (path("Gus_737", "file", "scan.pdf"), b"%PDF-1.7\n\xe2\xe3\0".to_vec()),
            (path("Participant_738", "file", "work.docx"), document(&right("Hal"))),
            (path("Ivy_739", "file", "work.zip"), zip(&[("in/link.txt", right("Ivy"))])),
            (path("Jo_740", "file", "cut.txt"), right("Jo")[..70].into()),
            (path("Default group", "file", "link.txt"), wrong("Kim").into()),
            ("__MACOSX/._Ada Lovelace_731_assignsubmission_file".to_owned(), vec![0]),
        ]);
        let rows = rows("class.zip", class);
        check(
            &rows,
            &[
                "731 | Ada Lovelace | Ada | 3",
                &format!("732 | {long} | MJ | 1"),
                "733 | Cy Young | Ada | same link as that of Ada Lovelace",
                "734 | Di | Di | lesson's own link",
                "735 | Ed | Ed | lesson's own link",
                "736 | Flo | Flo | no hand-in",
                "737 | Gus | Gus | scan.pdf is not plain text",
                "738 | Participant | Hal | 3",
                "739 | Ivy | Ivy | 3",
                "740 | Jo | Jo | incomplete",
                " | Default group | Kim | 1",
            ],
        );
        assert!(rows[0].notes[0].contains("also came from Cy Young") && rows[1].notes.is_empty());
    }
}

#[test]
fn a_canvas_zip_gives_the_user_id_and_the_address_behind_a_redirection() {
    let redirect = |link: &str, anchor: &str| {
        format!(
            "<html><head><meta http-equiv='Refresh' content='0; url={link}'></head><body>{anchor}</body></html>"
        )
    };
    let (ada, bo) = (right("Ada"), wrong("Bo"));
    let class = zip(&[
        ("lovelaceada_3011_link.html", redirect(&ada, &format!("<a href=\"{ada}\">Click here</a>"))),
        ("ngbo_LATE_3012_link.html", redirect(&bo, "")),
        ("youngcy_3013_88001_my_work_2.txt", right("Cy")),
        ("youngcy_3013_88002_notes.txt", "Nothing".to_owned()),
        ("łódźdi_3014_text.html", format!("<p>{}</p>", wrapped(&right("Di"), "<wbr>").replace('-', "&#45;"))),
        ("LATE_anon_x7Kq2_text.html", wrong("Ed")),
    ]);
    check(
        &rows("submissions.zip", class),
        &[
            "3011 | lovelaceada | Ada | 3",
            "3012 | ngbo | Bo | 1",
            "3013 | youngcy | Cy | 3",
            "3014 | łódźdi | Di | 3",
            " | anon_x7Kq2 | Ed | 1",
        ],
    );
    let own_list = format!("{ada}\n{bo}");
    for path in ["links_2026_10_05.txt", "links_05_01_2026.txt", "cs_101_2026_all.txt"] {
        check(&rows(path, &own_list), &[" |  | Ada | 3", " |  | Bo | 1"]);
    }
    check(&rows("ngbo_3012_88003_link.txt", bo), &["3012 | ngbo | Bo | 1"]);
}

#[test]
fn a_moodle_worksheet_is_read_by_its_online_text_in_any_language() {
    let english =
        "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Online text,Feedback comments";
    let french =
        "Identifiant,Nom complet,Adresse de courriel,Statut,Note,Note maximale,Texte en ligne,Commentaire";
    for (header, word) in [(english, "Participant "), (french, "Participant")] {
        let (ada, sample) = (wrapped(&right("Ada"), "\n"), right("Teacher"));
        let sheet = format!(
            "\u{feff}{header}\n{word}731,Ada L,ada@x.edu,Submitted,,10.00,\"Here: {ada}\",\n\
             {word}732,Bo N,bo@x.edu,No submission,,10.00,,Compare {sample}\n"
        );
        let rows = rows("Grades.csv", sheet);
        check(&rows, &["731 | Ada L | Ada | 3", "732 | Bo N | Bo N | no hand-in"]);
    }
}

#[test]
fn a_table_is_read_with_any_separator_title_or_line_end() {
    for (separator, end, title) in
        [(",", "\n", ""), (";", "\r\n", "Week 3, group B\r\n\r\n"), ("\t", "\r", "")]
    {
        let table = [
            &["NAME", "E-mail", "Link"][..],
            &["\"Lovelace, Ada\"", "Ada@X.edu", &right("Ada")],
            &["", "", ""],
            &["Bo", "bo@x.edu", "I forgot"],
        ];
        let text = title.to_owned() + &table.map(|row| row.join(separator)).join(end);
        for path in ["class.csv", ""] {
            let rows = rows(path, &text);
            check(&rows, &["ada@x.edu | Lovelace, Ada | Ada | 3", "bo@x.edu | Bo | Bo | no hand-in"]);
            assert_eq!(rows[1].line, if title.is_empty() { 4 } else { 6 });
        }
    }
    let headerless = format!("Bo,\nAda,{}\n", right("Ada"));
    check(&rows("class.csv", headerless), &[" | Bo | Bo | no hand-in", " | Ada | Ada | 3"]);
}

#[test]
fn of_two_answers_to_a_google_form_the_later_counts() {
    let (first, second) = (wrong("Ada"), right("Ada"));
    for header in ["Timestamp,Username", "Zeitstempel,Nutzername"] {
        let csv = format!(
            "{header},Paste your link from {}\n2026/01/05 1:15:03 PM GMT+1,ada@x.edu,{second}\n\
             2026/01/05 11:15:03 AM GMT+1,ada@x.edu,{first}\n",
            lesson_link()
        );
        let rows = rows("Form.csv.zip", zip(&[("Form.csv", csv)]));
        check(&rows, &["ada@x.edu |  | Ada | 3", "ada@x.edu |  | Ada | Form.csv:2 counts"]);
    }
}

#[test]
fn microsoft_forms_numbers_its_answers_and_not_its_students() {
    let form = workbook(
        &[
            &["ID", "Start time", "Completion time", "Email", "Name", "Your link", "Name2"],
            &["1", "46027.75", "46027.8", "ada@x.edu", "Ada Lovelace", &right("Ada")],
            &["2", "46027.25", "46027.3", "anonymous", "", &wrong("Bo"), "Bo Ng"],
            &["3", "46027.25", "46027.3", "ada@x.edu", "Ada Lovelace", &wrong("Ada")],
            &["4", "46027.25", "46027.3", "cy@x.edu", "Cy", "My work"],
            &["5", "46027.25", "46027.3", "di@x.edu", "Di"],
        ],
        &right("Cy"),
    );
    check(
        &rows("Form.xlsx", form),
        &[
            "ada@x.edu | Ada Lovelace | Ada | 3",
            " | Bo Ng | Bo | 1",
            "ada@x.edu | Ada Lovelace | Ada | does not count",
            "cy@x.edu | Cy | Cy | 3",
            "di@x.edu | Di | Di | no hand-in",
        ],
    );
}

#[test]
fn a_page_is_read_by_its_table_or_else_by_its_links() {
    let (ada, bo) = (right("Ada"), wrong("Bo"));
    let table = format!(
        "<table><tr><th>Name<th>Link<tr><td>Ad&aacute;<td><a href='{ada}'>{}…</a><tr><td>Cy<td></table>",
        &ada[..60]
    );
    check(&rows("class.html", table), &[" | Adá | Ada | 3", " | Cy | Cy | no hand-in"]);
    let list =
        format!("<p><a href='{ada}'>{}…</a><p><a href='{bo}'>{bo}</a><script>'?#v1-'</script>", &ada[..60]);
    check(&rows("class.html", list), &[" |  | Ada | 3", " |  | Bo | 1"]);
}

#[test]
fn mail_is_read_in_any_transfer_encoding_with_its_attachments() {
    let parts = |part: &str| {
        format!(
            "Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\nAttached.\r\n--b\r\n{part}\r\n--b--"
        )
    };
    let file = "Content-Type: application/octet-stream; name=work.zip";
    let forwarded = mail("Flo <flo@x.edu>", 9, &format!("\r\n{}", right("Flo")));
    let mails = [
        mail("=?windows-1252?Q?Ren=E9e?= <Renee@X.edu>", 9, &base64(right("Renée"))),
        mail(
            "bo@x.edu",
            9,
            &format!("Content-Transfer-Encoding: quoted-printable\r\n\r\n{}", wrapped(&wrong("Bo"), "=\r\n")),
        ),
        mail(
            "Cy <cy@x.edu>",
            9,
            &format!("Content-Type: text/html\r\n{}", base64(format!("<a href='{}'>Mine</a>", right("Cy")))),
        ),
        mail("Di <di@x.edu>", 9, &parts(&format!("{file}\r\n{}", base64(zip(&[("a.txt", right("Di"))]))))),
        mail("Ed <ed@x.edu>", 9, &format!("\r\nWhen is it due?\r\n> Do {}", lesson_link())),
        mail("Tutor <tutor@x.edu>", 9, &parts(&format!("Content-Type: message/rfc822\r\n\r\n{forwarded}"))),
    ];
    let expected = [
        "renee@x.edu | Renée | Renée | 3",
        "bo@x.edu |  | Bo | 1",
        "cy@x.edu | Cy | Cy | 3",
        "di@x.edu | Di | Di | 3",
        "ed@x.edu | Ed | Ed | no hand-in",
        "flo@x.edu | Flo | Flo | 3",
    ];
    check(&rows("Inbox", mailbox(&mails)), &expected);
    let files = mails.each_ref().map(|mail| ("one.eml", mail.as_bytes()));
    check(&mark(&files).unwrap().sheet().rows, &expected);
    check(&rows("", format!("MIME-Version: 1.0\r\n{}", mails[0])), &expected[..1]);
}

#[test]
fn links_that_a_filter_has_rewritten_are_read() {
    let safe_links = |link: &str| {
        let escaped = utf8_percent_encode(link, NON_ALPHANUMERIC);
        format!("https://eur01.safelinks.protection.outlook.com/?url={escaped}&data=05%7C02&reserved=0")
    };
    let v2 = |link: &str| {
        let escaped =
            utf8_percent_encode(link, NON_ALPHANUMERIC).to_string().replace("%2F", "_").replace("%2E", ".");
        format!(
            "https://urldefense.proofpoint.com/v2/url?u={}&d=DwMFaQ&c=x-1_2&e=",
            escaped.replace('%', "-")
        )
    };
    let v3 = |link: &str| format!("https://urldefense.com/v3/__{}__;Iw!!Ab_c!dE-f$", link.replace('#', "*"));
    let filters: [&dyn Fn(&str) -> String; 5] =
        [&safe_links, &v2, &v3, &|link| safe_links(&v2(link)), &|link| v2(&safe_links(link))];
    for filter in filters {
        let links = [right("Ada"), wrong("Bo")[..70].to_owned(), "https://example.org/?#lesson-1".to_owned()];
        let lines = ["Ada", "Bo", "Cy"]
            .iter()
            .zip(links)
            .map(|(name, link)| format!("{name}: {}\n", wrapped(&filter(&link), "\n")));
        let expected = [" |  | Ada | 3", " | Bo | Bo | incomplete", " | Cy | Cy | lesson's own link"];
        check(&rows("", String::from_iter(lines)), &expected);
    }
}

#[test]
fn a_name_in_another_encoding_is_not_garbled_without_a_word() {
    let csv = [b"name;link\nRen\xe9e;", right("R").as_bytes(), b"\nBo;", wrong("Bo").as_bytes()].concat();
    let marked = rows("class.csv", csv);
    check(&marked, &[" | Ren\u{fffd}e | R | 3", " | Bo | Bo | 1"]);
    assert!(marked[0].notes[0].contains("not UTF-8") && marked[1].notes.is_empty());

    let mut class = zip(&[("Ren~e_7_assignsubmission_file/a.txt", right("R"))]);
    while let Some(at) = class.windows(5).position(|own| own == b"Ren~e") {
        class[at + 3] = 0xe9;
    }
    assert!(rows("class.zip", class)[0].notes[0].contains("UTF-8"));
}

#[test]
fn in_any_other_zip_a_folder_or_a_file_is_a_submission() {
    let class = zip(&[
        ("class/ada/link.txt", right("Ada").into()),
        ("class/ada/photo.png", vec![0]),
        ("class/bo/photo.png", vec![0]),
        ("class/list.txt", format!("{}\n{}", right("Cy"), wrong("Di")).into_bytes()),
    ]);
    let expected = [" |  | Ada | 3", " |  |  | photo.png is not plain", " |  | Cy | 3", " |  | Di | 1"];
    check(&rows("class.zip", class), &expected);
}

#[test]
fn a_row_is_not_known_by_a_number_or_an_address_that_is_not_the_students() {
    let (ada, bo) = (right("Ada"), wrong("Bo"));
    let form = format!(
        "ID,Heure de début,Heure de fin,Adresse de messagerie,Nom,Lien\n1,5/1/26 9:00,5/1/26 9:05,ada@x.edu,Ada,{ada}"
    );
    check(&rows("form.csv", form), &["ada@x.edu | Ada | Ada | 3"]);
    let list = format!("ID,First name,Last name,Email,Link\n731,Ada,L,ada@x.edu,{ada}");
    check(&rows("list.csv", list), &["731 | Ada L | Ada | 3"]);
    let tutored = format!("Course name,Name,Tutor email,Link\nAI,Ada,t@x.edu,{ada}\nAI,Bo,t@x.edu,{bo}");
    check(&rows("list.csv", tutored), &[" | Ada | Ada | 3", " | Bo | Bo | 1"]);
}

#[test]
fn a_link_outside_a_table_costs_no_row() {
    let (ada, sample) = (right("Ada"), wrong("Sample"));
    let page = format!("<p>{sample}<table><tr><th>Name<th>Link<tr><td>Ada L<td>{ada}<tr><td>Cy<td></table>");
    check(&rows("class.html", page), &[" | Ada L | Ada | 3", " | Cy | Cy | no hand-in", " |  | Sample | 1"]);
}

#[test]
fn a_link_behind_words_in_a_document_is_found_beside_one_that_is_shown() {
    let (ada, bo) = (right("Ada"), wrong("Bo"));
    let (_, fragment) = bo.split_once('#').unwrap();
    let xml = format!(r#"<w:p>{ada}</w:p><w:p><w:hyperlink w:anchor="{fragment}">here</w:hyperlink></w:p>"#);
    let file = zip(&[("[Content_Types].xml", "<Types/>"), ("word/document.xml", &xml)]);
    check(&rows("class.docx", file), &[" |  | Bo | 1", " |  | Ada | 3"]);
}

#[test]
fn a_student_who_attaches_the_teachers_mail_keeps_their_row() {
    let task = mail("Teacher <t@x.edu>", 8, &format!("\r\n{}", lesson_link()));
    let body = format!(
        "Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\nContent-Type: message/rfc822\r\n\r\n{task}\r\n--b--"
    );
    let expected = ["bo@x.edu | Bo | Bo | no hand-in", "t@x.edu | Teacher | Teacher | lesson's own link"];
    check(&rows("bo.eml", mail("Bo <bo@x.edu>", 9, &body)), &expected);
}
