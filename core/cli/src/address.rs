//! The addresses that commands print.

use std::io::Write;

use anyhow::Result;
use regroup_catalog::link;

use crate::terminal::{printable, tell};

/// Where `cargo xtask serve` puts the page.
pub const LOCAL_PAGE: &str = "http://127.0.0.1:4173/";

/// The public address of the playground, if one is known.
pub fn page(base: Option<&str>) -> Option<&str> {
    base.or(option_env!("REGROUP_PUBLIC_URL")).filter(|page| !page.is_empty())
}

pub fn print_link(token: &str, base: Option<&str>, out: &mut impl Write) -> Result<()> {
    let page = page(base);
    if page.is_none() {
        tell("This address is the playground on your own machine. For a public one, give --base URL.");
    }
    let address = link::address(page.unwrap_or(LOCAL_PAGE), token);
    if address.len() > link::LONGEST_SAFE_ADDRESS {
        tell("Some chats will cut a link this long. It also opens from a file that holds it.");
    }
    Ok(writeln!(out, "{}", printable(&address))?)
}
