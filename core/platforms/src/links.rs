//! Finds the links in a text, however mail programs and their filters have wrapped them.
//!
//! A token states its own length and has a checksum, so nothing has to be known about what stands around it.

use percent_encoding::percent_decode_str;
use regroup_catalog::link;
use regroup_course::submission::{Link, Linked};
use regroup_engine::document::as_typed;

/// Characters that are kept of a damaged token, to tell it from others.
const REMAINS: usize = 64;
/// Bytes at the start of a line in which a name is looked for.
const LONGEST_NAME: usize = 400;
const LONGEST_ID: usize = 24;
/// How an address begins that Proofpoint v2 has rewritten, once [`link::unwrapped`] has taken out the `=`.
const PROOFPOINT: &str = "/v2/url?u";

pub struct Found {
    pub link: Link,
    /// Where it begins, from 1.
    pub line: u32,
    /// The text before it.
    pub beside: String,
}

/// The first `most` of them, in their order.
pub fn find(text: &str, most: usize) -> Vec<Found> {
    let text = as_typed(text);
    let (joined, starts) = join_lines(&text);
    let mut places = tokens(&joined, &starts, most);
    for (at, _) in joined.match_indices(PROOFPOINT).take(most) {
        let address = without_proofpoint(&joined[at + PROOFPOINT.len()..]);
        places.extend(tokens(&address, &[], 1).into_iter().map(|(_, token)| (at, token)));
    }
    places.sort_by_key(|(at, _)| *at);
    places.truncate(most);

    let lines: Vec<_> = if places.is_empty() { Vec::new() } else { text.split('\n').collect() };
    let found = |(at, text)| {
        let line = starts.partition_point(|&start| start <= at);
        let link = Link { text, is_quoted: lines[line - 1].trim_start().starts_with('>') };
        Found { link, line: line as u32, beside: beside(&lines[..line]) }
    };
    let mut all: Vec<Found> = places.into_iter().map(found).collect();
    // An anchor may show the start of its address, and a mail's plain text then has both.
    all.dedup_by(|next, first| {
        let is_shortened = next.line == first.line && next.link.text.starts_with(&first.link.text);
        if is_shortened {
            std::mem::swap(&mut first.link, &mut next.link);
        }
        is_shortened
    });
    all
}

pub fn is_lesson(link: &Link) -> bool {
    matches!(link.open(), Linked::Lesson)
}

pub fn is_hand_in(link: &Link) -> bool {
    matches!(link.open(), Linked::HandIn(_))
}

pub fn is_whole(link: &Link) -> bool {
    link::leading_token(&link.text).is_some()
}

/// The text without its wrapping, and where each line begins in that.
fn join_lines(text: &str) -> (String, Vec<usize>) {
    let (mut joined, mut starts) = (String::new(), Vec::new());
    for line in text.split('\n') {
        // A break may fall inside an escape such as `%2D`.
        let open = (joined.len().saturating_sub(2)..joined.len()).find(|&at| joined.as_bytes()[at] == b'%');
        let line = joined.split_off(open.unwrap_or(joined.len())) + &link::unwrapped(line);
        starts.push(joined.len());
        joined += &link::unwrapped(&percent_decode_str(&line).decode_utf8_lossy());
    }
    (joined, starts)
}

/// Proofpoint v2 writes `-` for the `%` of an escape, and `_` for `/`.
fn without_proofpoint(rest: &str) -> String {
    let end = rest.find(|letter: char| !is_of_token(letter) && letter != '.').unwrap_or(rest.len());
    let escaped = rest[..end].replace('-', "%").replace('_', "/");
    // Twice, since the address may have been through Safe Links before.
    let once = percent_decode_str(&escaped).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().into_owned()
}

/// Each token or built-in lesson's id, with its offset.
fn tokens(joined: &str, line_starts: &[usize], most: usize) -> Vec<(usize, String)> {
    let (mut found, mut end) = (Vec::new(), 0);
    for (at, _) in joined.match_indices(|letter: char| letter.is_ascii_lowercase()) {
        let (before, rest) = joined.split_at(at);
        // Proofpoint v3 writes `*` for `#`.
        let is_fragment = before.ends_with('#') || before.ends_with("?*");
        let token = if at < end {
            None
        } else if begins_token(rest, is_fragment) {
            let next_line = line_starts.get(line_starts.partition_point(|&start| start <= at));
            link::leading_token(rest)
                .or_else(|| Some(remains(&joined[at..*next_line.unwrap_or(&joined.len())])))
        } else if is_fragment && ["?#", "?*", "/#"].iter().any(|mark| before.ends_with(mark)) {
            (1..=LONGEST_ID).filter_map(|length| rest.get(..length)).find(|id| link::is_lesson_id(id))
        } else {
            None
        };
        if let Some(token) = token {
            end = at + token.len();
            found.push((at, token.to_owned()));
            if found.len() == most {
                break;
            }
        }
    }
    found
}

/// A token begins `v1-LENGTH-`. In an address's fragment, `v1` may be all that is left of one.
fn begins_token(text: &str, is_fragment: bool) -> bool {
    fn after_number(text: &str, least: usize) -> Option<&str> {
        let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
        (text.len() - rest.len() >= least).then_some(rest)
    }
    let Some(rest) = text.strip_prefix('v').and_then(|rest| after_number(rest, 1)) else { return false };
    let length = rest.strip_prefix('-').and_then(|rest| after_number(rest, 2));
    let body = length.and_then(|rest| rest.strip_prefix('-')?.get(..16));
    is_fragment || body.is_some_and(|body| body.chars().all(is_of_token))
}

fn remains(line: &str) -> &str {
    &line[..line.chars().take(REMAINS).take_while(|&letter| is_of_token(letter)).count()]
}

fn is_of_token(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_".contains(letter)
}

/// What stands before the address on the last of the lines, or else on a line just above.
fn beside(lines: &[&str]) -> String {
    let words = |line: &&str| {
        let line = &line[..line.floor_char_boundary(LONGEST_NAME)];
        let address = ["http", "file:", "?#", "v1-"].iter().filter_map(|start| line.find(start)).min();
        let text = line[..address.unwrap_or(line.len())].replace(['"', '\t'], " ");
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || ",;:<>(".contains(letter));
        let is_piece_of_link =
            (address.is_none() || text.contains('%')) && text.len() > 24 && !text.contains(' ');
        (!text.is_empty() && !is_piece_of_link).then(|| text.to_owned())
    };
    let (own, above) = lines.split_last().unwrap_or((&"", &[]));
    let above = above.iter().rev().take(2).take_while(|line| !line.contains("v1-") && !line.contains("?#"));
    [own].into_iter().chain(above).find_map(words).unwrap_or_default()
}
