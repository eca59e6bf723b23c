use glam::Vec2;
use regroup_ai::roles::{Party, Roles};
use regroup_ai::{AgentId, TeamId};
use regroup_engine::society::Society;

use super::{Body, FlagId, FlagState, Life, NodeId, World};
use crate::nature::Nature;
use crate::setup::FlagsSetup;
use crate::words::{Spot, Weapon};

/// How many of each team's agents or flags one notices: the nearest.
const NOTICED: usize = 4;
/// One circles an agent within this many times the range of a charge.
const WIDE_BERTH: f32 = 1.8;
/// One who flees goes on to this many times the distance that scared it.
const RELIEF: f32 = 1.6;
/// Metres within which one stands on a place that has no size.
const FOOTING: f32 = 0.5;

/// The world from where one agent stands. What lies beyond its sight is never offered as a target.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    pub id: AgentId,
    pub world: &'a World,
    pub society: &'a Society,
}

impl World {
    pub fn seen_by<'a>(&'a self, id: AgentId, society: &'a Society) -> Viewpoint<'a> {
        Viewpoint { id, world: self, society }
    }
}

impl<'a> Viewpoint<'a> {
    pub fn body(self) -> &'a Body {
        self.world.body(self.id)
    }

    pub fn nature(self) -> &'a Nature {
        self.world.nature(self.id)
    }

    pub fn setup(self) -> &'a FlagsSetup {
        &self.world.setup
    }

    pub fn team(self) -> TeamId {
        self.society.team_of(self.id)
    }

    pub fn has_base(self) -> bool {
        self.world.arena.base_of(self.team()).is_some()
    }

    pub fn is_in_base(self) -> bool {
        self.has_base() && self.distance_to(Spot::Base(self.team())) <= self.world.arena.base_radius
    }

    pub fn holds_any(self, roles: Roles, toward: impl Into<Party>) -> bool {
        self.society.relations.roles(self.id, toward).overlaps(roles)
    }

    /// A VIP is wanted alive, even by its opponents.
    pub fn may_harm(self, other: AgentId) -> bool {
        other != self.id && self.holds_any(self.nature().harms, other) && !self.is_vip(other)
    }

    /// The armed agents that it notices near enough to a place to scare a spectator there.
    pub fn dangers_at(self, place: Vec2) -> impl Iterator<Item = (f32, AgentId)> {
        self.agents().filter(move |&(_, other)| {
            self.world.nature(other).is_armed()
                && self.world.body(other).at.distance(place) < self.setup().scare_distance
        })
    }

    /// One may take the flags of a team that one opposes, and the dropped flags of one's own.
    pub fn may_take(self, flag: FlagId, robbing: Roles) -> bool {
        let flag = self.world.flag(flag);
        match flag.state {
            FlagState::Carried(carrier) if carrier != self.id => false,
            state if flag.from == self.team() => state != FlagState::Standing,
            _ => self.holds_any(robbing, flag.from),
        }
    }

    pub fn sees(self, spot: Spot) -> bool {
        self.sees_place(self.place_of(spot))
    }

    pub fn sees_place(self, place: Vec2) -> bool {
        let sight = self.nature().sight;
        place.distance_squared(self.body().at) <= sight * sight
    }

    /// The agents who are dead, and fell within its sight.
    pub fn fallen(self) -> impl Iterator<Item = AgentId> {
        let is_dead = move |agent| matches!(self.world.body(agent).life, Life::Dead { .. });
        self.society.agents().filter(move |&agent| is_dead(agent) && self.sees(Spot::Agent(agent)))
    }

    /// The other agents that it notices, with their distances.
    pub fn agents(self) -> impl Iterator<Item = (f32, AgentId)> {
        let near = self.world.nearby.agents.nearest(self.body().at, self.nature().sight, NOTICED);
        near.into_iter().filter(move |&(_, other)| other != self.id)
    }

    /// The flags that it notices and nobody carries, with their distances.
    pub fn flags(self) -> impl Iterator<Item = (f32, FlagId)> {
        self.flags_within(f32::INFINITY)
    }

    /// Those of them that are this near.
    pub fn flags_within(self, metres: f32) -> impl Iterator<Item = (f32, FlagId)> {
        let grids = [&self.world.nearby.standing_flags, &self.world.nearby.dropped_flags];
        let range = metres.min(self.nature().sight);
        grids.into_iter().flat_map(move |grid| grid.nearest(self.body().at, range, NOTICED))
    }

    pub fn nearest_node(self) -> NodeId {
        let distance = |node| self.distance_to(Spot::Node(node));
        let nearer = |best, node| if distance(node) < distance(best) { node } else { best };
        [NodeId(1), NodeId(2)].into_iter().fold(NodeId(0), nearer)
    }

    pub fn place_of(self, spot: Spot) -> Vec2 {
        let arena = &self.world.arena;
        match spot {
            Spot::Flag(flag) => self.world.flag(flag).at,
            Spot::Home => {
                arena.confine(arena.home_of(self.team()) + self.body().plot, self.setup().body_radius)
            }
            Spot::Base(team) => arena.home_of(team),
            Spot::Node(node) => arena.nodes[node.index()],
            Spot::Agent(agent)
            | Spot::Range(_, agent)
            | Spot::Around(agent)
            | Spot::Beside(agent)
            | Spot::Near(agent) => self.world.body(agent).at,
            Spot::Clear(agent) => {
                let danger = self.world.body(agent).at;
                let (away, distance) = (self.body().at - danger).normalize_and_length();
                let refuge = danger + away * distance.max(RELIEF * self.setup().scare_distance);
                arena.confine(refuge, self.setup().body_radius)
            }
            Spot::SafeZone => Vec2::ZERO,
            Spot::Seat => self.body().seat,
        }
    }

    pub fn distance_to(self, spot: Spot) -> f32 {
        self.place_of(spot).distance(self.body().at)
    }

    pub fn is_at(self, spot: Spot) -> bool {
        let needs_clear_way = matches!(
            spot,
            Spot::Range(Weapon::Bullet | Weapon::Charge, _) | Spot::Flag(_) | Spot::Home | Spot::Agent(_)
        );
        self.distance_to(spot) <= self.leeway(spot) && !(needs_clear_way && self.is_hidden(spot))
    }

    /// Whether cover stands between it and a spot.
    fn is_hidden(self, spot: Spot) -> bool {
        self.world.arena.cover.contact(self.body().at, self.place_of(spot), 0.0).is_some()
    }

    /// The metres from a spot within which one is at it.
    pub fn leeway(self, spot: Spot) -> f32 {
        match spot {
            // The short-sighted go closer, to see the flags.
            Spot::Base(_) => {
                (self.world.arena.base_radius + self.setup().reach).min(self.nature().sight / 2.0)
            }
            Spot::Range(weapon, _) => weapon.range(self.setup()),
            Spot::Around(_) => WIDE_BERTH * self.setup().charge_range,
            Spot::Agent(_) => self.setup().reach.max(2.0 * self.setup().body_radius),
            Spot::Beside(agent) => 2.0 * self.leeway(Spot::Agent(agent)),
            Spot::Near(agent) => 4.0 * self.leeway(Spot::Agent(agent)),
            Spot::SafeZone => self.setup().safe_radius,
            Spot::Clear(_) | Spot::Seat => FOOTING,
            Spot::Flag(_) | Spot::Home | Spot::Node(_) => self.setup().reach,
        }
    }
}
