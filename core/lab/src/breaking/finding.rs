//! What a search has come to, in words.

use regroup_ai::Tick;
use regroup_engine::command::Command;
use regroup_engine::event::{self, EventKind};
use regroup_engine::run::Run;
use regroup_engine::sentence::{Sentence, list, name, say, term, victim};
use regroup_engine::time::clock;
use serde::Serialize;

use super::{Blow, LARGEST, Search};

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Finding {
    pub verdict: Verdict,
    /// The faults, each with its tick. Without any one of them, or any two, the team wins.
    pub faults: Vec<(Tick, Command)>,
    /// What they lead to.
    pub sentence: Sentence,
    /// How much was tried.
    pub effort: String,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BreakVerdict"))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Broken,
    /// The team does not win even without a fault.
    LosesAnyway,
    /// The team won every game that was tried.
    Held,
}

impl Search {
    /// What has been found so far.
    pub fn finding(&self) -> Finding {
        let (team, games) = (name(&self.target.team), self.played);
        let tried = |size| self.survived.iter().filter(|set| set.len() == size).count();
        let Some(set) = &self.fatal else {
            let [one, two, three]: [usize; LARGEST] = [1, 2, 3].map(tried);
            return Finding {
                verdict: Verdict::Held,
                faults: Vec::new(),
                sentence: say!["Team ", team, " won every game that was tried."],
                effort: format!(
                    "Tried on this seed: {one} games with one fault, {two} with two and {three} with three. \
                     That is a sample, and no proof."
                ),
                games,
            };
        };
        let mut run = self.target.run(set);
        run.finish();
        let at_once = set.chunk_by(|one, next| (one.tick, one.lost, next.lost) == (next.tick, None, None));
        let deeds = at_once.map(|blows| self.deed(blows)).reduce(|all, next| say![all, ", then ", next]);
        let deeds = deeds.unwrap_or_default().capitalised();
        let (verdict, opening, effort) = match set.len() {
            0 => {
                let effort = "There is nothing to break until it wins on this seed.".to_owned();
                (Verdict::LosesAnyway, say!["No fault is needed: "], effort)
            }
            1 => (
                Verdict::Broken,
                say![deeds, ", and "],
                format!("One fault is enough. Found in {games} games."),
            ),
            size => {
                let smaller: usize = (1..size).map(tried).sum();
                let effort = format!(
                    "Each of the {size} faults is needed. The team won all {smaller} games tried with fewer."
                );
                (Verdict::Broken, say![deeds, ", and "], effort)
            }
        };
        let ending = run.status().ending.unwrap_or_default();
        let mut faults = self.target.recording(set).commands;
        faults.drain(..faults.len() - set.len());
        let sentence = say![opening, self.consequence(&run, set), ". ", ending];
        Finding { verdict, faults, sentence, effort, games }
    }

    /// Of one lost message, or of the stuns of one tick.
    fn deed(&self, blows: &[Blow]) -> Sentence {
        let deed = match blows[0].lost {
            Some(message) => say!["lose the ", event::between(self.target.victim(&blows[0]), message)],
            None => say!["stun ", list(blows.iter().map(|blow| victim(self.target.victim(blow))))],
        };
        say![deed, " at ", clock(blows[0].tick)]
    }

    /// Where the team is stuck when the game ends, or else its last setback after the first fault.
    fn consequence(&self, run: &Run, set: &[Blow]) -> Sentence {
        let names = |members: &[&str]| list(members.iter().map(|member| victim(member)));
        let locked_in = self.target.those("locked-in", run);
        if !locked_in.is_empty() {
            return say![names(&locked_in), if locked_in.len() == 1 { " is" } else { " are" }, " locked in"];
        }
        let since = set.first().map_or(0, |blow| blow.tick);
        let later = || run.events().iter().rev().take_while(|event| event.tick > since);
        let mut down = self.target.those("down", run);
        // In a game in which the fallen come back by themselves, nobody is waiting for help.
        down.retain(|&member| {
            later().any(|event| matches!(&event.what, EventKind::Stunned { agent, .. } if agent == member))
        });
        if !down.is_empty() {
            return say!["nobody revives ", names(&down)];
        }
        let setback = later().find_map(|event| match &event.what {
            EventKind::GoalPostponed { team, goal, obstacle } if *team == self.target.team => {
                Some(say!["there is no plan to ", &goal.phrase, ", as ", obstacle])
            }
            EventKind::PlanFailed { team, plan, cause, .. } if *team == self.target.team => Some(say![
                "the plan ",
                term(plan),
                " is off at ",
                clock(event.tick),
                ", as ",
                event::cause(cause)
            ]),
            _ => None,
        });
        setback.unwrap_or_else(|| say!["team ", name(&self.target.team), " falls short"])
    }
}
