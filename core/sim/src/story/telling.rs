//! The words for each event.

use super::{Sentence, faults, list, name, say, term, victim};
use crate::event::{Cause, Ending, Handover, Help, What};

pub fn sentence(what: &What) -> Sentence {
    let names = |members: &[String]| list(members.iter().map(|member| name(member)));
    match what {
        What::PlanStarted { goal, plan, members, manager: Some(manager), .. } => {
            say![
                name(manager),
                " takes bids to ",
                goal_phrase(goal),
                ", and awards ",
                term(plan),
                " to ",
                names(members),
                "."
            ]
        }
        What::PlanStarted { goal, plan, members, .. } => {
            let verb = if members.len() == 1 { " sets" } else { " set" };
            say![names(members), verb, " out to ", goal_phrase(goal), ", by the plan ", term(plan), "."]
        }
        What::Reconfigured { handovers, plan, cause: why, .. } if handovers.is_empty() => {
            say!["The plan ", term(plan), " goes on with fewer tasks: ", cause(why), "."]
        }
        What::Reconfigured { handovers, cause: why, .. } => say![takeovers(handovers), ": ", cause(why), "."],
        What::PlanDone { goal, .. } => say!["The plan to ", goal_phrase(goal), " has worked."],
        What::PlanFailed { plan, cause: why, .. } => {
            say!["The plan ", term(plan), " is off: ", cause(why), "."]
        }
        What::GoalPostponed { goal, obstacle, .. } => {
            say!["No plan to ", goal_phrase(goal), ": ", obstacle, "."]
        }
        What::TaskAssigned { task, agent, .. } => say![name(agent), " commits to ", term(task), "."],
        What::TaskDone { task, agent, .. } => say![name(agent), " has finished ", term(task), "."],
        What::TaskOffered { goal, agent, .. } => {
            say![name(agent), " is asked to help ", goal_phrase(goal), "."]
        }
        What::TaskRefused { agent, .. } => say![name(agent), " says no."],
        What::ReportMissed { agent, .. } => {
            say![victim(agent), "’s report is missing. The coordinator waits."]
        }
        What::ContactLost { agent, .. } => {
            say![victim(agent), " has lost contact with the team, and acts alone."]
        }
        What::ContactRegained { agent, .. } => say![name(agent), " is in contact with the team again."],
        What::SideTaskStarted { goal, agent, paused: Some(task), .. } => {
            say![name(agent), " pauses ", term(task), " to ", goal_phrase(goal), "."]
        }
        What::SideTaskStarted { goal, agent, .. } => {
            say![name(agent), " is sent to ", goal_phrase(goal), "."]
        }

        What::Stunned { agent, cause: Cause::By { agent: by }, .. } => {
            say![name(by), " stuns ", victim(agent), "."]
        }
        What::Stunned { agent, .. } => say![victim(agent), " is stunned, and cannot report."],
        What::Revived { agent, cause: Cause::By { agent: by }, .. } => {
            say![name(by), " revives ", name(agent), "."]
        }
        What::Revived { agent, .. } => say![name(agent), " is back up."],
        What::Died { agent, cause: Cause::By { agent: by }, .. } => {
            say![name(by), " takes out ", victim(agent), "."]
        }
        What::Died { agent, .. } => say![victim(agent), " is out."],
        What::RoleGained { cause, .. } | What::RoleLost { cause, .. } => {
            super::roles::sentence([what], cause)
        }
        What::RecordFull => say!["So much has happened that the log is full, and the game must end here."],
        What::RuleCutOff { rule } => {
            say![
                "The rule ",
                term(rule),
                " changes roles too often or for too many, so it is off until you edit a rule."
            ]
        }

        What::PursuitStarted { agent, toward } => say![name(agent), " gives chase to ", name(toward), "."],
        What::Caught { agent, by } => {
            say![name(by), " catches ", victim(agent), ", who is sent back to their post."]
        }
        What::KeyTaken { agent, key: thing, .. } | What::TreasureTaken { agent, treasure: thing, .. } => {
            say![name(agent), " picks up ", the(thing), "."]
        }
        What::DoorUnlocked { agent, door } => say![name(agent), " unlocks ", the(door), "."],
        What::TreasureStolen { agent, treasure, .. } => {
            say![name(agent), " gets away with ", the(treasure), "."]
        }
        What::TreasureSaved { agent, treasure } => say![name(agent), " locks ", the(treasure), " away."],

        What::AttackStarted { agent, toward, head_on } => {
            say![
                name(agent),
                if *head_on { " runs straight at " } else { " sneaks up on " },
                name(toward),
                "."
            ]
        }
        What::AttackDropped { agent, toward, instead } => {
            let instead = instead.as_ref().map(|goal| say![", and falls back on ", term(goal)]);
            say![
                name(agent),
                " wants to attack ",
                name(toward),
                " but has no action for that",
                instead.unwrap_or_default(),
                "."
            ]
        }
        What::Witnessed { agent, thief, treasure } => {
            say![name(agent), " sees ", name(thief), " take ", the(treasure), ", and takes fright."]
        }
        What::Ordered { agent, subordinates, toward, attack } => {
            let errand = match attack {
                true => say![" to attack ", name(toward)],
                false if agent == toward => say![" to heel"],
                false => say![" to stay with ", name(toward)],
            };
            say![name(agent), " orders ", names(subordinates), errand, "."]
        }
        What::BountyOffered { agent, to, treasure } => {
            say![name(agent), " offers ", name(to), " a bounty: ", the(treasure), " will count double."]
        }
        What::BountyPaid { agent, team, treasure } => {
            say![name(agent), " pays ", name(team), " the bounty, so ", the(treasure), " counts double."]
        }

        What::FlagTaken { agent, team, from } if team == from => {
            say![name(agent), " picks up a dropped flag of its own team."]
        }
        What::FlagTaken { agent, from, .. } => say![name(agent), " takes a flag from ", name(from), "."],
        What::FlagDropped { agent, from, .. } => say![name(agent), " drops ", name(from), "’s flag."],
        What::FlagCaptured { agent, team, from } if team == from => {
            say![name(agent), " brings a flag back to ", name(team), "."]
        }
        What::FlagCaptured { agent, team, from } => {
            say![name(agent), " wins ", name(team), " a flag from ", name(from), "."]
        }
        What::Respawned { agent, .. } => say![name(agent), " is back in the game."],
        What::ShotAbsorbed { agent, meant_for: Some(ward), .. } => {
            say![name(agent), " absorbs a shot meant for ", name(ward), "."]
        }
        What::ShotAbsorbed { agent, by, .. } => say![name(agent), " absorbs a shot from ", name(by), "."],
        What::Delivered { agent, to, team } => {
            say![name(agent), " hands ", name(to), " a resource, which heals ", name(team), "."]
        }
        What::Hurt { agent, by, by_mistake } => {
            say![name(by), " hits ", victim(agent), if *by_mistake { " by mistake." } else { "." }]
        }
        What::EscortStarted { agent, team, vip, seized } => {
            let (verb, aim) = if *seized { (" seizes ", ", and makes for ") } else { (" escorts ", " to ") };
            say![name(agent), verb, name(vip), aim, name(team), "’s base."]
        }
        What::EscortLost { agent, vip } => {
            say![victim(vip), " has lost ", name(agent), ", and waits for another escort."]
        }
        What::VipHome { agent, team, vip } => {
            say![name(agent), " brings ", name(vip), " home, which wins ", name(team), " a flag."]
        }
        What::Helped { agent, help, toward } => match help {
            Help::BacksUp => {
                say![name(agent), " sees ", name(toward), " with a flag, and goes along as cover."]
            }
            Help::Intercepts => say![name(agent), " goes after the thief, ", name(toward), "."],
            Help::FallsBack => say![name(agent), " falls back to mind the base, as nobody is nearer."],
            Help::MovesUp => say![name(agent), " leaves the base to ", name(toward), ", and moves up."],
        },
        What::HeldFire { agent, vip } => {
            say![name(agent), " holds its fire: ", name(vip), " is in the line of the shot."]
        }
        What::Fled { agent, from } => {
            say![name(agent), " is only here to watch, and runs from ", name(from), "."]
        }
        What::Cheered { agent, team } => say![name(agent), " cheers for ", name(team), "."],
        What::Fouled { agent, referee } => {
            say![name(referee), " sees ", victim(agent), " attack in the safe zone."]
        }
        What::SentOff { agent, referee, .. } => {
            say![name(referee), " sends ", victim(agent), " off for attacking in the safe zone."]
        }
        What::BountyPosted { agent, on } => {
            say![name(agent), " offers a flag to whoever takes out ", victim(on), "."]
        }
        What::BountyEarned { agent, on, by } => {
            say![name(agent), " has earned ", name(by), "’s bounty on ", victim(on), "."]
        }
        What::Rewarded { agent, team, by } => {
            say![name(by), " pays ", name(agent), " the bounty, which wins ", name(team), " a flag."]
        }
        What::AllegianceChanged { agent, with, cause: why, .. } if with.is_empty() => {
            say![name(agent), " is neutral again: ", allegiance_cause(why), "."]
        }
        What::AllegianceChanged { agent, with, against, cause: why } => {
            say![
                name(agent),
                " sides with ",
                names(with),
                " against ",
                names(against),
                ": ",
                allegiance_cause(why),
                "."
            ]
        }

        What::Edited { keys } => super::edits::edited(keys),
        What::TakenOver { agent: Some(agent) } => say!["You take over ", name(agent), "."],
        What::TakenOver { agent: None } => say!["You let go, and watch."],
        What::FaultInjected { fault } => faults::injected(fault),
        What::FaultLifted { fault } => faults::lifted(fault),
        What::MessageLost { agent, message } => faults::lost(agent, *message),
        What::SeatTaken { team: Some(team) } => {
            say!["You coordinate ", name(team), ", and see only what is reported."]
        }
        What::SeatTaken { team: None } => say!["You leave the coordinator’s seat."],
        What::Dilemma { cause: why, .. } => say!["Your call: ", cause(why), "."],
        What::Directed { plan: Some(plan), members } => {
            say!["You give ", term(plan), " to ", names(members), "."]
        }
        What::Directed { plan: None, .. } => say!["You give the goal up for a while."],
        What::GameOver { winner, ending } => game_over(winner.as_deref(), *ending),
    }
}

