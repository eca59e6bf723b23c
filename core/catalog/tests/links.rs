//! A link opens the same moment, however it was wrapped, or else says that it is incomplete.

use base64::Engine;
use rand_core::{Rng, SeedableRng};
use regroup_catalog::{CATALOG, link};
use regroup_engine::command::{Command, Heading};
use regroup_engine::limits;
use regroup_engine::run::Run;
use regroup_engine::scenario::Change;

const PAGE: &str = "https://some-university.example/~teacher/regroup/";

fn start(preset: &str, seed: u32) -> Run {
    Run::new(CATALOG.preset(preset).unwrap(), Some(seed))
}

fn edit(key: &str, value: &str) -> Command {
    Command::Edit(vec![Change::set(key, value).unwrap()])
}

fn preset(opened: &link::Opened) -> Option<&str> {
    opened.recording.start.base().map(|preset| preset.id)
}

fn address(run: &Run) -> String {
    link::address(PAGE, &link::token(run, "").unwrap())
}

#[track_caller]
fn reopen(text: &str) -> Run {
    let opened = link::open(text).unwrap_or_else(|problems| panic!("{text}\n{problems}"));
    let mut run = Run::replay(opened.recording).unwrap();
    run.seek(opened.tick);
    assert_eq!(opened.hash, Some(run.hash()));
    run
}

/// A token with a sound envelope around any bytes.
fn sealed(format: u32, bytes: &[u8]) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(bytes, 6);
    let body = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(deflated);
    let checked = format!("v{format}-{}-{body}", body.len());
    format!("{checked}{:08x}", xxhash_rust::xxh3::xxh3_64(checked.as_bytes()) as u32)
}

#[test]
fn play_edits_and_the_note_all_travel() {
    let mut run = start("hunt", 7);
    run.command(Command::Steer(Some(Heading(64)))).unwrap();
    run.seek(40);
    run.command(edit("teams.crew.search", "best")).unwrap();
    run.seek(90);
    run.command(edit("relations.crew.guard", "none")).unwrap();

    let token = link::token(&run, "Spójrz 看 انظر 😀").unwrap();
    let opened = link::open(&token).unwrap();
    assert_eq!(
        (&*opened.note, preset(&opened), opened.earlier_rules),
        ("Spójrz 看 انظر 😀", Some("hunt"), false)
    );
    let mut copy = reopen(&token);
    assert_eq!(copy.recording().commands, run.recording().commands);
    for run in [&mut run, &mut copy] {
        run.seek(200);
    }
    assert_eq!((copy.summary(), copy.events()), (run.summary(), run.events()));
}

#[test]
fn a_file_travels_as_differences_or_whole() {
    let based = "based_on = \"flags@1\"\nagents.\"Żaneta 李 😀\" = { team = \"red\", type = \"cone\" }";
    let shown = CATALOG.preset("flags").unwrap().text().to_owned();
    let commented = format!("# My own words\n{shown}");
    for (text, is_short) in [(based, true), (&shown, true), (&commented, false)] {
        let run = Run::new(CATALOG.read(text).unwrap(), None);
        let copy = reopen(&address(&run));
        assert_eq!(copy.document().scenario(), run.document().scenario());
        assert!(if is_short { address(&run).len() < 300 } else { copy.document().text() == text });
    }
}

#[test]
fn an_unedited_preset_fits_in_200_characters() {
    for preset in CATALOG.presets() {
        let mut run = start(preset.id, u32::MAX);
        run.seek(130);
        let address = address(&run);
        assert!(address.len() <= 200 && address.ends_with(char::is_alphanumeric), "{address}");
        assert_eq!(reopen(&address).summary(), run.summary());
    }
}

#[test]
fn a_skeleton_and_some_relations_fit_in_600() {
    let plan = r#"{ for = "steal", team_size = 2, preference = 5, tasks = {
        fetch = { do = "take", target = "key" },
        unlock = { do = "unlock", target = "door", after = ["fetch"], same_agent = "fetch" },
        grab = { do = "take", target = "treasure", after = ["unlock"], other_agent = ["fetch"] },
        leave = { do = "leave", target = "room", after = ["grab"], same_agent = "grab" } } }"#;
    let mut run = start("hunt", u32::MAX);
    let relations =
        ["crew.guard", "guard.crew", "crew.crew"].map(|pair| edit(&format!("relations.{pair}"), "teammate"));
    for command in relations.into_iter().chain([edit("plans.my-own-plan", plan)]) {
        run.seek(run.tick() + 45);
        run.command(command).unwrap();
    }
    assert!(address(&run).len() <= 600, "{}", address(&run).len());
}

