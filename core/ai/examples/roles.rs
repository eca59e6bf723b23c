//! Roles alone: what a cat wants depends on what it is to the mice.

use regroup_ai::roles::{Relations, Roles};
use regroup_ai::{AgentId, Playbook, TeamId};

const CATS: TeamId = TeamId(0);
const MICE: TeamId = TeamId(1);
const TOM: AgentId = AgentId(0);

const PLAYBOOK: &str = r#"
    roles.hunter = { goals = ["watch", "chase"] }
    roles.friend = { goals = ["watch", "play"] }
"#;

/// Tom's goals, best first, while the cats hold a role toward the mice.
fn goals_as(role: &str) -> Vec<&'static str> {
    let playbook: Playbook = toml::from_str(PLAYBOOK).expect("the playbook is sound");
    let motives = playbook.motives(["chase", "play", "watch"]);
    let mut relations = Relations::new(2, vec![CATS, MICE]);
    relations.set(CATS, MICE, playbook.role(role).map_or(Roles::NONE, Roles::of));
    motives.pool(relations.held_by(TOM)).map(|(&goal, _)| goal).collect()
}

fn main() {
    for role in ["hunter", "friend"] {
        println!("As a {role}, Tom wants to {}.", goals_as(role).join(", or else to "));
    }
}

#[test]
fn a_change_of_role_changes_the_goals() {
    assert_eq!(goals_as("hunter"), ["chase", "watch"]);
    assert_eq!(goals_as("friend"), ["play", "watch"]);
    assert!(goals_as("stranger").is_empty());
}
