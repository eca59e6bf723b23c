//! Several crews on one map, as rivals and as allies, and one crew with several plans.

use std::collections::BTreeMap;

use regroup_engine::event::EventKind;
use regroup_engine::view::TaskStage;
use regroup_hunt::event::HuntEvent;

use crate::Game;

const ALLIANCE: [&str; 2] = ["relations.foxes.owls = teammate", "relations.owls.foxes = teammate"];
/// Every treasure that the crews consider takes three of their four members.
const THREE_TO_A_DOOR: [&str; 4] = [
    "options.treasure.when = ['in-play', 'plate-door']",
    "hunt.doors.west-door.plates = ['west-plate', 'left-plate']",
    "hunt.doors.east-door.plates = ['east-plate', 'right-plate']",
    "hunt.treasures_to_win = 2",
];
const CHANNELS: [[&str; 4]; 3] = [
    [
        "teams.foxes.message_delay = 0",
        "teams.owls.message_delay = 0",
        "teams.foxes.message_loss = 0",
        "teams.owls.message_loss = 0",
    ],
    [
        "teams.foxes.message_delay = 0.4",
        "teams.owls.message_delay = 0.1",
        "teams.foxes.message_loss = 0",
        "teams.owls.message_loss = 0",
    ],
    [
        "teams.foxes.message_delay = 0.3",
        "teams.owls.message_delay = 0.3",
        "teams.foxes.message_loss = 0.3",
        "teams.owls.message_loss = 0.3",
    ],
];

fn rivals(seed: u32, edits: &[&str]) -> Game {
    Game::preset("hunt-rivals", seed, edits)
}

impl Game {
    /// Plays to the end, checking at each tick that nobody has work from two coordinators or in two plans.
    fn finished_with_nobody_in_two_plans(mut self) -> Self {
        while !self.0.is_over() {
            self.0.step();
            let mut plans_of = BTreeMap::new();
            for team in self.0.coordinators() {
                for plan in team.plans.iter().filter(|plan| !plan.ended) {
                    let is_under_way = |stage| matches!(stage, TaskStage::Running | TaskStage::Holding);
                    for task in plan.tasks.iter().filter(|task| is_under_way(task.stage)) {
                        let own = (team.team.clone(), plan.goal.clone());
                        let other = plans_of.insert(task.agent.clone(), own.clone());
                        assert!(
                            other.is_none_or(|other| other == own),
                            "{}:\n{}",
                            task.agent,
                            self.log().join("\n")
                        );
                    }
                }
            }
        }
        self
    }

    /// The crew that picks up the key, and the other.
    fn race_for_the_key(&mut self) -> [&'static str; 2] {
        self.until_told(10, "picks up the key");
        if self.times_told("Fay picks up") == 1 { ["foxes", "owls"] } else { ["owls", "foxes"] }
    }
}

#[test]
fn the_race_is_fair_and_the_crown_is_beyond_either_crew() {
    let games: Vec<Game> = (1..=60).map(|seed| rivals(seed, &[]).finished()).collect();
    let wins = |team| games.iter().filter(|game| game.winner().as_deref() == Some(team)).count();
    assert!(wins("foxes") >= 20 && wins("owls") >= 20, "{} to {}", wins("foxes"), wins("owls"));
    assert!(games.iter().all(|game| game.times_told("picks up the crown") == 0));
}

#[test]
fn the_crew_that_loses_the_key_turns_to_another_treasure() {
    let mut game = rivals(1, &[]);
    let [_, loser] = game.race_for_the_key();
    game.until_told(3, &format!("Team {loser}: The plan key-and-door is off"));
    game.until_told(1, "by the plan hold-the-plate");
}

#[test]
fn rivals_do_not_share_what_they_know() {
    // Only a crew that has not heard of a theft sets out for what is gone.
    let game = rivals(1, &[]).finished();
    let mut stolen = Vec::new();
    let mut in_vain = game.happenings().filter(|what| match what {
        what if let Some(HuntEvent::TreasureStolen { team, treasure, .. }) = what.of() => {
            stolen.push((team, format!("steal {treasure}")));
            false
        }
        EventKind::PlanStarted { team, goal, .. } => {
            stolen.iter().any(|(by, gone)| *gone == goal.key && *by != team)
        }
        _ => false,
    });
    assert!(in_vain.next().is_some());
}

#[test]
fn a_treasure_stays_with_the_crew_that_it_was_stolen_for() {
    let mut game = rivals(1, &[]);
    game.until_told(30, "gets away");
    let scores = game.scores();
    game.edit(&["agents.Fin.team = owls", "agents.Oz.team = foxes"]);
    assert_eq!((game.scores(), scores.iter().sum::<u32>()), (scores.clone(), 1));
}

#[test]
fn when_nobody_gets_enough_the_crew_with_more_wins() {
    let ended = |edits: &[&str]| {
        let game = rivals(1, edits).finished();
        (game.scores(), game.winner())
    };
    assert_eq!(ended(&["time_limit = 5"]), (vec![0, 0], None));
    let only_foxes_steal = ["agents.Oz", "hunt.treasures_to_win = 6", "time_limit = 40"];
    assert_eq!(ended(&only_foxes_steal).1.as_deref(), Some("foxes"));
}