#[test]
fn a_minute_of_keyboard_play_fits_in_1900() {
    let document = CATALOG.preset("flags").unwrap().edited(&[Change::remove("relations").unwrap()]).unwrap();
    let (mut run, mut keys) = (Run::new(document, None), rand_pcg::Pcg32::seed_from_u64(1));
    run.command(Command::TakeOver(Some(run.cast().agents[0].name.clone()))).unwrap();
    // A key goes down or up more than six times a second.
    while run.tick() < 1800 {
        assert!(!run.is_over());
        let command = match keys.next_u32() % 10 {
            8 => Command::Steer(None),
            9 => Command::Act(None),
            way => Command::Steer(Some(Heading(way as u8 * 32))),
        };
        run.command(command).unwrap();
        run.seek(run.tick() + 1 + keys.next_u32() % 8);
    }
    assert!(address(&run).len() <= link::LONGEST_SAFE_ADDRESS, "{}", address(&run).len());
    reopen(&address(&run));
}

fn wrappings(address: &str) -> Vec<String> {
    let lines: Vec<_> = address.as_bytes().chunks(19).map(String::from_utf8_lossy).collect();
    vec![
        format!("<{address}>"),
        format!("  {address}.\n"),
        format!("({address})"),
        format!("[my run]({address})"),
        format!("Look at #2 here: {address} and tell me"),
        lines.join("\r\n"),
        format!("> {}", lines.join("\n> ")),
        address.replace('#', "%23"),
        address.replace("?#", "?utm_source=chat#"),
        format!("{address}&utm_source=chat"),
        format!("{address}?fbclid=abc"),
        format!("{}=&utm_source=chat", address.replace('#', "%23")),
        format!("https://filter.example/?url={}&data=1", address.replace('?', "%3F").replace('#', "%23")),
        address[PAGE.len() + 1..].to_owned(),
        format!("“{address}”"),
        format!("`{address}`"),
        format!("<a href=\"{address}\">my run</a>"),
        format!("[url={address}]my run[/url]"),
        format!("Ada;{address};2026-01-01"),
        format!("\u{202a}{address}\u{202c}"),
        address.replace('_', "\\_").replace('-', "\u{2011}"),
        lines.join("=\r\n"),
    ]
}

#[test]
fn a_link_opens_in_any_wrapping() {
    let mut run = start("flags", 5);
    run.seek(3);
    for wrapped in wrappings(&address(&run)) {
        assert_eq!(reopen(&wrapped).summary(), run.summary());
    }
    for wrapped in wrappings(&link::address(PAGE, "flags-two-on-one")) {
        assert_eq!(preset(&link::open(&wrapped).expect(&wrapped)), Some("flags-two-on-one"), "{wrapped}");
    }
}

#[test]
fn a_damaged_link_is_never_another_scenario() {
    let address = address(&start("flags", 5));
    for index in PAGE.len() + 2..address.len() {
        let (before, after) = (&address[..index], &address[index + 1..]);
        let other = if address[index..].starts_with('2') { '3' } else { '2' };
        for damaged in [before.to_owned(), format!("{before}{other}{after}"), format!("{before}{after}")] {
            let problems = link::open(&damaged).expect_err(&damaged);
            assert!(problems.to_string().contains("link is incomplete"), "{damaged}\n{problems}");
        }
    }
}

#[test]
fn sizes_and_versions_are_checked() {
    let refusal = |token: &str| link::open(token).unwrap_err().to_string();
    assert!(refusal(&sealed(1, &vec![0; 8 * limits::BYTES])).contains("1 MB"));
    let (new_format, new_kind, new_command) =
        (sealed(2, b"\0"), sealed(1, b"\x09"), b"\0\x01\x01\0\0\x01\0\x63");
    for newer in [new_format, new_kind, sealed(1, new_command)] {
        assert!(refusal(&newer).contains("newer Regroup"));
    }
    assert!(link::token(&start("flags", 1), &"x".repeat(limits::BYTES)).is_err());
}

