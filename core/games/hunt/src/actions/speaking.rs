//! Actions that change only what someone knows and is owed: orders and bounties.

use regroup_engine::society::OPPOSING;

use super::*;
use crate::beliefs::Sighting;
use crate::event::HuntEvent;

pub const ORDER: Skill = Skill("order", "Send one's subordinates after someone.");
pub const OFFER: Skill = Skill("offer", "Promise someone a treasure's bounty.");

/// Metres over which an offer can be made.
const EARSHOT: f32 = 2.0;

/// An order carries any distance, and says where its subject is believed to be.
impl Definition for SendAfter {
    const SKILLS: &[Skill] = &[ORDER];
    const PHRASE: &str = "send help after {}";

    fn serving(fact: Fact, holds: bool, view: &Viewpoint) -> Option<PlanStep> {
        let (Fact::Marked(other), true) = (fact, holds) else { return None };
        Some(Self(other).step(view)?.adds(fact))
    }

    fn is_allowed(self, actor: &Actor) -> bool {
        actor.setting.subordinates(actor.agent).next().is_some()
    }

    fn complete(self, actor: AgentId, world: &mut World, setting: Setting, news: &mut Vec<EventKind>) {
        let (Self(about), name) = (self, |agent| setting.society.name(agent).to_owned());
        let hearers = || setting.subordinates(actor).chain([actor]);
        world.speech.extend(hearers().map(|hearer| (hearer, Sighting::Errand { by: actor, about })));
        // A person sees the whole stage. Any other speaker passes on its belief, when the order is heard.
        if setting.society.is_player(actor) {
            let seen = world.sighting_of(about);
            world.speech.extend(hearers().map(|hearer| (hearer, seen)));
        }
        let subordinates = setting.subordinates(actor).map(name).collect();
        let attack = setting.society.holds(actor, OPPOSING, about);
        news.push(
            HuntEvent::Ordered { agent: name(actor), subordinates, toward: name(about), attack }.into(),
        );
    }
}

/// Only the one who is spoken to hears of it. Their team learns it as it learns anything else.
impl Definition for Offer {
    const SKILLS: &[Skill] = &[OFFER];
    const PHRASE: &str = "offer a bounty to {}";

    fn serving(fact: Fact, holds: bool, view: &Viewpoint) -> Option<PlanStep> {
        let (Fact::Offered(other, item), true) = (fact, holds) else { return None };
        Some(Self(other, item).step(view)?.needs(Fact::WayTo(other.into())).adds(fact))
    }

    fn movement(self, _: &Viewpoint) -> Movement {
        Movement::Chase
    }

    fn offered_on(target: Target, map: &Map) -> impl IntoIterator<Item = Self> {
        target.agent().into_iter().flat_map(|other| map.treasures().map(move |item| Self(other, item)))
    }

    fn is_allowed(self, actor: &Actor) -> bool {
        let (Self(other, item), &Actor { world, setting, .. }) = (self, actor);
        let is_new = world.challenger(item, setting.society.team_of(other)).is_none();
        let is_game = setting.agent_type(other).is_thief && !world.body(other).stunned;
        actor.touches(other, EARSHOT) && is_game && is_new && setting.map.item(item).bounty > 0.0
    }

    fn complete(self, actor: AgentId, world: &mut World, setting: Setting, news: &mut Vec<EventKind>) {
        let (Self(other, item), name) = (self, |agent| setting.society.name(agent).to_owned());
        let team = setting.society.team_of(other);
        // The challenger may not know that it is gone. Nothing is owed for it then.
        if world.place_of(item).is_some() {
            world.bounties.push((item, team, actor));
        }
        world.speech.extend([actor, other].map(|hearer| (hearer, Sighting::Bounty(item, team))));
        let treasure = setting.map.item(item).name.clone();
        news.push(HuntEvent::BountyOffered { agent: name(actor), to: name(other), treasure }.into());
    }
}
