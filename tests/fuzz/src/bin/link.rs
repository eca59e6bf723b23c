#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use regroup_catalog::link::{self, Input};
use regroup_course::Coursework;
use regroup_fuzz::{playable, refused};
use regroup_lab::experiment::Schedule;
use regroup_platforms::File;

fuzz_target!(|text: &str| {
    match link::open(text) {
        Ok(opened) => playable(opened.recording, opened.tick.min(60)),
        Err(problems) => assert!(!problems.0.is_empty()),
    }
    if let Ok(Some(opened)) = regroup_lab::experiment::open_experiment(text) {
        _ = Schedule::new(opened.experiment);
    }
    _ = Coursework::open(text);
    let paste = File { path: String::new(), bytes: text.into() };
    regroup_platforms::read(vec![paste]).err().inspect(|problems| refused(text, problems));
});

// No blind change gets past the checksum, so most are made to the contents, which are then sealed again.
fuzz_mutator!(|data: &mut [u8], size: usize, room: usize, seed: u32| {
    let token = (!seed.is_multiple_of(8)).then(|| with_other_contents(&data[..size], room)).flatten();
    match token.filter(|token| token.len() <= room) {
        Some(token) => {
            data[..token.len()].copy_from_slice(token.as_bytes());
            token.len()
        }
        None => fuzzer_mutate(data, size, room),
    }
});

fn with_other_contents(text: &[u8], room: usize) -> Option<String> {
    let Input::Token(token) = link::classify(str::from_utf8(text).ok()?).ok()? else { return None };
    let (kind, mut contents) = link::unseal(&token).ok()?;
    let size = contents.len().min(room);
    contents.resize(room, 0);
    let size = fuzzer_mutate(&mut contents, size, room);
    link::seal(kind, &contents[..size]).ok()
}
