//! The scene in words.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_engine::sentence::the;
use regroup_engine::view::{Cast, Description, Figure, ThingInWords};

use crate::view::{HuntBoard, HuntScene};

pub fn describe(cast: &Cast, board: &HuntBoard, figures: &[Figure], scene: &HuntScene) -> Description {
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
        figure.in_words(room(board, figure.at), states.chain(loads).collect())
    };
    let mut things = Vec::new();
    for item in &scene.items {
        let state = item.carrier.map_or_else(|| room(board, item.at), |carrier| with(cast, carrier));
        things.push(ThingInWords::new(the(&board.stand_names[item.stand]), state, item.at));
    }
    for (door, &is_open) in board.doors.iter().zip(&scene.doors_open) {
        let state = if is_open { "open" } else { "shut" };
        things.push(ThingInWords::new(
            the(&door.name),
            state.to_owned(),
            door.span[0].midpoint(door.span[1]),
        ));
        for (number, &plate) in (1..).zip(&door.plates) {
            let at = board.plates[plate];
            let state = if scene.plates_pressed[plate] { "pressed" } else { "free" };
            let name = format!("plate {number} of {}", the(&door.name));
            things.push(ThingInWords::new(name, format!("{state}, {}", room(board, at)), at));
        }
    }
    things.push(ThingInWords::new("the entrance".to_owned(), room(board, board.entrance), board.entrance));
    Description { agents: figures.iter().map(agent).collect(), things }
}

fn room(board: &HuntBoard, at: Vec2) -> String {
    let room_at = |at: Vec2| {
        let tile = at.round();
        board.rooms.get(tile.y as usize * board.width + tile.x as usize).copied().flatten()
    };
    let Some(room) = room_at(at) else { return "in a doorway".to_owned() };
    let label = board.labels.iter().find(|&&(_, label)| room_at(label) == Some(room));
    label.map_or_else(|| format!("in room {}", room + 1), |(name, _)| format!("in {}", the(name)))
}

fn with(cast: &Cast, agent: AgentId) -> String {
    format!("with {}", cast.agents[agent.index()].name)
}
