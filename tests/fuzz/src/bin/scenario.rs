#![no_main]

use regroup_fuzz::{playable, refused};
use regroup_sim::link::Opened;
use regroup_sim::scenario::Document;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Document::read(text) {
        Ok(document) => playable(Opened::from(document).recording, 10),
        Err(problems) => refused(text, &problems),
    }
});
