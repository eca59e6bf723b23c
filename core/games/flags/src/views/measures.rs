//! What is measured of this game alone.

use regroup_ai::TeamId;
use regroup_engine::event::EventKind;
use regroup_engine::measures::{Definition, Evidence, Reading};

pub static MEASURES: &[Definition] = &[
    Definition {
        key: "flags",
        label: "Flags",
        follows: Some("dispersion"),
        definition: "The team's score in flags.",
        reading: Reading::ByTeam(flags),
    },
    Definition {
        key: "deaths",
        label: "Deaths",
        follows: Some("dispersion"),
        definition: "Times that a member of the team dies.",
        reading: Reading::ByTeam(|run| {
            run.by_team(|what| if let EventKind::Died { team, .. } = what { Some(team) } else { None })
        }),
    },
    Definition {
        key: "role_changes",
        label: "Role changes",
        follows: Some("dispersion"),
        definition: "Roles that anyone gains or loses after the start.",
        reading: Reading::Count(|run| run.count(|what| role_holder(what).is_some())),
    },
    Definition {
        key: "role_changes",
        label: "Role changes",
        follows: Some("dispersion"),
        definition: "Roles that the team or one of its members gains or loses after the start.",
        reading: Reading::ByTeam(|run| run.by_team(role_holder)),
    },
];

fn flags(run: &Evidence) -> Vec<(TeamId, u32)> {
    let scores = run.game.scores(run.society);
    scores.iter().filter_map(|score| Some((run.society.team_named(&score.team)?, score.has))).collect()
}

fn role_holder(what: &EventKind) -> Option<&String> {
    match what {
        EventKind::RoleGained { who, .. } | EventKind::RoleLost { who, .. } => Some(who),
        _ => None,
    }
}
