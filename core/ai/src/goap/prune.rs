//! What can be known without searching, by pretending that no action undoes anything.
//!
//! What is out of reach even then is truly out of reach. This shrinks the search, and explains most failures.

use super::literals::{self, Literal, Set};
use super::rules::{Rule, Rules};

/// Grows `reachable` by everything that the rules could ever bring about from it.
pub fn spread_forward(rules: &Rules, reachable: &mut Set) {
    let mut grew = true;
    while grew {
        grew = false;
        for rule in rules.iter() {
            grew |= literals::is_subset(rule.needs, reachable) && literals::grow(reachable, rule.effects);
        }
    }
}

/// Grows `relevant` by everything that could help to bring it about, and returns the rules that could.
pub fn spread_backward<'a>(rules: &'a Rules, reachable: &Set, relevant: &mut Set) -> Vec<Rule<'a>> {
    let helps = |rule: &Rule, relevant: &Set| {
        literals::overlap(rule.effects, relevant) && literals::is_subset(rule.needs, reachable)
    };
    let mut grew = true;
    while grew {
        grew = false;
        // People tend to list actions in the order of use, so going backwards saves rounds.
        for rule in rules.iter().rev() {
            grew |= helps(&rule, relevant) && literals::grow(relevant, rule.needs);
        }
    }
    rules.iter().filter(|rule| helps(rule, relevant)).collect()
}

/// Walks back from an unreachable literal to the nearest one that no rule gives.
///
/// If there is none, the needs go round in a circle, like a key locked behind its own door, and the
/// answer is the last literal that the walk came to.
pub fn root_cause(rules: &Rules, reachable: &Set, unreachable: Literal) -> Literal {
    let mut missing = vec![unreachable];
    let mut next = 0;
    while let Some(&literal) = missing.get(next) {
        let mut givers = rules.iter().filter(|rule| literal.is_in(rule.effects)).peekable();
        if givers.peek().is_none() {
            return literal;
        }
        for need in givers.flat_map(|rule| literals::members(rule.needs)) {
            if !need.is_in(reachable) && !missing.contains(&need) {
                missing.push(need);
            }
        }
        next += 1;
    }
    missing[next - 1]
}
