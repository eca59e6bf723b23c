//! What can be known without searching, by pretending that no action undoes anything.
//!
//! What is out of reach even then is truly out of reach. This shrinks the search, and explains most failures.

use smallvec::SmallVec;

use super::literals::{Facts, Literal, Literals};
use super::rules::Rule;
use crate::Budget;

/// Everything that the rules could ever bring about from a state. None if the budget runs out.
pub fn reachable<S: Facts>(rules: &[Rule<S>], start: &S, budget: &mut Budget) -> Option<Literals<S>> {
    let mut reachable = Literals::of(start);
    let mut grew = true;
    while grew {
        grew = false;
        pay_for_round(rules, start, budget)?;
        for rule in rules {
            grew |= rule.needs.is_subset(&reachable) && reachable.grow(&rule.effects);
        }
    }
    Some(reachable)
}

/// The rules that could help to bring the goal about, and the facts that matter to it or to them.
pub fn useful<'a, S: Facts>(
    rules: &'a [Rule<S>],
    reachable: &Literals<S>,
    goal: &Literals<S>,
    budget: &mut Budget,
) -> Option<(Vec<&'a Rule<S>>, S)> {
    let helps = |rule: &Rule<S>, wanted: &_| rule.effects.overlaps(wanted) && rule.needs.is_subset(reachable);
    let mut wanted = goal.clone();
    let mut grew = true;
    while grew {
        grew = false;
        pay_for_round(rules, &goal.yes, budget)?;
        // People tend to list actions in the order of use, so going backwards saves rounds.
        for rule in rules.iter().rev() {
            grew |= helps(rule, &wanted) && wanted.grow(&rule.needs);
        }
    }
    let mut useful = Vec::with_capacity(rules.len());
    useful.extend(rules.iter().filter(|rule| helps(rule, &wanted)));
    wanted.yes.merge(&wanted.no, |yes, no| yes | no);
    Some((useful, wanted.yes))
}

/// Rules that are listed against the order of their use take a round for each.
fn pay_for_round<S: Facts>(rules: &[Rule<S>], state: &S, budget: &mut Budget) -> Option<()> {
    budget.spend(rules.len(), state.as_ref().len() + 1);
    (budget.steps > 0).then_some(())
}

/// Walks back from an unreachable literal to the nearest one that no rule gives.
///
/// If there is none, the needs go round in a circle, like a key locked behind its own door, and the
/// answer is the last literal that the walk came to.
pub fn root_cause<S: Facts>(rules: &[Rule<S>], reachable: &Literals<S>, unreachable: Literal) -> Literal {
    let mut missing = Vec::with_capacity(rules.len() + 1);
    missing.push(unreachable);
    // Neither a literal nor a rule needs a second look.
    let (mut seen, mut is_read) = (reachable.clone(), SmallVec::<[bool; 64]>::from_elem(false, rules.len()));
    seen.add(unreachable);
    let mut next = 0;
    while let Some(&literal) = missing.get(next) {
        let mut givers =
            rules.iter().zip(&mut is_read).filter(|(rule, _)| rule.effects.has(literal)).peekable();
        if givers.peek().is_none() {
            return literal;
        }
        let unread = givers.filter_map(|(rule, is_read)| (!std::mem::replace(is_read, true)).then_some(rule));
        for need in unread.flat_map(|rule| rule.needs.members()) {
            if !seen.has(need) {
                seen.add(need);
                missing.push(need);
            }
        }
        next += 1;
    }
    missing[next - 1]
}