/// Format 1, byte by byte: reordering a field or a variant would break every link that has been sent.
#[test]
fn a_stored_link_of_earlier_rules_opens_whole() {
    let (kind, rules, seed, tick, hash, note) = ([0], [0], [9], [50], [0; 8], b"\x02Hi");
    let start = b"\x00\x07flags@1\x01\x01\x05title\x01\x03Old";
    let commands = b"\x08\x01\x00\x01\x40\x01\x01\x02\x04\x01\x02\x01a\x01\x03\x00\x01\x04\x00\x01\x05\x01b\x01\x06\x01c\x01\x07\x00";
    let bytes = [&kind[..], &rules, start, &seed, commands, &tick, &hash, note].concat();
    let opened = link::open(&sealed(1, &bytes)).unwrap();
    let expected = [
        Command::Steer(Some(Heading(64))),
        Command::GoTo(regroup_engine::command::Place(1, 2)),
        Command::Approach("a".into()),
        Command::Act(None),
        Command::TakeOver(None),
        Command::Stun("b".into()),
        Command::Revive("c".into()),
        Command::Edit(Vec::new()),
    ];
    assert_eq!(opened.recording.commands, Vec::from_iter((1..).zip(expected)));
    assert_eq!(
        (opened.recording.seed, opened.tick, &*opened.note, opened.earlier_rules),
        (9, 50, "Hi", true)
    );
    assert_eq!(opened.recording.start.scenario().title, "Old");
}

#[test]
fn ids_and_files_open_too() {
    for text in ["flags", " flags@1\n", "# See https://example.org/?#hunt\nbased_on = \"flags@1\""] {
        let opened = link::open(text).unwrap();
        assert_eq!((preset(&opened), opened.tick, opened.hash), (Some("flags"), 0, None));
    }
    assert!(link::open("flgas").unwrap_err().to_string().contains("Did you mean \"flags\"?"));
    assert!(link::open("based_on = flags").unwrap_err().0[0].at.is_some());
}

#[test]
fn an_address_in_a_broken_file_is_not_followed() {
    let text = format!("oops\n# From {}\nbased_on = \"hunt@1\"", address(&start("flags", 5)));
    assert!(link::open(&text).unwrap_err().to_string().starts_with("1:"));
}

#[test]
fn an_unknown_revision_is_named() {
    let problems = link::open(&link::address(PAGE, "hunt@9")).unwrap_err().to_string();
    assert!(problems.contains("The newest here is \"hunt@2\""), "{problems}");
}

#[test]
fn a_command_that_cannot_be_played_is_placed() {
    let mut recording = start("hunt", 1).recording();
    recording.commands.push((40, Command::Stun("kitt".into())));
    let problems = Run::replay(recording).err().unwrap().to_string();
    assert!(problems.contains("tick 40") && problems.contains("Did you mean \"Kit\"?"), "{problems}");
}

#[test]
fn what_a_rewind_has_put_in_the_future_travels_on_request() {
    let mut run = start("hunt", 7);
    run.seek(150);
    run.command(edit("teams.crew.search", "best")).unwrap();
    run.seek(170);
    run.command(Command::Stun("Kit".into())).unwrap();
    run.seek(200);
    let at_end = run.hash();
    assert_eq!(link::token_with_later(&run, "").unwrap(), link::token(&run, "").unwrap());

    run.seek(60);
    let token = link::token_with_later(&run, "").unwrap();
    assert_eq!(link::open(&token).map(|opened| (opened.tick, opened.reached)).unwrap(), (60, 200));
    let (mut whole, mut cut) = (reopen(&token), reopen(&address(&run)));
    whole.seek(200);
    cut.seek(200);
    assert_eq!(whole.hash(), at_end);
    assert_ne!(cut.hash(), at_end);
}

#[test]
fn an_address_with_an_unknown_id_says_so() {
    for id in ["level-9", "Hunt-revivee"] {
        let problems = link::open(&link::address(PAGE, id)).unwrap_err().to_string();
        assert!(problems.contains(&format!("There is no preset called \"{id}\"")), "{problems}");
    }
}

#[test]
fn a_refused_scenario_can_be_had_as_text() {
    let file = "based_on = \"hunt@1\"\r\ntitel = \"Mine\"\r\n";
    assert_eq!(link::refused_scenario(file).unwrap(), file.replace('\r', ""));

    // As an earlier release would have sealed a value that this one refuses.
    let too_long = vec![Change::set("time_limit", "99999999").unwrap()];
    let start = (0_u8, "hunt@1", too_long);
    let contents = (0_u8, 1_u32, start, 7_u32, Vec::<u8>::new(), 0_u32, [0_u8; 8], "");
    let token = sealed(1, &postcard::to_allocvec(&contents).unwrap());
    assert!(link::open(&token).is_err());
    let text = link::refused_scenario(&token).unwrap();
    assert!(text.contains("time_limit = 99999999") && text.contains("[plans."), "{text}");

    for other in ["Dear teacher, here it is", "level-9", &address(&self::start("hunt", 1))] {
        assert_eq!(link::refused_scenario(other), None, "{other}");
    }
}
