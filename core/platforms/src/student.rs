//! Gathers the links from all that one student sent. Nothing in it can stop the reading of the others.

use regroup_course::submission::{Link, Submission};

use crate::archive::{self, Allowance, Member};
use crate::kind::Kind;
use crate::mail::{self, Mail};
use crate::{decode, html, limits, links, naming};

pub struct Student {
    pub submission: Submission,
    pub allowance: Allowance,
}

impl Student {
    pub fn new(submission: Submission) -> Self {
        Self { submission, allowance: Allowance::of_student() }
    }

    pub fn add_member(&mut self, Member { path, bytes, .. }: &Member, depth: u32) {
        match bytes {
            Ok(bytes) => self.add_file(path, bytes, depth),
            Err(why) => self.note_unread(format!("{} {why}.", naming::file_name(path))),
        }
    }

    /// `depth` counts the archives and mails around the file.
    pub fn add_file(&mut self, path: &str, bytes: &[u8], depth: u32) {
        let name = naming::file_name(path);
        if bytes.len() as u64 > limits::STUDENT_SIZE {
            return self.note_unread(format!("{name} {}.", archive::too_large_for_student()));
        }
        match Kind::of(path, bytes) {
            Kind::Zip => match archive::unpack(bytes, depth, &mut self.allowance) {
                Ok(members) => match archive::document(&members) {
                    Some(markup) => self.add_foreign(name, &html::read(&markup).text),
                    None => members.iter().for_each(|member| self.add_member(member, depth + 1)),
                },
                Err(trouble) => self.note_unread(trouble.sentence(name)),
            },
            Kind::Mail | Kind::Mailbox if depth < limits::DEPTH => {
                mail::read(bytes).into_iter().for_each(|mail| self.add_mail(&mail, depth + 1));
            }
            Kind::Html => self.add_text(&html::read(&decode(bytes)).text),
            // A PDF may have a link's address among its bytes.
            Kind::Binary if bytes.windows(3).any(|three| three == b"#v1") => {
                self.add_foreign(name, &decode(bytes))
            }
            Kind::Binary => self.add_foreign(name, ""),
            _ => self.add_text(&decode(bytes)),
        }
    }

    pub fn add_mail(&mut self, mail: &Mail, depth: u32) {
        mail.texts.iter().for_each(|text| self.add_text(text));
        mail.attachments.iter().for_each(|(name, bytes)| self.add_file(name, bytes, depth));
    }

    pub fn add_text(&mut self, text: &str) {
        links::find(text, limits::STUDENT_LINKS).into_iter().for_each(|found| self.add_link(found.link));
    }

    /// What looks like a damaged link in such a file is more likely chance.
    fn add_foreign(&mut self, name: &str, text: &str) {
        let mut found = links::find(text, limits::STUDENT_LINKS);
        found.retain(|found| links::is_whole(&found.link));
        if found.is_empty() {
            self.note_unread(format!(
                "{name} is not plain text, and no link was found in it. Open it and look."
            ));
        }
        found.into_iter().for_each(|found| self.add_link(found.link));
    }

    fn add_link(&mut self, link: Link) {
        let links = &mut self.submission.links;
        if let Some(same) = links.iter_mut().find(|own| own.text == link.text) {
            same.is_quoted &= link.is_quoted;
        } else if links.len() < limits::STUDENT_LINKS {
            links.push(link);
        }
    }

    fn note_unread(&mut self, sentence: String) {
        const MOST_SENTENCES: usize = 3;
        if self.submission.unread.len() < MOST_SENTENCES {
            self.submission.unread.push(sentence);
        }
    }
}
