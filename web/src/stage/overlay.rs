//! Where the page should put its text over the canvas, in CSS pixels.

use glam::{Vec2, vec2};
use regroup_sim::view::{BeliefView, Board, Detail, Figure, SparkKind};
use regroup_sim::{AgentId, TeamId};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::flags;
use super::moment::Moment;
use super::set::{Set, bounds};

/// More marks than this would hide the beliefs that they are about.
const MOST_DOUBTS: usize = 24;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Overlay {
  pins: Pin[];
  body: [Point, Point];
  rooms: [name: string, at: Point][];
  bases: [team: number, at: Point][];
  errand: Point | null;
  safe_zone: Point | null;
  metre: number;
  bounds: [Point, Point];
  back_in: number | null;
  absorbed: Point[];
  hero: { place: Point; muzzle: Point; health: number | null; ready: number | null; exposed: boolean } | null;
  doubts: { about: string; truth: string; believed: Point | null; actual: Point | null }[];
}
export interface Pin {
  agent: number;
  at: Point;
  stunned: boolean;
  silent: boolean;
  committed: boolean;
  alarmed: boolean;
  notable: boolean;
  caught: boolean;
  inReach: boolean;
  doing: string | null;
}";

#[derive(Serialize)]
pub struct Overlay<'a> {
    /// For those in view. In a crowd, only for those in the spotlight.
    pins: Vec<Pin<'a>>,
    /// Opposite corners of what a figure covers, from its place.
    body: [Vec2; 2],
    rooms: Vec<(&'a str, Vec2)>,
    bases: Vec<(TeamId, Vec2)>,
    /// Where the person's task is done.
    errand: Option<Vec2>,
    /// Just inside the top of the safe zone.
    safe_zone: Option<Vec2>,
    /// Pixels in a metre.
    metre: f32,
    /// Opposite corners of the board, in metres.
    bounds: [Vec2; 2],
    hero: Option<Hero>,
    /// Seconds until the person's agent respawns.
    back_in: Option<f32>,
    /// Where a shield has just stopped a bullet.
    absorbed: Vec<Vec2>,
    doubts: Vec<Doubt<'a>>,
}

/// The person's agent, while it is on the stage.
#[derive(Serialize)]
struct Hero {
    /// In metres.
    place: Vec2,
    /// Where its shots are drawn from.
    muzzle: Vec2,
    /// This and the next go from 0 to 1, where the game has them.
    health: Option<f32>,
    ready: Option<f32>,
    /// Whether it is seen or caught.
    exposed: bool,
}

/// A belief that is out of date or missing, with a place on the stage.
#[derive(Serialize)]
struct Doubt<'a> {
    about: &'a str,
    truth: &'a str,
    believed: Option<Vec2>,
    actual: Option<Vec2>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Pin<'a> {
    agent: AgentId,
    at: Vec2,
    stunned: bool,
    silent: bool,
    committed: bool,
    /// Whether it is in pursuit, or is the person's agent and has been seen.
    alarmed: bool,
    /// Whether it is a VIP or a referee, or has a bounty on it.
    notable: bool,
    /// Whether it is a guard who must stay at the post.
    caught: bool,
    /// Whether the person's agent could stun it now.
    in_reach: bool,
    doing: Option<&'a str>,
}

impl<'a> Overlay<'a> {
    pub fn new(set: &'a Set, moment: &'a Moment) -> Self {
        let camera = set.camera;
        let hunt = if let Detail::Hunt(scene) = &moment.scene.detail { Some(scene) } else { None };
        let arena = if let Detail::Flags(scene) = &moment.scene.detail { Some(scene) } else { None };
        let pin = |figure: &'a Figure| Pin {
            agent: figure.id,
            at: camera.to_page(moment.place(figure)),
            stunned: figure.stunned,
            silent: figure.silent,
            committed: figure.committed,
            notable: arena.is_some_and(|scene| flags::is_notable(figure, scene)),
            alarmed: hunt.is_some_and(|scene| super::hunt::is_alarmed(figure, scene, moment)),
            caught: hunt.is_some_and(|scene| scene.caught.iter().any(|&(agent, _)| agent == figure.id)),
            in_reach: hunt.is_some_and(|scene| scene.in_reach == Some(figure.id)),
            doing: figure.doing.as_deref(),
        };
        let figures = &moment.scene.figures;
        let is_pinned = |figure: &&Figure| moment.shows_detail(figure) && camera.shows(moment.place(figure));
        let pins = figures.iter().filter(is_pinned).map(pin).collect();
        let hero = figures.iter().position(|figure| Some(figure.id) == moment.player).map(|index| {
            let place = moment.place(&figures[index]);
            let fighter = arena.map(|scene| scene.fighters[index]);
            Hero {
                place,
                muzzle: camera.to_page(camera.above(place, flags::SHOT_HEIGHT)),
                health: fighter.map(|fighter| fighter.health),
                ready: fighter.and_then(|fighter| fighter.ready),
                exposed: matches!(pin(&figures[index]), Pin { alarmed: true, .. } | Pin { caught: true, .. }),
            }
        });

        let doubt = |belief: &'a BeliefView| {
            let [believed, actual] = belief.places.map(|place| place.map(|at| camera.to_page(at)));
            believed.or(actual).and(Some(Doubt {
                about: &belief.about,
                truth: belief.truth.as_ref()?,
                believed,
                actual,
            }))
        };

        let (mut rooms, mut bases) = (Vec::new(), Vec::new());
        let footing = match &set.board {
            Board::Hunt(board) => {
                rooms.extend(
                    board
                        .labels
                        .iter()
                        .map(|(name, at)| (name.as_str(), camera.to_page(super::hunt::sign(board, *at)))),
                );
                12.0
            }
            Board::Flags(board) => {
                bases.extend(
                    board.bases.iter().map(|&(team, at)| (team, camera.to_page(flags::gate(board, at)))),
                );
                21.0
            }
        };
        let body = [vec2(-17.0, -set.figure_height()), vec2(17.0, footing)];
        Self {
            pins,
            body: body.map(|corner| corner * camera.unit * camera.scale),
            rooms,
            bases,
            errand: moment.errand().map(|at| camera.to_page(at)),
            safe_zone: match &moment.scene.detail {
                Detail::Flags(scene) => {
                    scene.safe_zone.map(|radius| camera.to_page(vec2(0.0, -0.6 * radius)))
                }
                Detail::Hunt(_) => None,
            },
            metre: camera.scale,
            bounds: bounds(&set.board, &set.setting),
            hero,
            back_in: arena.and_then(|scene| {
                Some(scene.fallen.iter().find(|own| Some(own.agent) == moment.player)?.seconds_left)
            }),
            absorbed: (arena.iter().filter(|_| !moment.is_crowded()).flat_map(|scene| &scene.sparks))
                .filter(|spark| spark.kind == SparkKind::Absorbed)
                .map(|spark| camera.to_page(spark.at))
                .collect(),
            doubts: moment.beliefs.iter().filter_map(doubt).take(MOST_DOUBTS).collect(),
        }
    }
}
