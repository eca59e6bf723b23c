//! Tells files apart, by how they begin and how they are named.

use crate::decode;

/// Bytes that are looked at.
const HEAD: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Also a workbook or a word processor's document.
    Zip,
    Mailbox,
    Mail,
    Html,
    Csv,
    Text,
    /// Such as a picture or a PDF.
    Binary,
}

impl Kind {
    pub fn of(path: &str, bytes: &[u8]) -> Self {
        let ending = path.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default();
        let head = decode(&bytes[..bytes.len().min(HEAD)]);
        let start = head.trim_start().to_ascii_lowercase();
        match ending.as_str() {
            _ if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") => Self::Zip,
            _ if head.contains('\0') || head.starts_with("%PDF") => Self::Binary,
            "csv" | "tsv" => Self::Csv,
            "html" | "htm" => Self::Html,
            _ if is_mailbox(&head) => Self::Mailbox,
            "eml" | "mbox" => Self::Mail,
            _ if is_one_mail(&start, bytes) => Self::Mail,
            _ if start.starts_with("<!doctype html") || start.starts_with("<html") => Self::Html,
            _ => Self::Text,
        }
    }
}

/// Whether it begins with a line `From SENDER DATE`, and then a mail's header.
fn is_mailbox(head: &str) -> bool {
    let mut lines = head.trim_start().lines();
    let is_field = |name: &str| name.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'-');
    lines.next().is_some_and(|line| line.starts_with("From ") && !line.contains("://"))
        && lines.next().and_then(|line| line.split_once(':')).is_some_and(|(name, _)| is_field(name))
}

/// Whether it is the source of a mail under another name. Several in a row are only text.
fn is_one_mail(start: &str, bytes: &[u8]) -> bool {
    let mut header = start.lines().take_while(|line| !line.is_empty());
    header.any(|line| line.starts_with("mime-version:"))
        && bytes.split(|&byte| byte == b'\n').filter(|line| line.starts_with(b"From:")).count() == 1
}
