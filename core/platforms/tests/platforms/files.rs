//! Makes the files that platforms export.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn zip(members: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in members {
        zip.start_file(path.as_ref(), SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An archive whose last member claims another size than it has.
pub fn with_stated_size(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    for (signature, offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
        let at = zip.windows(4).rposition(|own| own == signature).unwrap() + offset;
        zip[at..at + 4].copy_from_slice(&size.to_le_bytes());
    }
    zip
}

/// A cell that is a number with a fraction is formatted as a time. The hyperlink is that of the cell `F5`.
pub fn workbook(rows: &[&[&str]], hyperlink: &str) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{KINDS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let mut cells = String::new();
    for (line, row) in (1..).zip(rows) {
        cells += &format!(r#"<row r="{line}">"#);
        for (column, text) in ('A'..).zip(*row) {
            cells += &match text.parse::<f64>() {
                Ok(number) => {
                    format!(r#"<c r="{column}{line}" s="{}"><v>{text}</v></c>"#, number.fract().ceil())
                }
                Err(_) => format!(r#"<c r="{column}{line}" t="inlineStr"><is><t>{text}</t></is></c>"#),
            };
        }
        cells += "</row>";
    }
    let (address, fragment) = hyperlink.split_once('#').unwrap();
    let hyperlinks =
        format!(r#"<hyperlinks><hyperlink ref="F5" r:id="r1" location="{fragment}"/></hyperlinks>"#);
    let sheets = r#"<sheets><sheet name="Form1" sheetId="1" r:id="r1"/></sheets>"#;
    let styles = r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>"#;
    zip(&[
        ("[Content_Types].xml", "<Types/>".to_owned()),
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{KINDS}">{sheets}</workbook>"#)),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/sheet1.xml")),
        ("xl/styles.xml", styles.to_owned()),
        ("xl/worksheets/_rels/sheet1.xml.rels", relation("hyperlink", address)),
        (
            "xl/worksheets/sheet1.xml",
            format!(r#"<worksheet xmlns:r="{KINDS}"><sheetData>{cells}</sheetData>{hyperlinks}</worksheet>"#),
        ),
    ])
}

/// A word processor splits a text into runs wherever it likes.
pub fn document(text: &str) -> Vec<u8> {
    let (start, end) = text.split_at(text.len() / 2);
    let xml = format!(
        "<w:document><w:p><w:r><w:t>{start}</w:t></w:r><w:r><w:t>{end}</w:t></w:r></w:p></w:document>"
    );
    zip(&[("[Content_Types].xml", "<Types/>"), ("word/document.xml", &xml)])
}

/// `rest` begins with any further fields of the header.
pub fn mail(sender: &str, hour: u8, rest: &str) -> String {
    format!(
        "From: {sender}\r\nDate: Mon, 5 Jan 2026 {hour:02}:00:00 +0000\r\nSubject: Homework\r\n{rest}\r\n"
    )
}

pub fn mailbox(mails: &[String]) -> String {
    mails.iter().map(|mail| format!("From student Mon Jan  5 10:00:00 2026\n{mail}\n")).collect()
}

pub fn base64(bytes: impl AsRef<[u8]>) -> String {
    format!("Content-Transfer-Encoding: base64\r\n\r\n{}", wrapped(&STANDARD.encode(bytes), "\r\n"))
}

pub fn wrapped(ascii: &str, between: &str) -> String {
    Vec::from_iter(ascii.as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap())).join(between)
}
