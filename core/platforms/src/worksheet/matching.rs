//! Finds the row of the worksheet that each mark belongs in.

use std::collections::BTreeMap;

use regroup_course::submission::{Award, names_agree, words_of};

use super::layout::Layout;
use crate::table::{Table, is_mail_address, participant};

/// What a mark and a row have in common, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Clue {
    /// Moodle names a group's folder by the group's number, which may also be some student's.
    Group,
    Number,
    Mail,
    /// Only for a submission that has no id, since anyone can type any name.
    Name,
}

type Index = BTreeMap<(Clue, String), Vec<usize>>;

/// Each row's place with its mark, and a warning for each mark that has no row or is placed by its name.
pub fn rows_for<'a>(
    awards: &'a [Award],
    table: &Table,
    layout: &Layout,
) -> (Vec<(usize, &'a Award)>, Vec<String>) {
    let index = index(table, layout);
    let mut found: Vec<_> = awards.iter().map(|award| (look_up(award, &index), award)).collect();
    found.sort_by_key(|(rows, _)| rows.map(|(clue, _)| clue));

    let (mut claimed, mut warnings, mut by_name) = (BTreeMap::new(), Vec::new(), Vec::new());
    for &(rows, award) in &found {
        let is_rival = |(other, _): &&(_, _)| *other == rows;
        let why_not = match rows {
            None => "the worksheet has no row for them",
            Some((Clue::Number, [row])) if layout.group.is_some() && !is_of(award, *row, table, layout) => {
                "that number is another student's, and no group has this name"
            }
            Some((clue, [_, _, ..])) if clue != Clue::Group => "several rows fit them",
            Some(_) if found.iter().filter(is_rival).count() > 1 => "another submission fits the same row",
            Some((_, rows)) if rows.iter().any(|row| claimed.contains_key(row)) => {
                "their row has the mark of another submission"
            }
            Some((clue, rows)) => {
                claimed.extend(rows.iter().map(|&row| (row, award)));
                by_name.extend((clue == Clue::Name).then_some(award.name.as_str()));
                let row = rows[0];
                if let (Clue::Number, Some(name)) = (clue, layout.name)
                    && !is_of(award, row, table, layout)
                {
                    let (Award { name: own, id, .. }, other) = (award, table.rows[row].cell(name));
                    warnings.push(format!(
                        "Check this one: the mark of {own} went to {other}, by the number {id}."
                    ));
                }
                continue;
            }
        };
        let id = if award.id.is_empty() { String::new() } else { format!(" ({})", award.id) };
        warnings.push(format!(
            "Not filled in: {}{id}, with {} of {}: {why_not}.",
            award.name, award.mark, award.out_of
        ));
    }
    if !by_name.is_empty() {
        warnings.push(format!(
            "These came without an id, and were placed by their names: {}.",
            by_name.join("; ")
        ));
    }
    (claimed.into_iter().collect(), warnings)
}

fn index(table: &Table, layout: &Layout) -> Index {
    let mut index = Index::new();
    for (place, number) in &layout.students {
        let row = &table.rows[*place];
        let mut clues = vec![(Clue::Number, number.clone())];
        clues.extend(layout.group.map(|column| (Clue::Group, words_of(row.cell(column)).concat())));
        clues.extend(layout.name.map(|column| (Clue::Name, in_any_order(row.cell(column)))));
        // What follows the grade may have been typed by the student.
        let cells = (0..layout.grade).map(|column| row.cell(column));
        clues
            .extend(cells.filter(|cell| is_mail_address(cell)).map(|cell| (Clue::Mail, cell.to_lowercase())));
        for clue in clues.into_iter().filter(|(_, text)| !text.is_empty()) {
            let rows = index.entry(clue).or_default();
            rows.push(*place);
            rows.dedup();
        }
    }
    index
}

fn look_up<'a>(Award { id, name, .. }: &Award, index: &'a Index) -> Option<(Clue, &'a [usize])> {
    let group = (Clue::Group, words_of(name).concat());
    let clues = match id {
        id if is_mail_address(id) => vec![(Clue::Mail, id.clone())],
        id if id.is_empty() => vec![(Clue::Name, in_any_order(name)), group],
        id => vec![group, (Clue::Number, id.clone())],
    };
    clues.into_iter().find_map(|clue| Some((clue.0, index.get(&clue)?.as_slice())))
}

/// Whether the mark's name fits the row's. In blind marking both are `Participant`.
fn is_of(award: &Award, row: usize, table: &Table, layout: &Layout) -> bool {
    let cells = layout.name.into_iter().chain([0]).map(|column| table.rows[row].cell(column));
    cells
        .map(|cell| participant(cell).map_or(cell, |(word, _)| word))
        .any(|own| names_agree(own, &award.name))
}

/// Canvas writes `Lovelace, Ada`.
fn in_any_order(name: &str) -> String {
    let mut words = words_of(name);
    words.sort();
    words.join(" ")
}
