//! What holds in any scenario, however foolish.

use std::collections::BTreeSet;

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_catalog::CATALOG;
use regroup_engine::event::EventKind;
use regroup_engine::run::Run;
use regroup_engine::view::{Figure, PlanView, TaskStage};
use regroup_flags::event::FlagsEvent;
use regroup_flags::setup::FlagsSetup;
use regroup_flags::view::{FlagsBoard, FlagsScene};
use regroup_hunt::event::HuntEvent;
use regroup_hunt::view::{HuntBoard, HuntScene, Tile};

pub fn assert_moment(run: &Run) {
    let (scene, status) = (run.scene(), run.status());
    for figure in &scene.figures {
        let is_real = figure.at.is_finite() && figure.intention.iter().all(|corner| corner.is_finite());
        assert!(is_real && (figure.facing.length() - 1.0).abs() < 0.01, "not a pose: {figure:?}");
    }
    assert!(scene.messages.iter().all(|flight| is_share(flight.progress)), "{:?}", scene.messages);
    let board = run.board();
    match (board.of().zip(scene.detail.of()), board.of().zip(scene.detail.of())) {
        (Some((board, detail)), _) => assert_hunt(board, detail, &scene.figures),
        (_, Some((board, detail))) => assert_flags(run, board, detail, &scene.figures),
        _ => assert!(!CATALOG.games.iter().any(|game| game.name == run.document().game().name), "no checks"),
    }
    assert!(run.is_over() || status.tick < status.last_tick, "the game has outlasted its time");
    run.coordinators().iter().flat_map(|team| &team.plans).filter(|plan| !plan.ended).for_each(assert_plan);
}

fn assert_hunt(board: &HuntBoard, scene: &HuntScene, figures: &[Figure]) {
    let is_walkable = |at: Vec2| {
        let cell = (at + 0.5).floor();
        matches!(board.tiles[cell.y as usize * board.width + cell.x as usize], Tile::Floor | Tile::Doorway)
    };
    figures.iter().for_each(|figure| assert!(is_walkable(figure.at), "off the floor: {figure:?}"));
    for item in &scene.items {
        let is_there = |carrier| figures.iter().any(|figure| figure.id == carrier);
        assert!(item.carrier.is_none_or(is_there), "its carrier is gone: {item:?}");
        assert!(item.carrier.is_some() || is_walkable(item.at), "off the floor: {item:?}");
    }
    assert!(scene.working.iter().all(|&(_, done)| is_share(done)), "{:?}", scene.working);
}

fn assert_flags(run: &Run, board: &FlagsBoard, scene: &FlagsScene, figures: &[Figure]) {
    let is_inside = |at: Vec2| {
        let ([x, y], apothem) = (at.abs().to_array(), 3.0_f32.sqrt() / 2.0);
        y.max(x * apothem + y / 2.0) <= board.side * apothem + 0.01
    };
    figures.iter().for_each(|figure| assert!(is_inside(figure.at), "outside the arena: {figure:?}"));
    for fighter in &scene.fighters {
        assert!(is_share(fighter.health) && fighter.ready.is_none_or(is_share), "out of range: {fighter:?}");
    }
    // An escort or a bounty earns a new flag.
    let (flags, each) =
        (scene.flags.len(), FlagsSetup::of(run.document().scenario()).flags_per_base as usize);
    assert!(flags >= board.bases.len() * each, "a flag is lost");
    assert!(run.status().scores.iter().map(|score| score.has as usize).sum::<usize>() <= flags);
    let mut carriers = BTreeSet::new();
    for flag in &scene.flags {
        assert!(flag.at.is_finite() && can_carry(flag.carrier, figures), "its carrier is down: {flag:?}");
        assert!(flag.carrier.is_none_or(|carrier| carriers.insert(carrier)), "a second flag: {flag:?}");
    }
}

/// Among the tasks that are still open, the skeleton's constraints hold.
fn assert_plan(plan: &PlanView) {
    let open = || plan.tasks.iter().filter(|task| task.stage != TaskStage::Done);
    assert_eq!(BTreeSet::from_iter(plan.tasks.iter().map(|task| &task.name)).len(), plan.tasks.len());
    for (task, other) in open().flat_map(|task| open().map(move |other| (task, other))) {
        let forbidden = if task.agent == other.agent { &task.other_agent } else { &task.same_agent };
        assert!(!forbidden.contains(&other.name), "a constraint is broken: {plan:?}");
    }
    assert!(open().all(|task| task.progress.is_none_or(is_share)), "out of range: {plan:?}");
}

/// Events come in order, a plan ends once and only after it began, and the game's end is last.
pub fn assert_story(run: &Run) {
    let events = run.events();
    assert!(events.is_sorted_by_key(|event| event.tick));
    let end = events.iter().position(|event| matches!(event.what, EventKind::GameOver { .. }));
    assert_eq!(end, run.is_over().then(|| events.len() - 1));

    let (mut running, mut stunned) = (Vec::new(), BTreeSet::new());
    // A plan runs on once its goal is met, and the raid for the next flag has the same name.
    let mut unmet = BTreeSet::new();
    for event in events {
        let is_in_order = match &event.what {
            EventKind::PlanStarted { team, goal, manager, .. } => {
                // In a contract net, two managers may take up one goal before either hears of the other.
                let is_alone =
                    unmet.insert((team, goal)) || manager.is_some() || !running.contains(&(team, goal));
                running.push((team, goal));
                is_alone
            }
            EventKind::Reconfigured { team, goal, .. } => running.contains(&(team, goal)),
            EventKind::PlanDone { team, goal, .. } | EventKind::PlanFailed { team, goal, .. } => running
                .iter()
                .position(|own| *own == (team, goal))
                .map(|place| running.remove(place))
                .is_some(),
            what if let Some(FlagsEvent::FlagCaptured { team, .. }) = what.of() => {
                unmet.retain(|&(own, _)| own != team);
                true
            }
            EventKind::Stunned { agent, .. } => stunned.insert(agent),
            EventKind::Revived { agent, .. } | EventKind::Died { agent, .. } => {
                stunned.remove(agent);
                true
            }
            what if let Some(HuntEvent::TreasureTaken { agent, .. }) = what.of() => !stunned.contains(agent),
            what if let Some(FlagsEvent::FlagTaken { agent, .. }) = what.of() => !stunned.contains(agent),
            _ => true,
        };
        assert!(is_in_order, "out of order: {event:?}");
    }
}

fn can_carry(carrier: Option<AgentId>, figures: &[Figure]) -> bool {
    carrier.is_none_or(|carrier| figures.iter().any(|figure| figure.id == carrier && !figure.stunned))
}

fn is_share(number: f32) -> bool {
    (0.0..=1.0).contains(&number)
}
