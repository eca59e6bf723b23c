//! The program in the guide of 0.1.0, which keeps working as it was written.

use regroup_ai::teamwork::*;
use regroup_ai::{AgentId, Playbook, TeamId};
use serde::{Deserialize, Serialize};

// 1. Name your game's types, and say what an observation is about.
#[derive(Clone, Debug, PartialEq)]
struct Ship;

impl Vocabulary for Ship {
    type Goal = String;
    type Task = String;
    type Binding = ();
    type Observation = AnchorUp;
    type Reason = String;

    fn kind(goal: &String) -> &str {
        goal
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct AnchorUp(bool);

impl Observation for AnchorUp {
    type Subject = ();

    fn subject(&self) {}
}

// 2. Answer the coordinator's questions, from nothing but what it has been told.
struct Deck {
    is_anchor_up: bool,
}

impl Reasoner<Ship> for Ship {
    fn reason<'a>(&'a self, knowledge: &'a Knowledge<Ship>) -> impl Situation<Ship> + 'a {
        Deck { is_anchor_up: knowledge.beliefs.iter().any(|belief| belief.what.0) }
    }
}

impl Situation<Ship> for Deck {
    fn analyze_opportunities(&self) -> Vec<GoalOption<Ship>> {
        if self.is_anchor_up { vec![] } else { vec![GoalOption::new("sail".into())] }
    }

    fn standing(&self, _: &String) -> Standing {
        if self.is_anchor_up { Standing::Met } else { Standing::Open }
    }

    fn ground(&self, plan: &Skeleton, _: &String, _: Option<&()>) -> Result<Grounding<Ship>, String> {
        let graph = TaskGraph::from_skeleton(plan, |task| Ok::<_, String>(vec![task.verb.clone()]))?;
        Ok(Grounding::new(graph, ()))
    }
}

#[test]
fn the_third_sailor_takes_over() {
    // 3. Load plans, form a team, and at every tick: observe, update, do the task.
    let playbook: Playbook = toml::from_str(
        r#"
    [plans.weigh-anchor]
    for = "sail"
    team_size = 2
    tasks.steer = { do = "steer", target = "wheel", until = ["haul"] }
    tasks.haul = { do = "haul", target = "anchor", after = ["steer"] }
"#,
    )
    .unwrap();
    let crew = [0, 1, 2].map(AgentId);
    let mut teamwork = Teamwork::<Ship>::new([AnchorUp(false)], 1);
    teamwork.set_library(playbook.plans().clone());
    teamwork.organize(TeamId(0), &Settings::default(), &crew, &[]);

    let (mut chain, mut log) = (50, Vec::new());
    for now in 0..300 {
        if now == 30 {
            teamwork.member_mut(crew[0]).set_presence(Presence::Down);
        }
        for sailor in crew {
            teamwork.member_mut(sailor).observe(now, [AnchorUp(chain == 0)]);
        }
        log.extend(teamwork.update(now, &Ship));
        for sailor in crew {
            let member = teamwork.member_mut(sailor);
            match member.task().map(|order| order.held) {
                Some(true) => member.record(Progress::Holding),
                Some(false) if chain == 0 => member.record(Progress::Done),
                Some(false) => chain -= 1,
                None => {}
            }
        }
    }
    assert!(log.iter().any(|notice| matches!(notice.news, News::Reconfigured { .. })));
    assert_eq!(log.last().unwrap().in_words(|sailor| sailor.0), "[sail] Plan weigh-anchor has succeeded.");
}
