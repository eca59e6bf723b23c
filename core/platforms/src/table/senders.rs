//! A submission for each row of a table, with who sent it and when.

use mail_parser::DateTime;
use regroup_course::submission::Submission;

use super::headings::{self, FIRST_NAME, ID, LAST_NAME, TIME};
use super::{Table, participant};
use crate::links;
use crate::row::Row;
use crate::student::Student;

pub fn submissions(table: &Table) -> impl Iterator<Item = Submission> {
    let columns = Columns::of(table);
    // Without a header, what stands alone above the rows is a title.
    let is_wide = table.first == 0 && table.body().any(|(_, row)| row.filled() > 1);
    let rows = table.body().skip_while(move |(_, row)| is_wide && row.cells.len() == 1 && !row.has_work());
    rows.map(move |(_, row)| columns.submission(row))
}

pub fn is_mail_address(cell: &str) -> bool {
    let is_plain = !cell.contains(|letter: char| letter.is_whitespace() || "/:<>,;".contains(letter));
    is_plain && cell.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

struct Columns {
    participant: Option<usize>,
    id: Option<usize>,
    /// Where the student's own address may be.
    mail: Vec<usize>,
    first_and_last_name: Option<[usize; 2]>,
    names: Vec<usize>,
    group: Option<usize>,
    /// What is in it was written by the teacher.
    feedback: Option<usize>,
}

impl Columns {
    fn of(table: &Table) -> Self {
        let all = |is_it: fn(&str) -> bool| {
            Vec::from_iter((0..table.headings.len()).filter(|&column| is_it(&table.headings[column])))
        };
        let one_of = |names: &[&str]| table.column(|heading| names.contains(&heading));
        let (participant, mut mail) = (table.participants(), all(headings::is_mail));
        if mail.is_empty() {
            let (others, rows) = (all(headings::is_of_another), table.body());
            let width = rows.map(|(_, row)| row.cells.len()).max().unwrap_or(0);
            mail.extend((0..width).filter(|column| !others.contains(column)));
        }
        // In any language, Microsoft Forms has two times after the answer's number.
        let is_time =
            |cell: &str| cell.starts_with(|letter: char| letter.is_ascii_digit()) && cell.contains(':');
        let has_times =
            table.body().next().is_some_and(|(_, row)| is_time(row.cell(1)) && is_time(row.cell(2)));
        let is_form = one_of(&TIME).is_some() || has_times;
        Self {
            participant,
            id: one_of(&ID).filter(|_| !is_form),
            mail,
            first_and_last_name: one_of(&FIRST_NAME).zip(one_of(&LAST_NAME)).map(Into::into),
            names: all(headings::is_name),
            group: table.column(headings::is_group).filter(|_| participant.is_some()),
            feedback: all(headings::is_feedback).pop().filter(|_| participant.is_some()),
        }
    }

    fn submission(&self, row: &Row) -> Submission {
        let cells =
            || (0..row.cells.len()).filter(|&own| Some(own) != self.feedback).map(|own| row.cell(own));
        let is_words = |cell: &&str| {
            cell.starts_with(char::is_alphabetic) && !cell.contains("://") && links::find(cell, 1).is_empty()
        };
        let id = self.id(row);
        // Where nothing else tells who it is, a list begins with the name.
        let first = Some(row.cell(0)).filter(|cell| id.is_none() && self.names.is_empty() && is_words(cell));
        let mut student = Student::new(Submission {
            line: Some(row.line),
            id: id.unwrap_or_default(),
            name: self.name(row).or(first.map(str::to_owned)).unwrap_or_default(),
            beside: cells().find(is_words).filter(|_| self.names.is_empty()).unwrap_or_default().to_owned(),
            group: self.group.map_or("", |column| row.cell(column)).to_owned(),
            sent: cells().filter_map(time).max(),
            ..Submission::default()
        });
        cells().for_each(|cell| student.add_text(cell));
        student.submission.links.reverse();
        student.submission
    }

    fn id(&self, row: &Row) -> Option<String> {
        let number =
            self.participant.and_then(|column| participant(row.cell(column))).map(|(_, number)| number);
        let id = number.or(self.id.map(|column| row.cell(column)).filter(|id| !id.is_empty()));
        let mail = || self.mail.iter().map(|&column| row.cell(column)).find(|cell| is_mail_address(cell));
        id.or_else(mail).map(str::to_lowercase)
    }

    fn name(&self, row: &Row) -> Option<String> {
        if let Some(parts) = self.first_and_last_name {
            return Some(parts.map(|column| row.cell(column)).join(" ").trim().to_owned());
        }
        let mut names = self.names.iter().map(|&column| row.cell(column));
        let is_name = |name: &&str| {
            !name.is_empty() && !name.eq_ignore_ascii_case("anonymous") && !name.contains("://")
        };
        names.find(is_name).map(str::to_owned)
    }
}

/// Only a date that begins with its year, since `01/02/2026` can be read in two ways.
fn time(cell: &str) -> Option<u32> {
    let mut numbers = cell.split(|letter: char| !letter.is_ascii_digit());
    let year = numbers.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let mut next = || numbers.find(|number| !number.is_empty())?.parse::<u8>().ok();
    let (month, day, hour, minute, second) = (next()?, next()?, next()?, next()?, next().unwrap_or(0));
    let letters = cell.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let hour = match letters.as_str() {
        "" | "t" | "tz" | "gmt" | "utc" => hour,
        half if half.starts_with("pm") => hour % 12 + 12,
        half if half.starts_with("am") => hour % 12,
        // It may be another language's word for the afternoon.
        _ => return None,
    };
    let time =
        DateTime { year, month, day, hour, minute, second, tz_before_gmt: false, tz_hour: 0, tz_minute: 0 };
    time.is_valid().then(|| time.to_timestamp().try_into().ok())?
}
