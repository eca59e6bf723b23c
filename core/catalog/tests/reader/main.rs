//! Text in, a scenario or all its problems out.

mod habits;
mod limits;
mod schema;

use regroup_catalog::CATALOG;
use regroup_hunt::setup::HuntSetup;

const PLAN: &str = "[plans.mine]\nfor = \"steal\"\nteam_size = 1\n";

/// Each expected problem is its position and a part of its line.
#[track_caller]
fn check(text: &str, expected: &[(&str, &str)]) {
    let problems = CATALOG.read(text).expect_err("the scenario has problems");
    assert_eq!(problems.0.len(), expected.len(), "\n{problems}");
    for (problem, (position, part)) in problems.0.iter().map(ToString::to_string).zip(expected) {
        assert!(problem.starts_with(&format!("{position}: ")) && problem.contains(part), "\n{problems}");
    }
}

/// The text follows one line that bases it on `hunt`.
#[track_caller]
fn check_hunt(text: &str, expected: &[(&str, &str)]) {
    check(&format!("based_on = \"hunt@1\"\n{text}"), expected);
}

#[test]
fn every_slip_in_the_toml_is_listed() {
    check_hunt(
        "title = “Mine”\nseed = 3\ntime_limit = 1,5\n",
        &[("2:9", "straight quotes"), ("4:15", "with a point")],
    );
}

#[test]
fn a_faulty_number_hides_no_fault_in_the_map() {
    check_hunt(
        "hunt.treasures_to_win = -1\nhunt.keys.key.at = [0, 2]\n",
        &[("2:25", "not -1"), ("3:20", "hunt.keys.key.at")],
    );
}

#[test]
fn every_revision_reads_and_its_text_is_the_same_scenario() {
    for preset in CATALOG.revisions() {
        let document = CATALOG.preset(&preset.to_string()).unwrap_or_else(|all| panic!("{preset}\n{all}"));
        let file = CATALOG.read(document.text()).unwrap();
        assert_eq!(file.scenario(), document.scenario(), "{preset}");
        assert_eq!((file.text(), file.base()), (document.text(), None), "{preset}");
        assert!(!document.scenario().title.is_empty(), "{preset}");
    }
}

#[test]
fn a_file_gives_only_what_differs_and_keeps_its_comments() {
    let text = "# My experiment\nbased_on = \"hunt@1\"\nremove = [\"plans\"]\ntitle = \"Mine\" # for now\n\n\
                # Patient\n[teams.crew]\nsilence = 5 # seconds\n\n\
                # Alone\n[plans.mine]\nfor = \"steal\"\nteam_size = 1\n\
                # Quickly\ntasks.grab = { do = \"take\", target = \"treasure\" }\n# The end\n";
    let (document, preset) = (CATALOG.read(text).unwrap(), CATALOG.preset("hunt@1").unwrap());
    let scenario = document.scenario();
    assert_eq!((&*scenario.title, scenario.teams["crew"].silence), ("Mine", 5.0));
    assert_eq!(scenario.teams["crew"].colour, preset.scenario().teams["crew"].colour);
    assert!(scenario.plans.keys().eq(["mine"]));
    assert_eq!(HuntSetup::of(scenario), HuntSetup::of(preset.scenario()));
    for comment in ["My experiment", "for now", "Patient", "seconds", "Alone", "Quickly", "The end"] {
        assert!(document.text().contains(&format!("# {comment}\n")), "{comment}\n{}", document.text());
    }
    assert_eq!(CATALOG.read(document.text()).unwrap().scenario(), scenario);
}

#[test]
fn problems_of_shape_and_of_meaning_come_together() {
    check_hunt(
        "titel = \"x\"\n[teams.crew]\nsearch = \"bets\"\nmessage_loss = 2\n[relations.crew]\ngaurd = \"oposing\"\n",
        &[
            ("2:1", "Did you mean \"title\"?"),
            ("4:10", "Did you mean \"best\"?"),
            ("5:16", "teams.crew.message_loss: This must be a number from 0 to 1, not 2."),
            ("7:1", "Did you mean \"guard\"?"),
            ("7:9", "Did you mean \"opposing\"?"),
        ],
    );
}

#[test]
fn columns_count_characters() {
    check_hunt("roles.\"załoga😀\" = { gols = [] }", &[("2:21", "Did you mean \"goals\"?")]);
}

