//! Finds the links in mails, lists and spreadsheet exports.
//!
//! A token states its own length and has a checksum, so nothing has to be known about what stands around it.

use percent_encoding::percent_decode_str;
use regroup_sim::link::{self, Kind};
use regroup_sim::scenario::{Problems, as_typed};

use crate::{HandIn, limits};

/// Characters of the text beside a link that are kept.
const EXCERPT: usize = 60;

pub struct Pasted {
    pub file: String,
    /// Where its token begins, from 1.
    pub line: u32,
    /// The text before it, which may tell whose a damaged link is.
    pub beside: String,
    pub hand_in: Result<HandIn, Problems>,
}

/// Each text comes with its file's name. Work that comes again, as in a quoted reply, counts once.
pub fn links_in(texts: &[(&str, &str)]) -> Result<Vec<Pasted>, Problems> {
    if texts.iter().map(|(_, text)| text.len()).sum::<usize>() > limits::PASTE {
        return Err(Problems::one("This text is larger than the limit of 8 MB."));
    }
    let mut found = Vec::new();
    for (file, text) in texts {
        if !gather(file, text, &mut found)? && texts.len() > 1 {
            let (file, beside) = (file.to_string(), String::new());
            found.push(Pasted { file, line: 1, beside, hand_in: Err(no_link()) });
        }
    }
    Ok(found)
}

pub fn no_link() -> Problems {
    Problems::one("There is no hand-in in this text. A hand-in is a link with ?#v1- in it.")
}

/// Whether the text has any link but a lesson's own, which is passed over.
fn gather(file: &str, text: &str, found: &mut Vec<Pasted>) -> Result<bool, Problems> {
    let text = as_typed(text);
    let lines: Vec<&str> = text.split('\n').collect();
    let (mut joined, mut starts) = (String::new(), Vec::new());
    for line in &lines {
        // A break may fall inside an escape such as `%2D`.
        let open = (joined.len().saturating_sub(2)..joined.len()).find(|&at| joined.as_bytes()[at] == b'%');
        let line = joined.split_off(open.unwrap_or(joined.len())) + &link::unwrapped(line);
        starts.push(joined.len());
        // The source of a mail ends a line with `=` where it has broken it.
        joined += link::unwrapped(&percent_decode_str(&line).decode_utf8_lossy()).trim_end_matches('=');
    }

    let (mut has_any, mut end) = (false, 0);
    for (at, _) in joined.match_indices('v') {
        if at < end || !is_start(&joined[..at], &joined[at..]) {
            continue;
        }
        let token = link::leading_token(&joined[at..]);
        end = at + token.map_or(0, str::len);
        let hand_in = match token.ok_or_else(link::incomplete).and_then(link::unseal) {
            Ok((Kind::Lesson, _)) => continue,
            Ok((Kind::HandIn, bytes)) => HandIn::decode(&bytes),
            Ok(_) => {
                Err(Problems::one("This link is to a game or an experiment. Ask for the lesson's hand-in."))
            }
            Err(problems) => Err(problems),
        };
        has_any = true;
        if hand_in.is_ok() && found.iter().any(|earlier| earlier.hand_in == hand_in) {
            continue;
        }
        if found.len() >= limits::HAND_INS {
            let message = format!("This text has more than the limit of {} links.", limits::HAND_INS);
            return Err(Problems::one(message));
        }
        let line = starts.partition_point(|&start| start <= at);
        found.push(Pasted {
            file: file.to_owned(),
            line: line as u32,
            beside: beside(&lines[..line]),
            hand_in,
        });
    }
    Ok(has_any)
}

/// Whether a token begins here: `v1-LENGTH-`, or after a `#` just `v1`, which may be all that is left of one.
fn is_start(before: &str, text: &str) -> bool {
    fn after_number(text: &str, least: usize) -> Option<&str> {
        let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
        (text.len() - rest.len() >= least).then_some(rest)
    }
    let Some(rest) = after_number(&text[1..], 1) else { return false };
    let length = rest.strip_prefix('-').and_then(|rest| after_number(rest, 2));
    let body = length.and_then(|rest| rest.strip_prefix('-')?.get(..16));
    before.ends_with('#')
        || body.is_some_and(|body| body.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)))
}

/// What stands before the address on the last of the lines, or else on a line just above.
fn beside(lines: &[&str]) -> String {
    let words = |line: &&str| {
        let address = ["http", "file:", "?#", "v1-"].iter().filter_map(|start| line.find(start)).min();
        let text = line[..address.unwrap_or(line.len())].replace(['"', '\t'], " ");
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || ",;:<>(".contains(letter));
        let is_piece_of_link = address.is_none() && text.len() > 24 && !text.contains(' ');
        (!text.is_empty() && !is_piece_of_link).then(|| text.chars().take(EXCERPT).collect())
    };
    let (own, above) = lines.split_last().unwrap_or((&"", &[]));
    let above = above.iter().rev().take(2).take_while(|line| !line.contains("v1-"));
    [own].into_iter().chain(above).find_map(words).unwrap_or_default()
}
