//! Acts that change only what someone knows and is owed: orders and bounties.

use regroup_ai::{AgentId, TeamId};
use regroup_engine::society::OPPOSING;

use super::{Whereabouts, World};
use crate::event::HuntEvent;
use crate::map::ItemId;
use crate::perception::Sighting;
use crate::setting::Setting;

impl World {
    /// An order carries any distance, and says where its subject is.
    pub(super) fn order(&mut self, by: AgentId, about: AgentId, setting: Setting) -> HuntEvent {
        let name = |agent| setting.society.name(agent).to_owned();
        let said = [Sighting::Errand { by, about }, self.sighting_of(about)];
        let hearers = setting.subordinates(by).chain([by]);
        self.speech.extend(hearers.flat_map(|hearer| said.map(|said| (hearer, said))));
        HuntEvent::Ordered {
            agent: name(by),
            subordinates: setting.subordinates(by).map(name).collect(),
            toward: name(about),
            attack: setting.society.holds(by, OPPOSING, about),
        }
    }

    /// Only the one who is spoken to hears of it. Their team learns it as it learns anything else.
    pub(super) fn offer(&mut self, by: AgentId, to: AgentId, item: ItemId, setting: Setting) -> HuntEvent {
        let (society, team) = (setting.society, setting.society.team_of(to));
        // The challenger may not know that it is gone. Nothing is owed for it then.
        if self.place_of(item).is_some() {
            self.bounties.push((item, team, by));
        }
        self.speech.extend([by, to].map(|hearer| (hearer, Sighting::Bounty(item, team))));
        HuntEvent::BountyOffered {
            agent: society.name(by).to_owned(),
            to: society.name(to).to_owned(),
            treasure: setting.map.item(item).name.clone(),
        }
    }

    /// Who has promised a team the bounty on a treasure.
    pub fn challenger(&self, item: ItemId, team: TeamId) -> Option<AgentId> {
        self.bounties.iter().find(|&&(own, to, _)| (own, to) == (item, team)).map(|&(.., by)| by)
    }

    pub(super) fn bounty_paid(&self, item: ItemId, setting: Setting) -> Option<HuntEvent> {
        let Whereabouts::Spent(_, team) = self.item(item) else { return None };
        Some(HuntEvent::BountyPaid {
            agent: setting.society.name(self.challenger(item, team)?).to_owned(),
            team: setting.society.team_name(team).to_owned(),
            treasure: setting.map.item(item).name.clone(),
        })
    }
}
