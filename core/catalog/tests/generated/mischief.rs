//! All that a person can do to a run, or ask of it, at random.

use regroup_engine::command::{Command, Heading, Place, Staffing};
use regroup_engine::event::Question;
use regroup_engine::run::Run;

use crate::drawing::Chance;
use crate::scenarios;

pub fn meddle(run: &mut Run, chance: &mut Chance) {
    let cast = run.cast();
    let Some(agent) = one_of(&cast.agents, chance).map(|agent| agent.name) else { return };
    let busy = run.coordinators().into_iter().flat_map(|team| team.plans).flat_map(|plan| plan.tasks);
    let victim = one_of(&Vec::from_iter(busy), chance).map_or(agent.clone(), |task| task.agent);
    let faults = run.faults_for(&victim).into_iter().chain(run.props().into_iter().map(|prop| prop.fault));
    let heading = Heading(chance.between(0, 255) as u8);
    let mut coordinate = || {
        let near = chance.between(-100, 260);
        chance.pick(&[near, near, near, i16::MIN, i16::MAX])
    };
    let place = Place(coordinate(), coordinate());
    let command = match chance.between(0, 23) {
        0..=4 => Some(Command::Edit(vec![scenarios::edit(run.document(), chance)])),
        5..=8 => one_of(&Vec::from_iter(faults), chance).map(Command::Inject),
        9 => one_of(&run.faults(), chance).map(Command::Lift),
        10..=12 => Some(Command::Stun(victim)),
        13 => Some(Command::Revive(agent)),
        14 | 15 => Some(Command::TakeOver(chance.pick(&[Some(victim), Some(agent), None]))),
        16 => Some(Command::Steer(chance.pick(&[Some(heading), None]))),
        17 => Some(Command::GoTo(place)),
        18 => Some(Command::Approach(agent)),
        19 => Some(Command::Act(chance.pick(&[Some(heading), None]))),
        20 => Some(Command::Answer(chance.pick(&[true, false]))),
        21 => Some(Command::Order(agent)),
        _ => Some(Command::Coordinate(one_of(&cast.teams, chance).map(|team| team.name))),
    };
    command.into_iter().for_each(|command| give(run, command));
}

/// Answers a dilemma, if there is one.
pub fn answer(run: &mut Run, chance: &mut Chance) {
    let Some(dilemma) = run.desk().and_then(|desk| desk.dilemma) else { return };
    let staffing = one_of(&dilemma.courses, chance).map(|course| {
        let seats = course.tasks.into_iter();
        let seats = seats.filter_map(|task| Some((task.name, one_of(&task.candidates, chance)?.agent)));
        Staffing { skeleton: course.skeleton, seats: seats.collect() }
    });
    give(run, Command::Direct(chance.pick(&[staffing.clone(), staffing, None])));
}

/// A command that is refused says why, and leaves no trace.
fn give(run: &mut Run, command: Command) {
    let before = run.recording().commands;
    if let Err(problems) = run.command(command) {
        assert!(!problems.0.is_empty());
        assert_eq!(run.recording().commands, before);
    }
}

/// Opens each of the inspector's views.
pub fn look(run: &Run, chance: &mut Chance) {
    let cast = run.cast();
    let (agent, team) = (one_of(&cast.agents, chance), chance.pick(&cast.teams).name);
    _ = (
        run.relations(),
        run.outcome(),
        run.options(&team),
        regroup_explain::mail(run, &team),
        run.describe(None),
    );
    for party in agent.iter().map(|agent| &agent.name).chain([&team]) {
        _ = (run.believed(party), run.describe(Some(party)));
    }
    let doing = agent.map(|agent| Question::Doing { agent: agent.name, tick: run.tick() });
    let questions = Vec::from_iter(run.story(0).into_iter().filter_map(|line| line.question));
    for question in doing.into_iter().chain(one_of(&questions, chance)) {
        _ = regroup_explain::why(run, &question);
    }
}

fn one_of<T: Clone>(choices: &[T], chance: &mut Chance) -> Option<T> {
    (!choices.is_empty()).then(|| chance.pick(choices))
}