#[test]
fn a_guard_does_not_win_because_the_loot_is_split() {
    let guard = ["teams.guard = {}", "agents.Gus = { team = 'guard', type = 'guard', at = [16, 18] }"];
    let ended =
        |limit| rivals(1, &[&guard[..], &["hunt.treasures_to_win = 4", limit]].concat()).finished().winner();
    assert_eq!(ended("time_limit = 10").as_deref(), Some("guard"));
    assert_ne!(ended("time_limit = 90").as_deref(), Some("guard"));
}

#[test]
fn an_alliance_in_mid_game_lets_one_plan_draw_on_both_crews() {
    for seed in 1..=20 {
        let mut game = rivals(seed, &[]);
        game.play(seed % 10);
        game.edit(&ALLIANCE);
        game.until_told(40, "gets away with the crown");
        let takes_three = |what: &EventKind| matches!(what, EventKind::PlanStarted { goal, members, .. } if goal == "steal crown" && members.len() == 3);
        assert_eq!(game.happenings().filter(|what| takes_three(what)).count(), 1, "seed {seed}");
        assert_eq!(game.times_told("revive"), 0, "seed {seed}:\n{}", game.log().join("\n"));
    }
}

#[test]
fn the_joint_plan_outweighs_the_one_that_it_replaces_in_the_story() {
    let mut game = rivals(1, &[]);
    game.until_told(20, "Fay and Fin set out to steal the pearl");
    game.edit(&ALLIANCE);
    game.until_told(10, "set out to steal the crown");
    let story = game.0.story(0);
    let weight = |text| story.iter().find(|line| line.sentence.to_string().contains(text)).unwrap().weight;
    assert!(weight("set out to steal the crown") > weight("it is better to steal the crown"));
}

#[test]
fn it_takes_both_crews_to_make_an_alliance() {
    let game = rivals(1, &ALLIANCE[..1]).finished();
    assert_eq!((game.times_told("picks up the crown"), game.times_told("revive")), (0, 0));
}

#[test]
fn allies_never_deadlock_over_half_a_team_each_or_share_an_agent() {
    assert_eq!(rivals(1, &THREE_TO_A_DOOR).finished().scores(), [0, 0]);
    for channel in CHANNELS {
        for seed in 1..=10 {
            let edits = [&THREE_TO_A_DOOR[..], &ALLIANCE, &channel].concat();
            let game = rivals(seed, &edits).finished_with_nobody_in_two_plans();
            assert!(game.scores().contains(&2), "seed {seed}, {channel:?}:\n{}", game.log().join("\n"));
        }
    }
}

#[test]
fn allies_who_run_a_plan_each_never_share_an_agent() {
    for channel in CHANNELS {
        for seed in 1..=10 {
            let mut game = rivals(seed, &channel);
            game.play(seed);
            game.edit(&ALLIANCE);
            let game = game.finished_with_nobody_in_two_plans();
            assert!(game.scores().contains(&3), "seed {seed}, {channel:?}:\n{}", game.log().join("\n"));
        }
    }
}

#[test]
fn a_defector_leaves_its_old_plan_to_reconfigure() {
    let mut game = rivals(
        1,
        &["agents.Fox = { team = 'foxes', type = 'robber', at = [1, 14] }", "hunt.treasures.crown"],
    );
    game.until_told(1, "Fay and Fin set out");
    game.edit(&["agents.Fin.team = owls"]);
    game.until_told(1, "Fox takes over grab and leave: Fin has left the team.");
}

#[test]
fn a_defector_takes_the_key_to_the_other_crew() {
    let mut game = rivals(1, &["hunt.treasures.crown"]);
    let [old, new] = game.race_for_the_key();
    let locksmith = if old == "foxes" { "Fay" } else { "Ola" };
    game.edit(&[&format!("agents.{locksmith}.team = {new}")]);
    game.play(1);
    assert_eq!(
        game.times_told(&format!("Team {old}: The plan key-and-door is off: {locksmith} has left the team.")),
        1
    );
    game.until_told(20, &format!("Team {new}: The plan to steal the diamond has worked."));
}

#[test]
fn a_big_crew_runs_several_plans_at_once() {
    let mut game = Game::preset("hunt-big-crew", 1, &[]);
    game.play(1);
    assert_eq!(game.plans().len(), 5);
    let together = game.finished_with_nobody_in_two_plans().assert_crew_wins().0.tick();
    let in_turn = Game::preset("hunt-big-crew", 1, &["teams.crew.plans_at_once = 1"]).finished().0.tick();
    assert!(together * 2 < in_turn, "{together} against {in_turn}");
}

#[test]
fn a_gang_of_thirty_is_kept_busy() {
    for seed in 1..=2 {
        let mut game = Game::preset("hunt-gang", seed, &[]);
        let (mut committed, mut seconds) = (Vec::new(), 0);
        while !game.0.is_over() {
            game.play(1);
            let figures = game.0.scene().figures.into_iter();
            committed.extend(figures.filter(|figure| figure.committed).map(|figure| figure.id));
            seconds += 1;
        }
        assert!(committed.len() >= 24 * seconds, "{} in {seconds} s", committed.len());
        let seconds_of = |agent| committed.iter().filter(|&&own| own == agent).count();
        let workers = (0..31).map(regroup_ai::AgentId).filter(|&agent| seconds_of(agent) >= 5);
        assert_eq!(workers.count(), 30);
        game.assert_crew_wins();
    }
}
