//! Mails, each with its sender, its texts and its attachments.

use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Message, MessageParser, MimeHeaders, PartType};
use regroup_course::submission::Submission;

use crate::html;

pub struct Mail {
    /// Who sent it and when, as yet without links.
    pub envelope: Submission,
    /// Whether it has other mails attached, as when a colleague forwards a class's.
    pub forwards: bool,
    pub texts: Vec<String>,
    pub attachments: Vec<(String, Vec<u8>)>,
}

/// The source of each mail in an mbox file, with the line at which it begins.
pub fn in_mailbox(bytes: &[u8]) -> impl Iterator<Item = (u32, Vec<u8>)> {
    let starts = (1..).zip(bytes.split(|&byte| byte == b'\n')).filter(|(_, line)| line.starts_with(b"From "));
    let sources = MessageIterator::new(without_mark(bytes)).flatten().map(|mail| mail.unwrap_contents());
    let first = (without_mark(bytes).len() < bytes.len()).then_some(1);
    first.into_iter().chain(starts.map(|(line, _)| line)).zip(sources)
}

/// A mail, and then any that are attached to it.
pub fn read(source: &[u8]) -> Vec<Mail> {
    let mut waiting = Vec::from_iter(MessageParser::default().parse(without_mark(source).trim_ascii_start()));
    let mut mails = Vec::new();
    while let Some(message) = waiting.pop() {
        let texts = Vec::from_iter(message.subject().map(str::to_owned));
        let mut mail = Mail { envelope: envelope(&message), forwards: false, texts, attachments: Vec::new() };
        let mut attached = Vec::new();
        for part in message.parts {
            let name = part.attachment_name().unwrap_or("An attachment").to_owned();
            match part.body {
                PartType::Text(text) => mail.texts.push(text.into_owned()),
                PartType::Html(text) => mail.texts.push(html::read(&text).text),
                PartType::Binary(bytes) | PartType::InlineBinary(bytes) => {
                    mail.attachments.push((name, bytes.into_owned()));
                }
                PartType::Message(inner) => attached.push(inner),
                PartType::Multipart(_) => {}
            }
        }
        mail.forwards = !attached.is_empty();
        waiting.extend(attached.into_iter().rev());
        mails.push(mail);
    }
    mails
}

fn envelope(message: &Message) -> Submission {
    let sender = message.from().and_then(|from| from.first());
    Submission {
        id: sender.and_then(|sender| sender.address()).unwrap_or_default().to_lowercase(),
        name: sender.and_then(|sender| sender.name()).unwrap_or_default().to_owned(),
        sent: message
            .date()
            .filter(|date| date.is_valid())
            .and_then(|date| date.to_timestamp().try_into().ok()),
        ..Submission::default()
    }
}

/// An editor may have put a byte order mark before the first line.
fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}