/// A clause that gives the reason.
pub fn cause(cause: &Cause) -> Sentence {
    match cause {
        Cause::By { agent } => say![name(agent), " did it"],
        Cause::Fault => say!["you did it"],
        Cause::Edit => say!["you made an edit"],
        Cause::Rule { rule, because } => say![because, " (rule ", term(rule), ")"],
        Cause::RuleEnded { rule, timed: true } => say!["the time of the rule ", term(rule), " is up"],
        Cause::RuleEnded { rule, .. } => say!["the rule ", term(rule), " has stopped applying"],
        Cause::Silent { agent, seconds } => {
            say![victim(agent), format!(" has been silent for {seconds:.0} s")]
        }
        Cause::SeenDown { agent } => say![victim(agent), " was seen down"],
        Cause::Blocked { agent, task, unmet } => {
            say![victim(agent), " cannot do ", term(task), ", as ", unmet]
        }
        Cause::Overdue { agent, task } => {
            say![victim(agent), " got no nearer to ", term(task), " for too long"]
        }
        Cause::Dawdling { agent, task } => say![victim(agent), " was getting nowhere with ", term(task)],
        Cause::Ceded { to } => say![name(to), " is already on it"],
        Cause::Left { agent } => say![victim(agent), " has left the team"],
        Cause::BackedOut { agent } => say![victim(agent), " has backed out"],
        Cause::CutOff { agent } => say![victim(agent), " has lost contact"],
        Cause::CalledAway { agent } => say![name(agent), " has been called away"],
        Cause::BetterGoal { goal } => say!["it is better to ", goal_phrase(goal)],
        Cause::GoalGone => say!["its goal is out of reach"],
        Cause::GoalUnmet => say!["every task is done, but the goal is not met"],
        Cause::Delivery { provider, team } => say![name(provider), " delivered to ", name(team)],
        Cause::Death { provider } => say![victim(provider), " died"],
        Cause::Reconsidered { provider } => say!["your edit changed ", name(provider), "’s allegiance"],
    }
}

