//! Divides the files that a teacher gives into submissions.

use std::collections::{BTreeMap, BTreeSet};

use regroup_course::limits::check_submissions;
use regroup_course::submission::Submission;
use regroup_engine::problem::Problems;

use crate::archive::{self, Allowance, Member, Trouble};
use crate::kind::Kind;
use crate::limits::{self, MEGABYTE};
use crate::links::{self, Found};
use crate::naming::{self, Owner};
use crate::row::Row;
use crate::student::Student;
use crate::table::{self, Table};
use crate::{decode, html, loose, mail, workbook};

const OLD_PATH: &str = "The archive does not give this name in UTF-8, so letters of it may be wrong.";

pub struct File {
    /// With `/` between folders. Empty for a paste.
    pub path: String,
    pub bytes: Vec<u8>,
}

/// A submission for each student's folder, file, row or mail, and in loose text for each link. It fails only if the
/// class as a whole is past a limit: whatever is wrong with one student's work is told in their submission.
pub fn read(files: Vec<File>) -> Result<Vec<Submission>, Problems> {
    if files.iter().map(|file| file.bytes.len() as u64).sum::<u64>() > limits::SIZE {
        return Err(limits::too_large());
    }
    let files = files.into_iter().filter(|file| !naming::is_clutter(&file.path));
    let members = files.map(|File { path, bytes }| Member { path, has_old_path: false, bytes: Ok(bytes) });
    let mut class = Class::new();
    class.add_members("", &Vec::from_iter(members), 0)?;
    match class.refused {
        Some(problems) if !class.submissions.iter().any(has_link) => Err(problems),
        _ => Ok(class.submissions),
    }
}

struct Class {
    submissions: Vec<Submission>,
    allowance: Allowance,
    /// The first file in an archive that was past a limit.
    refused: Option<Problems>,
}

impl Class {
    fn new() -> Self {
        Self { submissions: Vec::new(), allowance: Allowance::of_class(), refused: None }
    }

    /// `archive` is the path of the one that they are in, with a `/`, and `depth` counts those around them.
    fn add_members(&mut self, archive: &str, members: &[Member], depth: u32) -> Result<(), Problems> {
        for (owner, members) in by_sender(members, depth > 0) {
            match owner.filter(|owner| depth > 0 || !owner.may_be_chance || !self.is_of_several(&members)) {
                Some(owner) => self.add_student(archive, owner, &members, depth)?,
                None => self.add_folder(archive, &members, depth)?,
            }
        }
        Ok(())
    }

    /// Whether the files, read as a class's, have links from more than one sender.
    fn is_of_several(&mut self, members: &[&Member]) -> bool {
        let first = self.submissions.len();
        let is_read = self.add_folder("", members, 0).is_ok();
        let added = self.submissions.split_off(first);
        is_read
            && members.len() == 1
            && added.iter().filter(|own| has_link(own) || !own.id.is_empty()).count() > 1
    }

    fn add_student(
        &mut self,
        archive: &str,
        owner: Owner,
        members: &[&Member],
        depth: u32,
    ) -> Result<(), Problems> {
        let Owner { id, name, stem, .. } = owner;
        let is_doubtful = !name.is_ascii() && members.iter().any(|member| member.has_old_path);
        let notes = Vec::from_iter(is_doubtful.then(|| OLD_PATH.to_owned()));
        let file = format!("{archive}{stem}");
        let mut student = Student::new(Submission { file, id, name, notes, ..Submission::default() });
        members.iter().for_each(|member| student.add_member(member, depth));
        // A correction follows what it corrects.
        student.submission.links.reverse();
        self.admit(student)
    }

    /// Files that no platform has named. A folder in which just one has a link is taken for a student's.
    fn add_folder(&mut self, archive: &str, members: &[&Member], depth: u32) -> Result<(), Problems> {
        let first = self.submissions.len();
        for Member { path, bytes, .. } in members {
            let file = format!("{archive}{path}");
            match bytes {
                Ok(bytes) => self.add_file_apart(&file, bytes, depth)?,
                Err(why) => self.add_unread(&file, &Trouble::Damaged(why.clone()))?,
            }
        }
        let added = &self.submissions[first..];
        let is_nameless = added.iter().all(|own| own.id.is_empty() && own.name.is_empty());
        let linked = Vec::from_iter(added.iter().filter(|own| has_link(own)));
        if members.len() > 1 && is_nameless && linked.len() <= 1 {
            let mut merged = linked.first().copied().or(added.first()).cloned().unwrap_or_default();
            let others =
                added.iter().filter(|own| own.file != merged.file).map(|own| naming::file_name(&own.file));
            let others = Vec::from_iter(others).join(", ");
            merged.notes.push(format!(
                "Its folder is taken as one student's. It also holds, with no link: {others}."
            ));
            merged.unread = added.iter().flat_map(|own| own.unread.clone()).collect();
            self.submissions.splice(first.., [merged]);
        }
        Ok(())
    }

