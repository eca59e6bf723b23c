//! Files as editors, systems and people really write them.

use regroup_catalog::CATALOG;
use regroup_engine::run::Run;
use regroup_engine::scenario::Change;

use crate::{check, check_hunt};

#[track_caller]
fn same(text: &str, clean: &str) {
    let read = |text| CATALOG.read(text).unwrap_or_else(|problems| panic!("{problems}\n{text}"));
    assert_eq!(read(text).scenario(), read(clean).scenario());
}

#[test]
fn marks_line_ends_and_blanks_change_nothing() {
    for preset in ["hunt", "level-6", "flags-match"] {
        let document = CATALOG.preset(preset).unwrap();
        let clean = document.text();
        same(&format!("\u{feff}{}", clean.replace('\n', "\r\n")), clean);
        same(&clean.replace('\n', "\r"), clean);
        same(&clean.replace('\n', " \t\n"), clean);
        same(&clean.replace('\n', "\n\t").replace(" = ", "\t=\t"), clean);
        same(clean.trim_end(), clean);
    }
    check("\u{feff}based_on = \"hunt@1\"\r\nseed = -1\r\n", &[("2:8", "from 0 to 4294967295, not -1")]);
}

#[test]
fn a_tab_within_a_map_is_refused_since_its_width_is_unknown() {
    let text = CATALOG.preset("hunt").unwrap().text().replace("             #######\n", "\t\t#######\n");
    assert!(CATALOG.read(&text).unwrap_err().to_string().contains("how wide a tab is"));
}

#[test]
fn keywords_have_any_case() {
    let clean = r#"
        based_on = "hunt@1"
        remove = ["plans.key-and-door"]
        relations.crew.guard = ["challenger"]
        [teams.crew]
        search = "best"
        [plans.mine]
        for = "steal"
        when = ["key-door"]
        team_size = 2
        tasks.grab = { do = "take", target = "treasure" }
        tasks.tail = { do = "go-to", target = "agent of grab" }
        [script.ambush]
        each = "team crew"
        when = ["doing grab", "not down"]
        agent = "Gus"
        do = "stun"
    "#;
    let names = ["and", "crew", "guard", "mine", "grab", "tail", "ambush", "Gus"];
    let cases: [fn(&str) -> String; 2] = [str::to_uppercase, |word| word[..1].to_uppercase() + &word[1..]];
    for case in cases {
        let words = clean.split_inclusive(|sign: char| !sign.is_alphabetic() && !"_-".contains(sign));
        let is_name = |word: &str| names.iter().any(|name| word.contains(name));
        same(&String::from_iter(words.map(|own| if is_name(own) { own.into() } else { case(own) })), clean);
    }

    let hunt = CATALOG.preset("HUNT").unwrap();
    let edited = |key, value| hunt.edited(&[Change::set(key, value).unwrap()]).unwrap();
    assert_eq!(
        edited("Teams.crew.Search", "BEST").scenario(),
        edited("teams.crew.search", "best").scenario()
    );
}

#[test]
fn a_name_keeps_its_case() {
    check_hunt("player = \"gus\"", &[("2:10", "Did you mean \"Gus\"?")]);
    let text = "based_on = \"flags@1\"\ntitle = \"BEST\"\nagents.Title = { team = \"red\", type = \"cone\" }";
    let document = CATALOG.read(text).unwrap();
    assert!(document.scenario().title == "BEST" && document.scenario().agents.contains_key("Title"));
}

#[test]
fn a_key_in_two_cases_is_a_duplicate() {
    check_hunt("seed = 1\nSeed = 2", &[("3:1", "duplicate")]);
}

#[test]
fn no_letter_of_a_preset_is_taken_for_a_keyword_in_another_case() {
    for preset in CATALOG.revisions() {
        let document = CATALOG.read(preset.text).unwrap();
        assert!(document.base().is_some() || document.text() == preset.text, "{preset}");
    }
}

#[test]
fn a_name_in_any_script_plays_as_any_other() {
    let story = |name: &str| {
        // Agents are numbered by name, so the one that is renamed must stay the last.
        let text = CATALOG.preset("hunt").unwrap().text().replace("\nSam = ", "\nPam = ");
        let text = text.replace("\nRae = ", &format!("\n\"{name}\" = "));
        let mut run = Run::new(CATALOG.read(&text).unwrap(), None);
        run.finish();
        Vec::from_iter(run.story(0).iter().map(|line| line.sentence.to_string().replace(name, "Rae")))
    };
    let plain = story("Rae");
    assert!(plain.iter().any(|line| line.contains("Rae")));
    for name in ["Żaneta", "李明", "سارة", "🦊"] {
        assert_eq!(story(name), plain, "{name}");
    }
    let unquoted =
        CATALOG.read("based_on = \"hunt@1\"\nagents.Żaneta.team = \"crew\"").unwrap_err().to_string();
    assert!(unquoted.starts_with("2:8: ") && unquoted.contains("in quotes"), "{unquoted}");
}

#[test]
fn a_markdown_fence_is_named() {
    for (opening, closing) in
        [("```toml", "```"), ("```", "```"), ("~~~ toml", "~~~"), ("  ```TOML", "  ```")]
    {
        let text = format!("{opening}\nbased_on = \"hunt@1\"\nseed = 2\n{closing}\n");
        let problems = CATALOG.read(&text).unwrap_err();
        assert!(
            problems.0.iter().all(|problem| problem.message.contains("Markdown code fence")),
            "{problems}"
        );
        assert!(problems.0.iter().map(|problem| problem.at.unwrap().line).eq([1, 4]), "{problems}");
    }
    assert!(CATALOG.read("based_on = \"hunt@1\"\nabout = '''\n```\n'''").is_ok());
}

#[test]
fn a_lost_character_is_placed() {
    check_hunt("title = \"caf\u{fffd}\"", &[("2:13", "Save the file as UTF-8")]);
}

#[test]
fn the_order_of_keys_does_not_change_a_run() {
    let hash = |first: &str, second: &str| {
        let agent = |name| format!("agents.{name} = {{ team = \"red\", type = \"cone\" }}\n");
        let text = format!("based_on = \"flags@1\"\n{}{}", agent(first), agent(second));
        let mut run = Run::new(CATALOG.read(&text).unwrap(), None);
        run.seek(60);
        run.hash()
    };
    assert_eq!(hash("a", "z"), hash("z", "a"));
}
