//! Text that has no rows and no senders, in which each link is a submission.

use std::collections::BTreeMap;

use regroup_course::limits::SUBMISSIONS;
use regroup_course::submission::Submission;
use regroup_engine::problem::Problems;

use crate::links::{self, Found};

/// Replies quote the links before them, so there can be more links than submissions.
const MOST_LINKS: usize = 5 * SUBMISSIONS;

pub fn find(file: &str, text: &str) -> Result<Vec<Found>, Problems> {
    let found = links::find(text, MOST_LINKS + 1);
    if found.len() > MOST_LINKS {
        return Err(Problems::one(format!("{file} has more than the limit of {MOST_LINKS} links.")));
    }
    Ok(found)
}

/// A link that comes again is another submission only if it stands beside other words, such as another name.
pub fn submissions(found: Vec<Found>) -> Vec<Submission> {
    let mut all: Vec<Submission> = Vec::new();
    let mut firsts = BTreeMap::new();
    for Found { link, line, beside } in found {
        if link.is_quoted && links::is_lesson(&link) {
            continue;
        }
        // Two damaged links may differ in what is not kept of them.
        let first = links::is_whole(&link).then(|| *firsts.entry(link.text.clone()).or_insert(all.len()));
        match first.and_then(|first| all.get_mut(first)) {
            Some(first) if first.links[0].is_quoted != link.is_quoted || first.line == Some(line) => {}
            Some(first) if beside.is_empty() || beside == first.beside => {
                first.notes = vec!["This link comes more than once, and counts once.".to_owned()];
            }
            _ => {
                all.push(Submission { line: Some(line), beside, links: vec![link], ..Submission::default() })
            }
        }
    }
    all
}
