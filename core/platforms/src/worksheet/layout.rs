//! Where a platform's worksheet has its students, their marks and their feedback.

use regroup_course::submission::words_of;
use regroup_engine::problem::{Problems, quoted};

use crate::naming;
use crate::row::Row;
use crate::table::{self, Table};

pub struct Layout {
    /// The place of each student's row, with the platform's number for them.
    pub students: Vec<(usize, String)>,
    pub name: Option<usize>,
    pub group: Option<usize>,
    pub grade: usize,
    /// None if the sheet does not say, and then marks are not scaled.
    pub maximum: Option<f64>,
    pub feedback: Option<usize>,
}

impl Layout {
    /// A gradebook without assignments gains a column, for which Canvas then offers to make one.
    pub fn of(table: &mut Table, title: &str, column: Option<&str>) -> Result<Self, Problems> {
        match table.participants() {
            Some(_) if column.is_some() => {
                Err(Problems::one("A Moodle worksheet has only one column for marks."))
            }
            Some(participants) => moodle(table, participants),
            None if table.is_canvas_gradebook() => canvas(table, title, column),
            None => Err(Problems::one(
                "This is neither a Moodle grading worksheet, which has the columns Identifier and Grade, nor a \
                 Canvas gradebook, which has Student, ID and Section.",
            )),
        }
    }
}

fn moodle(table: &Table, participants: usize) -> Result<Layout, Problems> {
    let maximum_in = |column: usize| {
        let mut numbers = table.body().map(|(_, row)| number(row.cell(column)));
        numbers.next()?.filter(|&first| first > 0.0 && numbers.all(|own| own == Some(first)))
    };
    let (grade, maximum) = match table.column(|heading| heading == "grade") {
        Some(grade) => (Some(grade), table.column(|heading| heading == "maximum grade")),
        // In other languages: the maximum is the same number in every row, and follows the grade.
        None => {
            let maximum =
                (participants + 2..table.headings.len()).rfind(|&column| maximum_in(column).is_some());
            (maximum.map(|column| column - 1), maximum)
        }
    };
    let is_mark = |cell: &str| cell.is_empty() || number(cell).is_some();
    let grade = grade.filter(|&grade| table.body().all(|(_, row)| is_mark(row.cell(grade))));
    let (Some(grade), Some(maximum)) = (grade, maximum.and_then(maximum_in)) else {
        return Err(Problems::one(
            "This Moodle worksheet needs a column Grade of numbers, and one number under Maximum grade. An \
             assignment that is graded on a scale of words cannot be filled in.",
        ));
    };
    let student = |(place, row): (usize, &Row)| {
        table::participant(row.cell(participants)).map(|(_, number)| (place, number.to_owned()))
    };
    Ok(Layout {
        students: table.body().filter_map(student).collect(),
        name: table.column(table::is_name),
        group: table.column(table::is_group),
        grade,
        maximum: Some(maximum),
        feedback: table.headings.iter().rposition(|heading| table::is_feedback(heading)),
    })
}

fn canvas(table: &mut Table, title: &str, column: Option<&str>) -> Result<Layout, Problems> {
    let grade = match assignment(table, title, column)? {
        Some(grade) => grade,
        None => add_column(table, title),
    };
    let (name, id) = (table.column(|heading| heading == "student"), table.column(|heading| heading == "id"));
    let id_of = |row: &Row| id.map_or("", |id| row.cell(id)).to_owned();
    // The rows without an id hold the points possible and the posting policy.
    let about = table.body().filter(|(_, row)| id_of(row).is_empty());
    let maximum = about.filter_map(|(_, row)| number(row.cell(grade))).next();
    if maximum == Some(0.0) {
        return Err(Problems::one("This assignment has 0 points possible. Give it points in Canvas first."));
    }
    let students = table.body().map(|(place, row)| (place, id_of(row))).filter(|(_, id)| !id.is_empty());
    Ok(Layout { students: students.collect(), name, group: None, grade, maximum, feedback: None })
}

/// Each column whose heading is `Title (123)`.
pub fn assignments(table: &Table) -> Vec<(usize, &str)> {
    let header = table.first.checked_sub(1).filter(|_| table.is_canvas_gradebook());
    let cells = header.iter().flat_map(|&header| table.rows[header].cells.iter().map(|cell| cell.trim()));
    cells.enumerate().filter(|(_, heading)| title_and_number(heading).is_some()).collect()
}

fn title_and_number(heading: &str) -> Option<(&str, &str)> {
    heading.strip_suffix(')')?.rsplit_once('(').filter(|(_, number)| naming::is_number(number))
}

/// The one that is asked for, or else the one with the lesson's title, or else the only one.
fn assignment(table: &Table, title: &str, column: Option<&str>) -> Result<Option<usize>, Problems> {
    let (all, wanted) = (assignments(table), words_of(column.unwrap_or(title)));
    let only = |is_it: &dyn Fn(&str) -> bool| {
        let mut found = all.iter().filter(|(_, heading)| is_it(heading));
        found.next().filter(|_| found.next().is_none()).map(|(column, _)| *column)
    };
    let is_named = |heading: &str| {
        let (title, number) = title_and_number(heading).unwrap_or_default();
        [heading, title, number].iter().any(|own| words_of(own) == wanted)
    };
    let contains_it = |heading: &str| words_of(heading).windows(wanted.len().max(1)).any(|own| own == wanted);
    let unnumbered = || table.column(|heading| heading == wanted.join(" ")).filter(|&column| column > 2);
    let found = only(&is_named).or_else(unnumbered).or_else(|| only(&contains_it));
    let found = found.or_else(|| only(&|_| column.is_none()));
    if found.is_some() || (all.is_empty() && column.is_none()) {
        return Ok(found);
    }
    let headings = Vec::from_iter(all.iter().map(|(_, heading)| quoted(heading))).join(", ");
    let wanted = quoted(column.unwrap_or(title));
    Err(Problems::one(format!(
        "No single assignment is called {wanted}. Say which column to fill in: {headings}."
    )))
}

fn add_column(table: &mut Table, title: &str) -> usize {
    let (column, header) = (table.headings.len(), table.first - 1);
    table.headings.push(String::new());
    table.rows[header..]
        .iter_mut()
        .for_each(|row| row.cells.resize(row.cells.len().max(column + 1), String::new()));
    table.rows[header].cells[column] = title.to_owned();
    column
}

/// `7.5` or `7,5`. Both platforms write decimals, so of two separators the first divides the thousands.
pub fn number(cell: &str) -> Option<f64> {
    let (whole, decimals) = cell.rsplit_once(['.', ',']).unwrap_or((cell, "0"));
    let whole = whole.replace(['.', ',', ' ', '\u{a0}', '\u{202f}'], "");
    (naming::is_number(&whole) && naming::is_number(decimals))
        .then(|| format!("{whole}.{decimals}").parse().ok())?
}