#[test]
fn one_slip_is_one_problem() {
    let task = "tasks.a = { do = \"take\", target = \"key\" }";
    check_hunt(&format!("{}{task}", PLAN.replace("team_size", "teamsize")), &[("4:1", "\"team_size\"")]);
    check_hunt(&format!("{}{task}", PLAN.replace("\"steal\"", "3")), &[("3:7", "text in quotes, not 3")]);
    check_hunt(PLAN, &[("2:8", "plans.mine.tasks: This is missing.")]);
}

#[test]
fn text_that_is_not_toml_gets_advice() {
    check_hunt("title = “Mine”", &[("2:9", "straight quotes")]);
    check_hunt("teams.crew.message_loss = 0,5", &[("2:28", "with a point")]);
    check("", &[("1:1", "empty")]);
}

#[test]
fn a_faulty_base_is_named() {
    check("based_on = \"hunt@99\"", &[("1:12", "The newest here is")]);
    check("based_on = \"flag\"", &[("1:12", "Did you mean \"flags\"?")]);
    check_hunt("remove = [\"relations.crow\"]", &[("2:11", "Did you mean \"crew\"?")]);
    check_hunt("format = 2\nnovelty = 1", &[("2:10", "needs a newer Regroup")]);
}

#[test]
fn a_cycle_is_refused_with_its_chain() {
    let task = |name, after| {
        format!("tasks.{name} = {{ do = \"take\", target = \"key\", after = [\"{after}\"] }}\n")
    };
    check_hunt(
        &format!("{PLAN}{}{}{}", task("a", "b"), task("b", "c"), task("c", "a")),
        &[("5:50", "\"a\" waits for \"b\", which waits for \"c\", which waits for \"a\"")],
    );
    check_hunt(&format!("{PLAN}{}", task("fetch", "fetc")), &[("5:55", "Did you mean \"fetch\"?")]);
}

#[test]
fn every_name_must_stand_for_something() {
    let rule = "options.x = { from = \"reports\", each = \"treasure\", goal = \"steal\"";
    let cases = [
        ("player = \"nobody\"".to_owned(), "no agent called \"nobody\""),
        ("teams.crow.search = \"best\"".to_owned(), "names this team. Did you mean \"crew\"?"),
        ("teams.crew.colour = \"teal\"".to_owned(), "A colour is written like"),
        ("agents.x = { team = \"crow\", type = \"robber\" }".to_owned(), "no team called"),
        ("agents.x = { team = \"crew\", type = \"wizard\" }".to_owned(), "no type called"),
        ("agents.crew = { team = \"crew\", type = \"robber\" }".to_owned(), "A team is already called"),
        ("types.robber.figure = \"cone\"".to_owned(), "no figure called"),
        ("types.robber.actions.fly = 1".to_owned(), "no action called"),
        ("roles.fan.goals = [\"cheer\"]".to_owned(), "no goal called"),
        ("roles.none.goals = []".to_owned(), "another name"),
        (format!("{PLAN}tasks.a = {{ do = \"juggle\", target = \"key\" }}"), "no kind of task called"),
        (format!("{PLAN}tasks.a = {{ do = \"take\", target = \"door\" }}"), "cannot have the target"),
        (format!("{rule}, when = [\"not sleepy\"] }}"), "no condition called \"sleepy\""),
        (format!("{rule}, when = [\"in Atlantis\"] }}"), "no room called"),
        (format!("{rule}, when = [\"doing nothing\"] }}"), "no task called"),
        (format!("{rule}, when = [\"after lunch\"] }}"), "number of seconds"),
        (format!("{rule}, borrow = \"pause\" }}"), "cannot borrow"),
        (format!("{} }}", rule.replace("treasure", "role boss")), "no role called"),
    ];
    for (text, part) in cases {
        let problems = CATALOG.read(&format!("based_on = \"hunt@1\"\n{text}")).expect_err(&text);
        assert!(problems.0.len() == 1 && problems.0[0].message.contains(part), "{text}\n{problems}");
    }
    check("based_on = \"flags@1\"\n[hunt]\nreach = 2", &[("2:2", "other game")]);
}

#[test]
fn agents_cannot_share_a_name_or_have_no_skill() {
    let agent = "team = \"crew\", type = \"robber\"";
    check_hunt(
        &format!("agents.x = {{ {agent}, count = 2 }}\nagents.x-2 = {{ {agent} }}"),
        &[("3:8", "Another agent is already called \"x-2\"")],
    );
    check_hunt(&format!("agents.x = {{ {agent}, skills.walk = 0 }}"), &[("2:60", "from 0.01 to 1")]);
}
