//! Role changes with one cause, told in one sentence.

use super::cause;
use crate::event::{Cause, EventKind};
use crate::sentence::{Sentence, list, name, say, term};

/// What one party gains and loses toward another.
#[derive(PartialEq)]
struct Shift<'a> {
    who: &'a str,
    toward: &'a str,
    lost: Vec<&'a str>,
    gained: Vec<&'a str>,
}

/// How many pairs a sentence names.
const NAMED: usize = 3;

/// The cause, if it is a change of role.
pub fn cause_of(what: &EventKind) -> Option<&Cause> {
    let (EventKind::RoleGained { cause, .. } | EventKind::RoleLost { cause, .. }) = what else { return None };
    Some(cause)
}

pub fn sentence<'a>(changes: impl IntoIterator<Item = &'a EventKind>, why: &Cause) -> Sentence {
    let shifts = shifts(changes);
    let mut clauses = Vec::new();
    for (place, shift) in shifts.iter().enumerate() {
        match shifts.iter().position(|other| shift.mirrors(other)) {
            Some(mirror) if mirror < place => {}
            Some(mirror) if mirror > place => clauses.push(say![
                list([name(shift.who), name(shift.toward)]),
                shift.verbs(" lose ", " gain "),
                " toward each other"
            ]),
            _ => clauses.push(say![
                name(shift.who),
                shift.verbs(" loses ", " gains "),
                " toward ",
                name(shift.toward)
            ]),
        }
    }
    if clauses.len() > NAMED {
        let more = clauses.split_off(NAMED - 1).len();
        clauses.push(say![format!("{more} more pairs change")]);
    }
    let told = clauses.into_iter().reduce(|all, clause| say![all, "; ", clause]);
    say![told.unwrap_or_default(), ": ", cause(why), "."]
}

fn shifts<'a>(changes: impl IntoIterator<Item = &'a EventKind>) -> Vec<Shift<'a>> {
    let mut shifts: Vec<Shift> = Vec::new();
    for what in changes {
        let (EventKind::RoleGained { who, role, toward, .. } | EventKind::RoleLost { who, role, toward, .. }) =
            what
        else {
            continue;
        };
        if shifts.last().is_none_or(|last| (last.who, last.toward) != (who, toward)) {
            shifts.push(Shift { who, toward, lost: Vec::new(), gained: Vec::new() });
        }
        if let Some(Shift { lost, gained, .. }) = shifts.last_mut() {
            if matches!(what, EventKind::RoleLost { .. }) { lost } else { gained }.push(role);
        }
    }
    shifts
}

impl Shift<'_> {
    fn mirrors(&self, other: &Self) -> bool {
        (self.who, self.toward, &self.lost, &self.gained)
            == (other.toward, other.who, &other.lost, &other.gained)
    }

    /// " loses the role teammate and gains opposing".
    fn verbs(&self, lose: &str, gain: &str) -> Sentence {
        let roles = |names: &[&str]| list(names.iter().map(|role| term(role)));
        let the = |names: &[&str]| if names.len() == 1 { "the role " } else { "the roles " };
        match (&self.lost[..], &self.gained[..]) {
            (lost, []) => say![lose, the(lost), roles(lost)],
            ([], gained) => say![gain, the(gained), roles(gained)],
            (lost, gained) => say![lose, the(lost), roles(lost), " and", gain, roles(gained)],
        }
    }
}