/// The same, in a sentence that has named the provider already.
fn allegiance_cause(why: &Cause) -> Sentence {
    match why {
        Cause::Delivery { team, .. } => say!["it delivered to ", name(team)],
        Cause::Death { .. } => say!["it died"],
        _ => cause(&Cause::Edit),
    }
}

/// A team goal in running text: "steal the crown" for "steal crown". Only things take an article.
pub fn goal_phrase(goal: &str) -> String {
    match goal.split_once(' ') {
        Some((verb @ "steal", thing)) => format!("{verb} {}", the(thing)),
        Some((verb @ "recover", team)) => format!("{verb} {team}’s flag"),
        _ => goal.to_owned(),
    }
}

/// A thing's key in running text: "the brass key" for "brass-key".
pub fn the(key: &str) -> String {
    format!("the {}", key.replace('-', " "))
}

/// "Kit takes over grab and leave".
fn takeovers(handovers: &[Handover]) -> Sentence {
    let mut agents: Vec<&str> = handovers.iter().map(|handover| &*handover.to).collect();
    tiny_sort::unstable::sort(&mut agents);
    agents.dedup();
    list(agents.into_iter().map(|agent| {
        let own = || handovers.iter().filter(|handover| handover.to == agent);
        let verb = if own().any(|handover| handover.from.is_some()) { " takes over " } else { " takes on " };
        say![name(agent), verb, list(own().map(|handover| term(&handover.task)))]
    }))
}

fn game_over(winner: Option<&str>, ending: Ending) -> Sentence {
    let reason = match ending {
        Ending::Scored => "",
        Ending::OutOfTime => "Time is up. ",
        Ending::CrewDown => "The whole crew is down. ",
        Ending::TooFewTreasures => "Too few treasures are left. ",
    };
    match winner {
        Some(team) => say![reason, "Team ", name(team), " wins."],
        None => say![reason, "It is a draw."],
    }
}
