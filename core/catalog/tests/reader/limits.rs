//! What is too large is refused before it can take much memory.

use allocation_counter::measure;
use base64::Engine;
use miniz_oxide::deflate::core::CompressorOxide;
use miniz_oxide::deflate::stream::deflate;
use miniz_oxide::{DataFormat, MZFlush};
use regroup_catalog::{CATALOG, link};
use regroup_engine::limits;
use regroup_engine::problem::Problems;
use regroup_engine::scenario::Change;

use crate::{PLAN, check_hunt};

const MOST_BYTES: u64 = 100_000_000;

#[track_caller]
fn refused<T>(part: &str, read: impl FnOnce() -> Result<T, Problems>) {
    let mut told = String::new();
    let heap = measure(|| told = read().err().expect(part).to_string());
    assert!(told.contains(part), "{part}\n{told}");
    assert!(heap.bytes_max < MOST_BYTES, "{part}: {heap:?}");
}

fn many(count: usize, line: &str) -> String {
    (0..count).map(|n| line.replace('N', &n.to_string()) + "\n").collect()
}

#[test]
fn too_many_of_anything() {
    let task = "{ do = \"take\", target = \"key\" }";
    let rule = "{ each = \"anyone\", agent = \"Gus\", do = \"stun\" }";
    let cases = [
        (many(2, "agents.aN = { team = \"crew\", type = \"robber\", count = 1000 }"), "the limit is 2000"),
        (many(15, "teams.tN = {}"), "17 teams"),
        (many(30, "roles.rN = {}"), "the limit is 32"),
        (many(257, &format!("plans.pN = {{ for = \"steal\", team_size = 1, tasks.a = {task} }}")), "is 256"),
        (PLAN.to_owned() + &many(65, &format!("tasks.tN = {task}")), "65 tasks"),
        (many(257, &format!("script.sN = {rule}")), "257 rules"),
        (many(2001, "hunt.keys.kN.at = [4, 4]"), "the limit is 2000"),
        (format!("remove = [{}]", many(257, "\"N\",")), "257 entries"),
        (format!("hunt.map = '''\n{}'''", many(257, "#.#")), "256"),
        ("#".repeat(limits::BYTES), "1 MB"),
    ];
    for (text, part) in cases {
        refused(part, || CATALOG.read(&format!("based_on = \"hunt@1\"\n{text}")));
    }
    let changes = vec![Change::set("seed", "1").unwrap(); limits::CHANGES + 1];
    refused("changes in one edit", || CATALOG.preset("hunt")?.edited(&changes));
}

#[test]
fn too_many_unknown_keys_in_any_table() {
    for count in [limits::PROBLEMS, limits::ENTRIES, limits::ENTRIES + 1] {
        let part = if count > limits::ENTRIES { "the limit is 2000" } else { "There is no key called" };
        let keys = many(count, "keyN = 1");
        refused(part, || CATALOG.read(&keys));
        for table in ["", "[hunt]", "[teams.crew]", "[selector]"] {
            refused("There", || CATALOG.read(&format!("based_on = \"hunt@1\"\n{table}\n{keys}")));
        }
    }
}

#[test]
fn deep_nesting() {
    let deep = |open: &str| open.repeat(100_000);
    for value in [deep("["), deep("{a="), deep("[{a=")] {
        refused("nested more deeply", || CATALOG.read(&format!("title = {value}")));
        refused("a number", || CATALOG.preset("hunt")?.edited(&[Change::set("time_limit", &value)?]));
    }
    refused("nested more deeply", || CATALOG.read(&format!("{}a = 1", deep("a."))));
    refused("nested more deeply", || CATALOG.read(&format!("[{}a]", deep("a."))));
}

#[test]
fn a_link_that_inflates_to_gigabytes() {
    // A megabyte of zeros, flushed so that copies of it can follow each other.
    let (mut compressor, mut block) = (CompressorOxide::default(), vec![0; 4096]);
    compressor.set_format_and_level(DataFormat::Raw, 9);
    let length = deflate(&mut compressor, &vec![0; 1 << 20], &mut block, MZFlush::Full).bytes_written;
    let body = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(block[..length].repeat(2048));
    let checked = format!("v1-{}-{body}", body.len());
    let token = format!("{checked}{:08x}", xxhash_rust::xxh3::xxh3_64(checked.as_bytes()) as u32);
    refused("1 MB", || link::open(&token));
}

#[test]
fn numbers_must_be_real_and_in_range() {
    for number in ["nan", "inf", "-inf", "1e300", "\"1\"", "true"] {
        check_hunt(&format!("selector.worth.steal = {number}"), &[("2:24", "must be a number")]);
    }
    check_hunt("teams.crew.plans_at_once = 1.5", &[("2:28", "a whole number from 1 to 64")]);
    check_hunt("seed = 4294967296", &[("2:8", "whole number")]);
    check_hunt("time_limit = 3601", &[("2:14", "from 1 to 3600")]);
}
