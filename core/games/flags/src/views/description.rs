//! The scene in words.

use glam::Vec2;
use regroup_ai::{AgentId, TeamId};
use regroup_engine::view::{AgentInWords, Cast, Description, Figure, ThingInWords};

use crate::view::{Badge, FlagsBoard, FlagsScene};

pub fn describe(cast: &Cast, board: &FlagsBoard, figures: &[Figure], scene: &FlagsScene) -> Description {
    let team = |team: TeamId| &cast.teams[team.index()].name;
    let place = |at: Vec2| {
        let distance = |&(_, base): &(TeamId, Vec2)| base.distance(at);
        match board.bases.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            Some(base) if distance(base) <= board.base_radius => format!("in {}’s base", team(base.0)),
            Some(base) if distance(base) < at.length() => format!("on {}’s side", team(base.0)),
            _ => "in the middle".to_owned(),
        }
    };
    let mut agents = Vec::new();
    for (figure, fighter) in figures.iter().zip(&scene.fighters) {
        let mut notes = Vec::new();
        if fighter.health < 1.0 {
            notes.push(format!("{}% health", (fighter.health * 100.0).ceil() as u32));
        }
        let loads = scene.flags.iter().filter(|flag| flag.carrier == Some(figure.id));
        notes.extend(loads.map(|flag| format!("carries {}’s flag", team(flag.origin))));
        if fighter.carries_resource {
            notes.push("carries a resource".to_owned());
        }
        let badges = scene.badges.iter().filter(|&&(agent, _)| agent == figure.id);
        notes.extend(badges.map(|&(_, worn)| badge(cast, worn)));
        agents.push(figure.in_words(place(figure.at), notes));
    }
    agents.extend(scene.fallen.iter().map(|fallen| AgentInWords {
        agent: fallen.agent,
        at: None,
        place: "out".to_owned(),
        doing: None,
        notes: vec![format!("back in {} s", fallen.seconds_left.ceil() as u32)],
    }));

    let mut things = Vec::new();
    for flag in &scene.flags {
        let state = flag.carrier.map_or_else(|| place(flag.at), |carrier| with(cast, carrier));
        things.push(ThingInWords::new(format!("{}’s flag", team(flag.origin)), state, flag.at));
    }
    for &(owner, at) in &board.bases {
        let inside = figures.iter().filter(|figure| figure.at.distance(at) <= board.base_radius).count();
        things.push(ThingInWords::new(format!("{}’s base", team(owner)), format!("{inside} inside"), at));
    }
    Description { agents, things }
}

fn badge(cast: &Cast, badge: Badge) -> String {
    match badge {
        Badge::Vip { escort: Some(escort) } => format!("a VIP, {}", with(cast, escort)),
        Badge::Vip { escort: None } => "a VIP".to_owned(),
        Badge::Referee => "a referee".to_owned(),
        Badge::Booked => "booked".to_owned(),
        Badge::Wanted => "wanted".to_owned(),
        Badge::Cheering => "cheering".to_owned(),
    }
}

fn with(cast: &Cast, agent: AgentId) -> String {
    format!("with {}", cast.agents[agent.index()].name)
}
