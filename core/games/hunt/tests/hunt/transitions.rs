//! Exceptions for single agents, and rules that change roles.

use regroup_catalog::CATALOG;
use regroup_engine::event::EventKind;

use crate::game::{Game, changes};

impl Game {
    fn holds(&self, agent: &str, role: &str, toward: &str) -> bool {
        let roles = self.0.agent(agent).unwrap().roles;
        roles.iter().any(|held| held.role == role && held.toward.iter().any(|name| name == toward))
    }

    fn role_changes(&self) -> usize {
        self.happenings()
            .filter(|what| matches!(what, EventKind::RoleGained { .. } | EventKind::RoleLost { .. }))
            .count()
    }

    fn member(&mut self) -> String {
        self.until(5, |game| !game.plans().is_empty());
        self.plan().tasks.pop().unwrap().agent
    }
}

#[test]
fn an_agents_own_cell_replaces_its_teams() {
    let mut game = Game::hunt(&[]);
    game.edit(&["relations.Kit.guard = 'teammate'"]);
    assert!(game.holds("Kit", "teammate", "guard") && !game.holds("Kit", "opposing", "guard"));
    assert!(game.holds("Rae", "opposing", "guard"));
    assert_eq!(game.times_told("Kit loses the role opposing and gains teammate toward guard"), 1);
    game.edit(&["relations.Kit"]);
    assert!(game.holds("Kit", "opposing", "guard") && !game.holds("Kit", "teammate", "guard"));
}

#[test]
fn changing_team_is_a_change_of_roles() {
    let mut game = Game::hunt(&[]);
    game.edit(&["agents.Kit.team = 'guard'"]);
    let is_it = |what: &EventKind| matches!(what, EventKind::RoleLost { who, role, toward, .. } if [who, role, toward] == ["Kit", "teammate", "crew"]);
    assert!(game.happenings().any(is_it));
}

#[test]
fn an_event_changes_roles_for_so_long() {
    let rule =
        "transitions.pity = { on = 'falls', who = 'agent Gus', gains = 'teammate', toward = 'it', for = 2 }";
    let mut game = Game::hunt(&[rule]);
    game.play(1);
    assert_eq!(game.role_changes(), 0);
    game.stun("Ida");
    assert!(game.holds("Gus", "teammate", "Ida"), "the person's agent is no exception");
    assert_eq!(game.times_told("Gus gains the role teammate toward Ida: Ida went down (rule pity)."), 1);
    game.play(1);
    assert!(game.holds("Gus", "teammate", "Ida"));
    game.play(1);
    assert!(!game.holds("Gus", "teammate", "Ida"));
    assert_eq!(game.role_changes(), 2);
}

#[test]
fn a_change_without_an_event_holds_while_its_conditions_do() {
    let rule = "transitions.truce = { each = 'agent Ida', when = ['down'], who = 'its team', loses = 'opposing', \
                toward = 'team guard', both_ways = true }";
    let mut game = Game::hunt(&[rule, "options.rescue", "options.first-aid"]);
    game.stun("Ida");
    game.play(3);
    assert!(!game.holds("Kit", "opposing", "guard") && !game.holds("Gus", "opposing", "crew"));
    assert_eq!(game.times_told("crew and guard lose the role opposing toward each other: Ida is down"), 1);
    game.send(regroup_engine::command::Command::Revive("Ida".into()));
    assert!(game.holds("Kit", "opposing", "guard") && game.holds("Gus", "opposing", "crew"));
}

#[test]
fn a_team_that_loses_a_member_to_a_rule_reconfigures() {
    let mut game = Game::hunt(&[]);
    let member = game.member();
    game.edit(&[&format!(
        "transitions.quit = {{ each = 'agent {member}', when = ['after 2'], who = 'it', loses = 'teammate', toward = 'its team' }}"
    )]);
    game.until_told(3, &format!("{member} has left the team"));
    assert!(game.plans().last().unwrap().starts_with("reconfigured"));
    assert!(game.plan().tasks.iter().all(|task| task.agent != member));
}

#[test]
fn a_plans_end_is_an_event_for_the_whole_team() {
    let rule = "transitions.fame = { on = 'plan-done', who = 'team guard', gains = 'vip', toward = 'it' }";
    let mut game = Game::hunt(&[rule]);
    game.until_told(60, "has worked");
    assert!(["Ida", "Kit", "Rae", "Sam"].iter().all(|member| game.holds("Gus", "vip", member)));
}

#[test]
fn the_later_change_has_its_way_and_an_edit_takes_a_rules_changes_back() {
    let rule = |name: &str, agent: &str, change: &str| {
        format!(
            "transitions.{name} = {{ each = 'agent {agent}', on = 'falls', who = 'team crew', {change} = 'vip', toward = 'team guard' }}"
        )
    };
    let mut game = Game::hunt(&[&rule("give", "Ida", "gains"), &rule("take", "Kit", "loses")]);
    let mut after = |agent: &str| {
        game.stun(agent);
        game.send(regroup_engine::command::Command::Revive(agent.into()));
        game.holds("Rae", "vip", "guard")
    };
    assert_eq!(["Ida", "Kit", "Ida"].map(&mut after), [true, false, true]);
    // A new role and a new rule give the old ones other numbers.
    game.edit(&["roles.admirer = {}", &rule("a", "Sam", "gains")]);
    assert!(game.holds("Rae", "vip", "guard"));
    game.edit(&["transitions.give"]);
    assert!(!game.holds("Rae", "vip", "guard"));
}