    /// A file in an archive may be one student's, so if it is past a limit, that is told in its row.
    fn add_file_apart(&mut self, file: &str, bytes: &[u8], depth: u32) -> Result<(), Problems> {
        let first = self.submissions.len();
        match self.add_file(file, bytes, depth) {
            Err(problems) if depth > 0 && !self.allowance.is_overdrawn => {
                self.submissions.truncate(first);
                let unread = vec![problems.to_string()];
                self.refused.get_or_insert(problems);
                self.add_all(file, [Submission { unread, ..whole(file) }])
            }
            result => result,
        }
    }

    /// Each file gives at least one submission, unless it is a table without rows or an empty paste.
    fn add_file(&mut self, file: &str, bytes: &[u8], depth: u32) -> Result<(), Problems> {
        match Kind::of(file, bytes) {
            Kind::Zip => self.add_zip(file, bytes, depth),
            Kind::Mailbox => mail::in_mailbox(bytes)
                .try_for_each(|(line, source)| self.add_mail(file, Some(line), &source, depth)),
            Kind::Mail => self.add_mail(file, None, bytes, depth),
            Kind::Binary => {
                let mut student = Student::new(whole(file));
                student.add_file(file, bytes, depth);
                self.admit(student)
            }
            Kind::Html => self.add_page(file, &checked_text(file, bytes)?),
            kind @ (Kind::Csv | Kind::Text) => {
                let text = checked_text(file, bytes)?;
                let (table, _) = Table::of_csv(&text);
                let is_table = kind == Kind::Csv || table.headings.len() > 1;
                self.add_text(file, &text, is_table.then_some(table))
            }
        }
    }

    fn add_zip(&mut self, file: &str, bytes: &[u8], depth: u32) -> Result<(), Problems> {
        let members = match archive::unpack(bytes, depth, &mut self.allowance) {
            Ok(members) => members,
            Err(trouble) => return self.add_unread(file, &trouble),
        };
        if archive::is_workbook(&members) {
            let broken = members.iter().find_map(|member| member.bytes.as_ref().err());
            return match broken
                .map_or_else(|| workbook::sheets(bytes), |why| Err(Trouble::Damaged(why.clone())))
            {
                Ok(sheets) => self.add_sheets(file, sheets),
                Err(trouble) => self.add_unread(file, &trouble),
            };
        }
        match archive::document(&members) {
            Some(markup) => self.add_page(file, &checked_text(file, markup.as_bytes())?),
            None if members.is_empty() => self.add_unread(file, &Trouble::Damaged("is empty".to_owned())),
            None => self.add_members(&format!("{file}/"), &members, depth + 1),
        }
    }

    /// The sheets that have links, or else the first.
    fn add_sheets(&mut self, file: &str, mut sheets: Vec<Vec<Row>>) -> Result<(), Problems> {
        let has_work = |rows: &Vec<Row>| rows.iter().any(Row::has_work);
        if sheets.iter().any(has_work) {
            sheets.retain(has_work)
        } else {
            sheets.truncate(1)
        }
        sheets.into_iter().try_for_each(|rows| self.add_all(file, table::submissions(&Table::new(rows))))
    }

    fn add_mail(&mut self, file: &str, line: Option<u32>, source: &[u8], depth: u32) -> Result<(), Problems> {
        let mails = mail::read(source);
        if mails.iter().all(|mail| mail.envelope.id.is_empty()) && source.len() as u64 <= limits::TEXT {
            // With no sender it may be no mail at all, and then its first lines are no header either.
            let text = decode(source);
            if mails.is_empty() || !links::find(&text, 1).is_empty() {
                return self.add_text(file, &text, None);
            }
        }
        let read = |mail: &mail::Mail| {
            let mut student =
                Student::new(Submission { file: file.to_owned(), line, ..mail.envelope.clone() });
            student.add_mail(mail, depth);
            student
        };
        // The attached mails come after the one that forwards them, which then needs no row of its own.
        let (first, mut has_work) = (self.submissions.len(), false);
        for mail in mails.iter().rev() {
            let student = read(mail);
            let is_cover = mail.forwards && has_work && !has_link(&student.submission);
            has_work |= student.submission.links.iter().any(links::is_hand_in);
            if !is_cover {
                self.admit(student)?;
            }
        }
        self.submissions[first..].reverse();
        Ok(())
    }

