#![no_main]

use regroup_catalog::CATALOG;
use regroup_catalog::link::Opened;
use regroup_fuzz::{playable, refused};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match CATALOG.read(text) {
        Ok(document) => playable(Opened::from(document).recording, 10),
        Err(problems) => refused(text, &problems),
    }
});
