//! The museum as an agent or a coordinator believes it to be.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_ai::roles::Party;
use regroup_engine::beliefs::{Comparison, Look};
use regroup_engine::sentence::the;
use regroup_engine::teams;
use regroup_engine::view::{BeliefView, Figure, Scene};

use crate::State;
use crate::map::{DoorId, ItemId};
use crate::perception::Subject;
use crate::picture::Picture;
use crate::setting::Setting;
use crate::view::{HuntScene, ItemView};
use crate::vocabulary::Target;
use crate::world::Whereabouts;

/// Metres that someone walks while a report is on its way and the next is due.
const LEEWAY: f32 = 2.0;

impl State {
    pub fn believed(&self, believer: Party, setting: Setting) -> Option<(Scene, Vec<BeliefView>)> {
        let (picture, own) = match believer {
            Party::Team(team) => {
                (setting.council(teams::speaker(team, &self.teamwork)?.knowledge()).picture, None)
            }
            Party::Agent(agent) => {
                let (team, silence) = (setting.society.team_of(agent), self.brains[agent.index()].silence);
                (Picture::new(self.teamwork.member(agent).beliefs(), team, silence, setting), Some(agent))
            }
        };
        let all_seen = self.world.truth(setting);
        let truth = Picture::new(&all_seen, picture.team, None, setting);
        Some((imagined(&picture, own, self.scene(setting)), compare(&picture, &truth, own)))
    }
}

/// Of the true scene it keeps only the believer itself, and what its teammates report that they are doing.
fn imagined(picture: &Picture, own: Option<AgentId>, truth: Scene) -> Scene {
    let map = picture.setting.map;
    let figure = |actual: Figure| {
        if own == Some(actual.id) {
            return Some(actual);
        }
        let (pose, _) = picture.sighting(actual.id)?;
        let (stunned, silent) = (pose.stunned, is_only_silent(actual.id, picture));
        let reports = own.is_none() && picture.is_teammate(actual.id) && !stunned && !silent;
        Some(Figure {
            id: actual.id,
            at: pose.at,
            was: pose.at,
            facing: pose.facing,
            stunned,
            silent,
            committed: reports && actual.committed,
            doing: actual.doing.filter(|_| reports),
            intention: Vec::new(),
        })
    };
    let item = |item: ItemId| {
        let carrier = if let Whereabouts::Carried(by) = picture.whereabouts(item)? { Some(by) } else { None };
        Some(ItemView {
            stand: item.0.into(),
            loot: map.item(item).loot,
            at: picture.place(Target::Item(item))?,
            carrier,
        })
    };
    let mut plates_pressed = vec![false; map.plates.len()];
    for door in map.door_ids().filter(|&door| picture.open.contains(door)) {
        map.door(door).plates().iter().for_each(|plate| plates_pressed[usize::from(plate.0)] = true);
    }
    let mut visions = truth.detail.of::<HuntScene>().map(|scene| scene.visions.clone()).unwrap_or_default();
    visions.retain(|vision| own == Some(vision.agent));
    let detail = HuntScene {
        doors_open: map.door_ids().map(|door| picture.open.contains(door)).collect(),
        plates_pressed,
        items: map.item_ids().filter_map(item).collect(),
        visions,
        ..HuntScene::default()
    };
    Scene::new(truth.figures.into_iter().filter_map(figure).collect(), detail)
}

fn compare(picture: &Picture, truth: &Picture, own: Option<AgentId>) -> Vec<BeliefView> {
    let Setting { map, society, .. } = picture.setting;
    let comparison = Comparison { society, leeway: LEEWAY };
    let about = |subject| picture.beliefs.about(&subject);
    let agents = picture.setting.present().filter(|&agent| own != Some(agent)).map(|agent| {
        let held = picture.sighting(agent).map(|(_, belief)| (agent_look(agent, picture), belief));
        comparison.of_agent(agent, held, agent_look(agent, truth))
    });
    let items = map.item_ids().map(|item| {
        let held = about(Subject::Item(item)).map(|belief| (item_look(item, picture), belief));
        comparison.of(the(&map.item(item).name), held, item_look(item, truth))
    });
    // A door of which there is no word is taken to be shut.
    let briefed = regroup_ai::teamwork::beliefs::Belief { what: (), source: None, at: 0 };
    let doors = map.door_ids().map(|door| {
        let (name, [look, actual]) =
            (the(&map.door(door).name), [picture, truth].map(|own| door_look(door, own)));
        match about(Subject::Door(door)) {
            Some(belief) => comparison.of(name, Some((look, belief)), actual),
            None => comparison.of(name, Some((look, &briefed)), actual),
        }
    });
    agents.chain(items).chain(doors).collect()
}

fn agent_look(agent: AgentId, picture: &Picture) -> Look {
    Look {
        state: if picture.is_down(agent) { "down" } else { "" }.to_owned(),
        guessed_from: is_only_silent(agent, picture).then_some("silent"),
        place: picture.position(agent).map(|at| place(at, picture.setting)),
    }
}

fn is_only_silent(agent: AgentId, picture: &Picture) -> bool {
    picture.is_down(agent) && !picture.is_seen_down(agent)
}

fn item_look(item: ItemId, picture: &Picture) -> Look {
    let Setting { map, society, .. } = picture.setting;
    match picture.whereabouts(item) {
        Some(Whereabouts::Lying(at)) => Look { place: Some(place(at, picture.setting)), ..Look::default() },
        Some(Whereabouts::Carried(by)) => Look::of(format!("with {}", society.name(by))),
        Some(Whereabouts::Spent(..)) => Look::of(if map.is_key(item) { "used" } else { "stolen" }),
        Some(Whereabouts::Saved) => Look::of("locked away"),
        None => Look::of("gone from its place"),
    }
}

fn door_look(door: DoorId, picture: &Picture) -> Look {
    Look {
        state: if picture.open.contains(door) { "open" } else { "shut" }.to_owned(),
        place: Some((picture.setting.map.door(door).centre(), String::new())),
        ..Look::default()
    }
}

fn place(at: Vec2, Setting { map, .. }: Setting) -> (Vec2, String) {
    let elsewhere = if map.room_at(at).is_some() { "in a room without a name" } else { "in a doorway" };
    let room = map.labels.iter().find(|&&(_, label)| map.room_at(label) == map.room_at(at));
    (at, room.map_or(elsewhere.to_owned(), |(room, _)| format!("in {}", the(room))))
}