    fn add_page(&mut self, file: &str, markup: &str) -> Result<(), Problems> {
        let (html::Page { text, rows }, first) = (html::read(markup), self.submissions.len());
        self.add_text(file, &text, Some(Table::new(rows)).filter(|table| table.headings.len() > 1))?;
        // The lines of the text are not those of the file.
        self.submissions[first..].iter_mut().for_each(|own| own.line = None);
        Ok(())
    }

    /// By its table's rows, with any hand-ins outside them. Links that are broken over lines make it loose text.
    fn add_text(&mut self, file: &str, text: &str, table: Option<Table>) -> Result<(), Problems> {
        let mut found = loose::find(named(file), text)?;
        if let Some(table) = table {
            if table.is_canvas_gradebook() && found.is_empty() {
                let advice = "Give the zip of submissions here, and then fill in the gradebook.";
                return Err(Problems::one(format!(
                    "{} is a Canvas gradebook, which holds no work. {advice}",
                    named(file)
                )));
            }
            check_submissions(table.body().count())?;
            let rows: Vec<_> = table::submissions(&table).collect();
            let in_rows: BTreeSet<_> =
                rows.iter().flat_map(|row| &row.links).map(|link| &link.text).collect();
            let is_outside = |own: &Found| links::is_hand_in(&own.link) && !in_rows.contains(&own.link.text);
            let has_work = table.first > 0 && rows.iter().flat_map(|row| &row.links).any(links::is_hand_in);
            if table.participants().is_some() {
                return self.add_all(file, rows);
            } else if has_work || !found.iter().any(is_outside) {
                found.retain(is_outside);
                return self.add_all(file, rows.into_iter().chain(loose::submissions(found)));
            }
        }
        match loose::submissions(found) {
            none if none.is_empty() && !file.is_empty() => self.add_all(file, [whole(file)]),
            all => self.add_all(file, all),
        }
    }

    fn add_unread(&mut self, file: &str, trouble: &Trouble) -> Result<(), Problems> {
        match trouble {
            Trouble::PastLimit(_) => Err(Problems::one(trouble.sentence(file))),
            Trouble::Damaged(_) => {
                let unread = vec![trouble.sentence(naming::file_name(file))];
                self.add_all(file, [Submission { unread, ..whole(file) }])
            }
        }
    }

    fn admit(&mut self, Student { submission, allowance }: Student) -> Result<(), Problems> {
        self.allowance
            .include(&allowance)
            .map_err(|trouble| Problems::one(trouble.sentence("The class's work")))?;
        self.add_all(&submission.file.clone(), [submission])
    }

    fn add_all(
        &mut self,
        file: &str,
        submissions: impl IntoIterator<Item = Submission>,
    ) -> Result<(), Problems> {
        for submission in submissions {
            self.submissions.push(Submission { file: file.to_owned(), ..submission });
            check_submissions(self.submissions.len())?;
        }
        Ok(())
    }
}

/// The files of each student whom a platform has named, and in an archive those of each other folder. The order
/// is that of their first files.
fn by_sender(members: &[Member], is_archive: bool) -> Vec<(Option<Owner>, Vec<&Member>)> {
    let folder = |member: &Member| member.path.rsplit_once('/').map(|(folder, _)| folder.to_owned());
    // One folder around everything is the class's.
    let has_folders = is_archive && members.iter().any(|member| folder(member) != folder(&members[0]));
    let (mut groups, mut places) = (Vec::new(), BTreeMap::new());
    for member in members {
        let owner = naming::owner(&member.path);
        let key = owner.as_ref().map(|owner| owner.stem.clone()).or(folder(member).filter(|_| has_folders));
        let place = key.map_or(groups.len(), |key| *places.entry(key).or_insert(groups.len()));
        if place == groups.len() {
            groups.push((owner, Vec::new()));
        }
        groups[place].1.push(member);
    }
    groups
}

fn has_link(submission: &Submission) -> bool {
    !submission.links.is_empty()
}

fn whole(file: &str) -> Submission {
    Submission { file: file.to_owned(), ..Submission::default() }
}

fn named(file: &str) -> &str {
    if file.is_empty() { "This text" } else { file }
}

fn checked_text(file: &str, bytes: &[u8]) -> Result<String, Problems> {
    if bytes.len() as u64 > limits::TEXT {
        let limit = limits::TEXT / MEGABYTE;
        return Err(Problems::one(format!(
            "{} is larger than the limit of {limit} MB for a text.",
            named(file)
        )));
    }
    Ok(decode(bytes).into_owned())
}
