//! A token's text: `v1-LENGTH-BODY`, then eight hexadecimal digits that check all of that.
//!
//! The body is deflated bytes in URL-safe base64. Its length tells where the token ends in the text around
//! it, and the checksum keeps the token from ending in a `-` or `_`, which chats drop.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::{incomplete, too_new};
use crate::limits;
use crate::problem::Problems;

/// The version of what the body holds. The envelope itself is the same in every version.
const FORMAT: u32 = 1;
const CHECKSUM_DIGITS: usize = 8;

/// What a token holds. Its number is the first byte of the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Kind {
    Run = 0,
    Experiment = 1,
    Lesson = 2,
    HandIn = 3,
}

pub fn seal(kind: Kind, contents: &[u8]) -> Result<String, Problems> {
    let bytes = &[&[kind as u8], contents].concat();
    if bytes.len() > limits::BYTES {
        return Err(too_large());
    }
    let body = URL_SAFE_NO_PAD.encode(compress_to_vec(bytes, 9));
    let checked = format!("v{FORMAT}-{}-{body}", body.len());
    Ok(format!("{checked}{}", checksum(&checked)))
}

/// The contents of the token with which the text begins.
pub fn unseal(text: &str) -> Result<(Kind, Vec<u8>), Problems> {
    let (format, body, _) = checked_parts(text).ok_or_else(incomplete)?;
    if format != FORMAT {
        return Err(too_new());
    }
    let deflated = URL_SAFE_NO_PAD.decode(body).map_err(|_| incomplete())?;
    let mut bytes = decompress_to_vec_with_limit(&deflated, limits::BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { too_large() } else { incomplete() }
    })?;
    let kind = bytes.first().copied().and_then(Kind::from_repr).ok_or_else(too_new)?;
    Ok((kind, bytes.split_off(1)))
}

/// The token with which the text begins, if it is whole.
pub fn leading_token(text: &str) -> Option<&str> {
    checked_parts(text).map(|(.., token)| token)
}

/// Whether the text begins as a token does.
pub fn begins(text: &str) -> bool {
    text.strip_prefix('v').is_some_and(|rest| rest.starts_with(|digit: char| digit.is_ascii_digit()))
}

/// The format, the body and the whole token.
fn checked_parts(text: &str) -> Option<(u32, &str, &str)> {
    let (format, rest) = text.strip_prefix('v')?.split_once('-')?;
    let (length, rest) = rest.split_once('-')?;
    let (body, rest) = rest.split_at_checked(length.parse().ok()?)?;
    let checked = &text[..text.len() - rest.len()];
    let token = text.get(..checked.len() + CHECKSUM_DIGITS)?;
    token.ends_with(&checksum(checked)).then_some((format.parse().ok()?, body, token))
}

fn checksum(text: &str) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", xxhash_rust::xxh3::xxh3_64(text.as_bytes()) as u32)
}

fn too_large() -> Problems {
    Problems::one("This link holds more than the limit of 1 MB.")
}
