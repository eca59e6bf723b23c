//! A class past a limit is refused with the cause. A student past one costs only their own row.

use regroup_platforms::limits::{FILES, MEGABYTE, SIZE};

use crate::files::{with_stated_size, workbook, zip};
use crate::{check, mark, right, rows};

#[track_caller]
fn refusal(path: &str, bytes: &[u8]) -> String {
    mark(&[(path, bytes)]).err().unwrap().to_string()
}

fn nested(depth: u32) -> Vec<u8> {
    (1..depth).fold(zip(&[("link.txt", right("Bo"))]), |inner, _| zip(&[("inner.zip", inner)]))
}

fn bomb(megabytes: u64) -> Vec<u8> {
    with_stated_size(zip(&[("zeros.txt", [0; 100])]), (megabytes * MEGABYTE) as u32)
}

#[test]
fn an_archive_past_its_size_count_or_depth_is_refused() {
    assert!(refusal("a.zip", &vec![0; SIZE as usize + 1]).contains("limit of 200 MB"));
    assert_eq!(refusal("a.zip", &bomb(501)), "a.zip unpacks to more than the limit of 500 MB.");
    let mut crowded = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    (0..=FILES).for_each(|nth| {
        crowded.add_directory(nth.to_string(), zip::write::SimpleFileOptions::default()).unwrap()
    });
    assert!(refusal("a.zip", &crowded.finish().unwrap().into_inner()).contains("limit of 20000 files"));
    check(&rows("a.zip", nested(3)), &[" |  | Bo | 3"]);
    assert!(refusal("a.zip", &nested(4)).contains("deeper than the limit of 3 archives"));
}

#[test]
fn what_is_damaged_or_no_submission_at_all_is_refused_by_name() {
    assert!(refusal("a.zip", &nested(1)[..40]).starts_with("a.zip is a damaged zip file"));
    assert!(refusal("a.zip", &with_stated_size(nested(1), 5)).starts_with("link.txt cannot be unpacked"));
    assert!(refusal("a.csv", b"Student,ID,Section,Essay (5)\nAda,731,A,\n").contains("a Canvas gradebook"));
    let cut = zip(&[("xl/workbook.xml", &workbook(&[], "a#b")[..20])]);
    assert!(refusal("a.xlsx", &cut).starts_with("a.xlsx is a damaged workbook"));
}

#[test]
fn one_student_past_a_limit_stops_no_other() {
    let path = |who: &str| format!("{who}_assignsubmission_file/work.zip");
    let class = zip(&[
        (path("Ada_1"), right("Ada").into()),
        (path("Bo_2"), bomb(4000)),
        (path("Cy_3"), nested(3)),
        (path("Di_4"), nested(1)[..40].to_vec()),
        (path("Ed_5"), "?#v1-\n".repeat(5000).into()),
        (path("Flo_6"), vec![0; 100]),
    ]);
    check(
        &rows("class.zip", with_stated_size(class, 21 << 20)),
        &[
            "1 | Ada | Ada | 3",
            "2 | Bo | Bo | unpacks to more than the limit of 20 MB",
            "3 | Cy | Cy | nested deeper",
            "4 | Di | Di | damaged zip",
            "5 | Ed | Ed | incomplete",
            "6 | Flo | Flo | larger than the limit of 20 MB",
        ],
    );
}

#[test]
fn in_any_other_zip_too_one_file_past_a_limit_stops_no_other() {
    let class = zip(&[
        ("ada.txt", right("Ada").into()),
        ("bo.txt", vec![b'x'; 9 << 20]),
        ("cy.zip", bomb(4000)),
        ("di.zip", nested(3)),
    ]);
    let expected =
        [" |  | Ada | 3", " |  |  | limit of 8 MB", " |  |  | unpacks to more", " |  |  | nested deeper"];
    check(&rows("class.zip", class), &expected);
}
