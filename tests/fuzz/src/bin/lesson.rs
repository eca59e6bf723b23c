#![no_main]

use regroup_course::Lesson;
use regroup_fuzz::{refused, teachable};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Lesson::read(text) {
        Ok(lesson) => teachable(&lesson),
        Err(problems) => refused(text, &problems),
    }
});
