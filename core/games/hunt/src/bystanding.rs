//! What those who neither steal nor guard make of what they have seen: visitors, challengers, subordinates.

use regroup_ai::AgentId;
use regroup_engine::rng::Rng;
use regroup_engine::society::OPPOSING;
use regroup_engine::time::TICKS_PER_SECOND;

use super::map::Cell;
use super::outlook::Outlook;
use super::perception::{Sighting, Subject};
use super::vocabulary::{Deed, Target};
use super::words::Skill;
use super::world::Whereabouts;

/// Metres from a treasure within which a visitor strolls.
const VIEWING_RANGE: f32 = 4.0;
/// Ticks after which a subordinate gives up on someone it was sent after.
const ERRAND_LASTS: u32 = 10 * TICKS_PER_SECOND;

impl Outlook<'_> {
    /// Somewhere with a view of the nearest treasure.
    pub fn place_to_admire(&self, rng: &mut Rng) -> Option<Cell> {
        let (picture, map) = (&self.picture, self.picture.setting.map);
        let exhibits = map.treasures().filter_map(|item| {
            let home = map.item(item).home;
            Some((map.distance(self.at, home, picture.unlocked)?, home))
        });
        let (_, exhibit) = exhibits.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let has_view = |cell: &Cell| {
            map.is_walkable(*cell, picture.unlocked)
                && map.is_in_sight(cell.centre(), exhibit, picture.unlocked)
        };
        std::iter::repeat_with(|| Cell::at(exhibit + rng.in_disc(VIEWING_RANGE))).take(8).find(has_view)
    }

    /// Flight from someone who was seen with a treasure.
    pub fn escape_from(&self, other: AgentId) -> Option<Deed> {
        let is_taken = |&item: &_| self.picture.whereabouts(item) == Some(Whereabouts::Carried(other));
        self.picture.setting.map.treasures().find(is_taken).map(|item| Deed::Escape(other, item))
    }

    /// The bounty to offer someone in sight.
    pub fn challenge_for(&self, other: AgentId) -> Option<Deed> {
        let (picture, setting) = (&self.picture, self.picture.setting);
        let is_on_offer = |&item: &_| {
            setting.map.item(item).bounty > 0.0
                && picture.is_for_taking(item)
                && !picture.has_bounty(item, setting.society.team_of(other))
        };
        let item = setting
            .map
            .treasures()
            .find(is_on_offer)
            .filter(|_| picture.is_seen(other) && setting.nature(other).is_thief())?;
        Some(Deed::Challenge(other, item))
    }

    /// The latest order that it has heard or given, while that stands: who gave it, and about whom.
    pub fn errand(&self) -> Option<(AgentId, AgentId)> {
        let (belief, setting) = (self.picture.beliefs.about(&Subject::Errand)?, self.picture.setting);
        let Sighting::Errand { by, about } = belief.what else { return None };
        let is_over = self.picture.is_seen_down(about) || belief.at + ERRAND_LASTS <= setting.now;
        let is_attack = setting.society.holds(by, OPPOSING, about);
        (!is_attack || !is_over).then_some((by, about))
    }

    /// To be sent after an opponent is to attack them, and after anyone else to stay with them.
    pub fn obeying(&self, about: AgentId) -> Deed {
        match self.picture.setting.society.holds(self.agent, OPPOSING, about) {
            true => Deed::Attack(about),
            false => Deed::Follow(about),
        }
    }

    /// Sending subordinates after someone in sight, if they are not on such an errand already.
    pub fn sending_after(&self, other: AgentId) -> Option<Deed> {
        let setting = self.picture.setting;
        let is_busy = self.errand().is_some_and(|(by, about)| setting.society.holds(by, OPPOSING, about));
        let has_help = || setting.subordinates(self.agent).next().is_some();
        (self.picture.is_seen(other) && !is_busy && has_help()).then_some(Deed::Command(other))
    }

    pub fn following(&self, other: AgentId) -> Option<Deed> {
        let is_leader = self.picture.setting.nature(other).has(Skill::Order);
        let is_known = self.picture.place(Target::Agent(other)).is_some();
        (is_leader && is_known).then_some(Deed::Follow(other))
    }
}
