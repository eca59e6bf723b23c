//! Puts a scene into words. It reads only what the stage is drawn from, so the two tell the same.

use glam::Vec2;
use regroup_ai::{AgentId, TeamId};

use crate::story::the;
use crate::view::{
    AgentInWords, Badge, Board, Cast, Description, Detail, Figure, FlagsBoard, FlagsScene, HuntBoard,
    HuntScene, Scene, ThingInWords,
};
use crate::{Place, Run};

impl Run {
    /// The scene in words: the true one, or what the named agent or team's coordinator believes.
    pub fn describe(&self, believer: Option<&str>) -> Description {
        let believed = believer.and_then(|party| self.believed(party));
        let Scene { figures, detail, .. } = believed.map_or_else(|| self.scene(), |believed| believed.scene);
        match (self.board(), detail) {
            (Board::Hunt(board), Detail::Hunt(scene)) => hunt(&self.cast(), &board, &figures, &scene),
            (Board::Flags(board), Detail::Flags(scene)) => flags(&self.cast(), &board, &figures, &scene),
            _ => unreachable!("a board and its scene are of one game"),
        }
    }
}

fn hunt(cast: &Cast, board: &HuntBoard, figures: &[Figure], scene: &HuntScene) -> Description {
    let agent = |figure: &Figure| {
        let states = [
            (figure.stunned, "stunned"),
            (figure.silent, "silent"),
            (scene.caught.iter().any(|&(agent, _)| agent == figure.id), "caught"),
            (scene.pursuers.contains(&figure.id), "in pursuit"),
            (scene.in_reach == Some(figure.id), "in reach"),
        ];
        let states = states.into_iter().filter(|&(holds, _)| holds).map(|(_, state)| state.to_owned());
        let loads = scene.items.iter().filter(|item| item.carrier == Some(figure.id));
        let loads = loads.map(|item| format!("carries {}", the(&board.stand_names[item.stand])));
        standing(figure, room(board, figure.at), states.chain(loads).collect())
    };
    let mut things = Vec::new();
    for item in &scene.items {
        let state = item.carrier.map_or_else(|| room(board, item.at), |carrier| with(cast, carrier));
        things.push(thing(the(&board.stand_names[item.stand]), state, item.at));
    }
    for (door, &is_open) in board.doors.iter().zip(&scene.doors_open) {
        let state = if is_open { "open" } else { "shut" };
        things.push(thing(the(&door.name), state.to_owned(), door.span[0].midpoint(door.span[1])));
        for (number, &plate) in (1..).zip(&door.plates) {
            let at = board.plates[plate];
            let state = if scene.plates_pressed[plate] { "pressed" } else { "free" };
            let name = format!("plate {number} of {}", the(&door.name));
            things.push(thing(name, format!("{state}, {}", room(board, at)), at));
        }
    }
    things.push(thing("the entrance".to_owned(), room(board, board.entrance), board.entrance));
    Description { agents: figures.iter().map(agent).collect(), things }
}

fn room(board: &HuntBoard, at: Vec2) -> String {
    let room_at = |at: Vec2| {
        let tile = at.round();
        board.rooms.get(tile.y as usize * board.width + tile.x as usize).copied().flatten()
    };
    let Some(own) = room_at(at) else { return "in a doorway".to_owned() };
    let label = board.labels.iter().find(|&&(_, label)| room_at(label) == Some(own));
    label.map_or_else(|| format!("in room {}", own + 1), |(name, _)| format!("in {}", the(name)))
}

fn flags(cast: &Cast, board: &FlagsBoard, figures: &[Figure], scene: &FlagsScene) -> Description {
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
        agents.push(standing(figure, place(figure.at), notes));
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
        things.push(thing(format!("{}’s flag", team(flag.origin)), state, flag.at));
    }
    for &(owner, at) in &board.bases {
        let inside = figures.iter().filter(|figure| figure.at.distance(at) <= board.base_radius).count();
        things.push(thing(format!("{}’s base", team(owner)), format!("{inside} inside"), at));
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

fn standing(figure: &Figure, place: String, notes: Vec<String>) -> AgentInWords {
    AgentInWords { agent: figure.id, at: Some(figure.at), place, doing: figure.doing.clone(), notes }
}

fn thing(name: String, state: String, at: Vec2) -> ThingInWords {
    ThingInWords { name, state, at, go_to: Place::near(at) }
}
