//! The roles of the open day, each against the same game with that role switched off.

use glam::Vec2;
use regroup_engine::command::Command;

use crate::Game;

const ENTRANCE: Vec2 = Vec2::new(16.0, 21.0);
const WARDENS_POST: Vec2 = Vec2::new(10.0, 3.0);

fn museum(edits: &[&str]) -> Game {
    Game::preset("hunt-museum", 1, edits)
}

/// Without the guard, the dog and the alarm, so that less upsets the crew.
fn unguarded(edits: &[&str]) -> Game {
    museum(&[&["agents.Gus", "agents.Pip", "transitions.alarm"], edits].concat())
}

#[test]
fn visitors_flee_a_theft_only_in_the_background_role() {
    let mut game = unguarded(&[]);
    game.until_told(60, "Cleo sees Kit take the jade, and takes fright.");
    game.until(15, |game| game.figure("Cleo").at.distance(ENTRANCE) < 4.0);
    assert!(game.figure("Ana").at.distance(ENTRANCE) > 10.0, "Ana has seen nothing");
    assert_eq!(game.scores().len(), 1, "only the crew plays for points");

    let game = unguarded(&["relations.visitors.crew = 'none'"]).finished();
    assert!(game.times_told("gets away with the jade") == 1 && game.times_told("takes fright") == 0);
}

#[test]
fn the_guard_sends_the_dog_only_after_a_visitors_alarm() {
    let mut game = museum(&[]);
    game.until_told(20, "saw Kit take the jade (rule alarm)");
    game.until_told(5, "Gus orders Pip to attack Kit.");
    game.until_told(5, "Pip stuns Kit.");

    assert_eq!(museum(&["transitions.alarm"]).finished().times_told("Pip"), 0);
}

#[test]
fn a_bounty_pulls_the_crew_off_its_plan_and_is_paid() {
    let mut game = unguarded(&[]);
    game.until_told(20, "a bounty: the jade will count double");
    game.until_told(3, "is off: it is better to steal the jade");
    game.until_told(30, "Vic pays crew the bounty");
    assert_eq!(game.scores(), [2]);

    let mut game = unguarded(&["relations.buyers.crew = 'none'", "transitions.trespass"]);
    game.until_told(60, "gets away with");
    assert_eq!((game.times_told("bounty"), game.times_told("gets away with the crown")), (0, 1));
}

#[test]
fn the_warden_wakes_at_trespass_and_gives_up_when_it_ends() {
    let mut game = unguarded(&[
        "agents.Kit",
        "teams.crew.coordination = 'solo'",
        "roles.teammate.goals = ['keep-post']",
        "roles.opposing.goals = ['attack']",
    ]);
    game.walk("Ida", Vec2::new(9.0, 9.0));
    assert!(game.doing("Max").contains("keep to the post"));

    game.walk("Ida", Vec2::new(9.0, 7.0));
    game.until(2, |game| game.doing("Max").contains("attack Ida"));
    game.walk("Ida", Vec2::new(12.0, 10.0));
    assert_eq!(game.times_told("Max loses the role opposing toward Ida"), 1);
    game.until(10, |game| game.figure("Max").at.distance(WARDENS_POST) < 1.0);
    assert!(!game.figure("Ida").stunned);

    game.walk("Ida", Vec2::new(9.0, 7.0));
    game.until_told(10, "Max stuns Ida");
}

#[test]
fn without_the_rule_the_warden_lets_everyone_in() {
    let game = unguarded(&["transitions.trespass"]).finished();
    assert!(game.times_told("picks up the key") > 0 && game.times_told("Max") == 0);
}

#[test]
fn the_dog_follows_the_guard_and_takes_a_persons_orders() {
    let order = |game: &mut Game, about: &str| game.send(Command::Order(about.to_owned()));
    let mut game = museum(&["player = 'Gus'", "relations.guard.crew = 'opposing'"]);
    assert_eq!(game.0.status().subordinates, ["Pip"]);
    game.play(1);
    assert!(game.doing("Pip").contains("follow Gus"));
    order(&mut game, "Rae");
    game.until_told(10, "Pip stuns Rae");
    order(&mut game, "Cleo");
    game.until(2, |game| game.doing("Pip").contains("follow Cleo"));
    order(&mut game, "Gus");
    game.until(2, |game| game.doing("Pip").contains("follow Gus"));

    game.edit(&["relations.Pip.guard = 'none'"]);
    order(&mut game, "Ida");
    assert!(game.0.status().subordinates.is_empty() && game.times_told("to attack Ida") == 0);
}

#[test]
fn every_character_shows_what_it_is_for_on_most_seeds() {
    let tells = ["a bounty", "takes fright", "Max gains the role opposing", "Gus orders Pip to attack"];
    let games: Vec<Game> = (1..=10).map(|seed| Game::preset("hunt-museum", seed, &[]).finished()).collect();
    for tell in tells {
        assert!(games.iter().filter(|game| game.times_told(tell) > 0).count() >= 8, "{tell}");
    }
}

#[test]
fn the_same_goals_with_different_actions_give_three_behaviours() {
    let mut game = Game::preset("hunt-orkin", 1, &[]);
    game.play(20);
    for tell in [
        "Sly sneaks up on",
        "Bo runs straight at",
        "Bo stuns",
        "has no action for that, and falls back on patrol",
    ] {
        assert!(game.times_told(tell) > 0, "{tell}:\n{}", game.log().join("\n"));
    }
    assert_eq!(game.times_told("Pip runs straight at"), 0);

    let mut game = Game::preset("hunt-orkin", 1, &["types.puppy.actions.ram = 1"]);
    game.until_told(20, "Pip runs straight at");
}

#[test]
fn a_role_of_the_users_own_works_like_a_stock_one() {
    let edits =
        ["transitions.trespass.gains = 'bouncer'", "agents.Kit", "player = 'Ida'", "agents.Ida.at = [8, 6]"];
    let with_goals = |goals: &str| {
        let mut game = unguarded(&[&edits[..], &[&format!("roles.bouncer.goals = {goals}")]].concat());
        game.play(5);
        game.times_told("Max stuns Ida")
    };
    assert_eq!([with_goals("['attack']"), with_goals("[]")], [1, 0]);
}

#[test]
fn a_person_who_plays_a_visitor_raises_the_alarm_too() {
    museum(&["player = 'Cleo'"]).until_told(30, "Cleo saw Kit take the jade (rule alarm)");
}

#[test]
fn a_bounty_on_what_is_gone_already_earns_nothing() {
    let mut game = unguarded(&[
        "relations.buyers.crew = 'none'",
        "transitions.trespass",
        "hunt.treasures.jade.value = 9",
        "player = 'Vic'",
        "types.collector.speed = 6",
    ]);
    game.until_told(30, "gets away with the jade");
    game.send(Command::Approach("Rae".to_owned()));
    game.until_told(15, "a bounty");
    assert_eq!(game.scores(), [game.times_told("gets away with") as u32]);
}