#[test]
fn one_rule_hears_another() {
    let mut game = Game::hunt(&[
        "transitions.echo = { on = 'gains vip', who = 'the other', gains = 'referee', toward = 'it' }",
        "transitions.start = { on = 'falls', who = 'it', gains = ['vip', 'background'], toward = 'agent Gus' }",
    ]);
    game.stun("Ida");
    game.play(1);
    assert!(game.holds("Gus", "referee", "Ida"));
    assert_eq!((game.role_changes(), game.times_told("keeps changing")), (3, 0));
}

#[test]
fn rules_that_feed_each_other_are_cut_off() {
    let circles: [&[&str]; 2] = [
        &[
            "transitions.on = { on = 'loses opposing', who = 'it', gains = 'opposing', toward = 'the other' }",
            "transitions.off = { on = 'gains opposing', who = 'it', loses = 'opposing', toward = 'the other' }",
            "transitions.start = { on = 'falls', who = 'it', loses = 'opposing', toward = 'agent Gus' }",
        ],
        &[
            "transitions.paradox = { each = 'role opposing', who = 'agent Gus', loses = 'opposing', toward = 'it' }",
        ],
    ];
    for (rules, restless) in circles.into_iter().zip([2, 1]) {
        let mut game = Game::hunt(rules);
        game.stun("Ida");
        game.play(2);
        let settled = game.role_changes();
        game.play(5);
        assert_eq!((game.times_told("changes roles too often"), game.role_changes()), (restless, settled));
    }
}

#[test]
fn a_faulty_rule_is_refused_with_its_place() {
    for (rule, problem) in [
        ("who = 'it', toward = 'it'", "transitions.x: A transition needs a role"),
        ("who = 'it', toward = 'the other', gains = 'vip'", "transitions.x.toward: Only an event"),
        ("who = 'it', toward = 'its teem', gains = 'vip'", "Did you mean \"its team\"?"),
        ("on = 'fals', who = 'it', toward = 'it', gains = 'vip'", "Did you mean \"falls\"?"),
        ("on = 'gains vap', who = 'it', toward = 'it', gains = 'vip'", "Did you mean \"vip\"?"),
        ("on = 'delivers', who = 'it', toward = 'it', gains = 'vip'", "no event called \"delivers\""),
        ("each = 'treasure', who = 'it', toward = 'it', gains = 'vip'", "transitions.x.each"),
    ] {
        let edits = changes(&[&format!("transitions.x = {{ {rule} }}")]);
        let problems = CATALOG.preset("hunt").unwrap().edited(&edits).unwrap_err().to_string();
        assert!(problems.contains(problem), "{problems}");
    }
}

#[test]
fn each_occasion_changes_the_roles_of_whoever_it_happens_to() {
    for (preset, on, event, subject, other) in [
        ("hunt-revive", "falls", "stunned", "agent", "Gus"),
        ("hunt-revive", "rises", "revived", "agent", ""),
        ("hunt-quiet", "takes", "treasure_taken", "agent", ""),
        ("hunt-quiet", "scores", "treasure_stolen", "agent", ""),
        ("hunt-guarded", "caught", "caught", "agent", ""),
        ("hunt-quiet", "task-done", "task_done", "agent", ""),
        ("hunt-plan-b", "plan-failed", "plan_failed", "team", ""),
        ("flags", "takes", "flag_taken", "agent", ""),
        ("flags", "scores", "flag_captured", "agent", ""),
        ("flags", "delivers", "delivered", "agent", ""),
    ] {
        let who = if subject == "team" { "its team" } else { "it" };
        let toward = if other.is_empty() { "it" } else { "the other" };
        let rule =
            format!("transitions.x = {{ on = '{on}', who = '{who}', gains = 'mark', toward = '{toward}' }}");
        let has_event = |seed| {
            let game = Game::preset(preset, seed, &["roles.mark.goals = []", &rule]).finished();
            let events: Vec<_> =
                game.0.events().iter().map(|own| serde_json::to_value(own).unwrap()).collect();
            Some((events.iter().find(|own| own["event"] == event)?.clone(), events))
        };
        let (first, events) = (1..20).find_map(has_event).expect(event);
        let gain = events.iter().find(|own| own["role"] == "mark").expect(on);
        assert_eq!((&gain["tick"], &gain["who"]), (&first["tick"], &first[subject]), "{on}");
        assert!(other.is_empty() || gain["toward"] == other, "{on}");
    }
}

#[test]
fn a_rule_can_ask_who_the_other_party_is() {
    let gains = |other: &str| {
        let rule = format!(
            "transitions.x = {{ on = 'falls', other = '{other}', who = 'it', gains = 'vip', toward = 'it' }}"
        );
        Game::preset("hunt-revive", 1, &[&rule]).finished().role_changes()
    };
    assert_eq!([gains("role opposing"), gains("role teammate")], [1, 0]);
}

#[test]
fn a_rule_that_would_relate_everyone_to_everyone_is_cut_off() {
    let mut game = Game::preset(
        "flags",
        1,
        &[
            "agents.mob = { team = 'red', type = 'cube', count = 400 }",
            "roles.mark.goals = []",
            "transitions.a = { each = 'team red', who = 'its team', gains = 'mark', toward = 'it' }",
            "transitions.b = { on = 'gains mark', who = 'it', gains = 'referee', toward = 'the other' }",
        ],
    );
    game.0.seek(3);
    assert_eq!((game.0.relations().cut_off, game.role_changes()), (vec!["b".to_owned()], 403));
}

#[test]
fn an_agents_own_cell_shows_the_rule_that_overrules_it() {
    let mut game = Game::hunt(&[
        "relations.Kit.guard = 'opposing'",
        "transitions.peace = { who = 'team crew', loses = 'opposing', toward = 'team guard' }",
    ]);
    game.0.step();
    let own = game.0.relations().exceptions.remove(0);
    assert_eq!((&*own.who, own.roles.len(), own.rule.as_deref()), ("Kit", 0, Some("peace")));
}
