use std::iter::successors;

/// Every `k`-subset of `0..n`, each in rising order, such that one member leaves and one enters at each step.
///
/// The order is that of Algorithm R in Donald Knuth's *The Art of Computer Programming*, section 7.2.1.3.
/// There is one subset if `k` is 0, and none if `k` exceeds `n`.
pub fn revolving_door(n: usize, k: usize) -> impl Iterator<Item = Vec<usize>> {
    successors((k <= n).then(|| (0..k).collect()), move |subset: &Vec<usize>| turn(subset.clone(), n))
}

/// Moves the lowest member that can move. The highest member only rises, the one below it falls, and so
/// on in turn.
fn turn(mut subset: Vec<usize>, n: usize) -> Option<Vec<usize>> {
    for place in 0..subset.len() {
        let member = subset[place];
        let rises = (subset.len() - place) % 2 == 1;
        let ceiling = subset.get(place + 1).copied().unwrap_or(n);
        let (moved, below) = match rises {
            true if member + 1 < ceiling => (member + 1, member),
            false if member > place => (member - 1, place.saturating_sub(1)),
            _ => continue,
        };
        subset[place] = moved;
        // The member below had run out of room, and starts again from the end at which it now stands.
        if place > 0 {
            subset[place - 1] = below;
        }
        return Some(subset);
    }
    None
}

#[test]
fn the_revolving_door_follows_its_definition() {
    /// The subsets without the last element, and then, backwards, those with it.
    fn by_definition(n: usize, k: usize) -> Vec<Vec<usize>> {
        match (n, k) {
            (_, 0) => vec![vec![]],
            (0, _) => vec![],
            _ => {
                let with =
                    by_definition(n - 1, k - 1).into_iter().rev().map(|rest| [rest, vec![n - 1]].concat());
                by_definition(n - 1, k).into_iter().chain(with).collect()
            }
        }
    }
    assert_eq!(Vec::from_iter(revolving_door(4, 2)), [[0, 1], [1, 2], [0, 2], [2, 3], [1, 3], [0, 3]]);
    for (n, k) in (0..=10).flat_map(|n| (0..=n + 1).map(move |k| (n, k))) {
        let subsets: Vec<_> = revolving_door(n, k).collect();
        assert_eq!(subsets, by_definition(n, k), "{k} of {n}");
        for pair in subsets.windows(2) {
            assert_eq!(pair[0].iter().filter(|member| !pair[1].contains(member)).count(), 1);
        }
    }
}
