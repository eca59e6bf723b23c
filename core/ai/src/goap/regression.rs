use super::action::{Action, Condition};

/// Finds the actions that can serve a goal, by regression: those that bring `wanted` about, then those that
/// bring their needs about, and so on.
///
/// `achievers` gives the actions that can bring a condition about, and is told whether that is the goal itself.
/// It is asked once for each condition. Of actions with the same id the first is kept.
///
/// ```
/// use regroup_ai::goap::{Action, Condition, relevant_actions};
///
/// let actions = relevant_actions(&Condition::is("tea"), |wanted, _| match wanted.fact {
///     "tea" => Some(Action::new("brew", 1).needs("hot").adds("tea")),
///     "hot" => Some(Action::new("boil", 1).needs("water").adds("hot")),
///     "toast" => Some(Action::new("grill", 1).adds("toast")),
///     _ => None,
/// });
/// assert_eq!(Vec::from_iter(actions.iter().map(|action| action.id)), ["brew", "boil"]);
/// ```
pub fn relevant_actions<A: PartialEq, F: Clone + PartialEq, I: IntoIterator<Item = Action<A, F>>>(
    wanted: &Condition<F>,
    mut achievers: impl FnMut(&Condition<F>, bool) -> I,
) -> Vec<Action<A, F>> {
    let mut gather = |actions: &mut Vec<Action<A, F>>, condition: &Condition<F>, is_goal| {
        for action in achievers(condition, is_goal) {
            if actions.iter().all(|known| known.id != action.id) {
                actions.push(action);
            }
        }
    };
    // The list is its own queue and its own record of what has been asked, so nothing else is allocated.
    let (mut actions, mut next) = (Vec::new(), 0);
    gather(&mut actions, wanted, true);
    while next < actions.len() {
        for place in 0..actions[next].needs.len() {
            let need = actions[next].needs[place].clone();
            let earlier = actions[..next].iter().flat_map(|action| &action.needs);
            if !earlier.chain(&actions[next].needs[..place]).chain([wanted]).any(|asked| *asked == need) {
                gather(&mut actions, &need, false);
            }
        }
        next += 1;
    }
    actions
}
