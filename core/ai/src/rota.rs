use serde::{Deserialize, Serialize};

/// Shares one tick's allowance of work among agents, rules or coordinators. Whoever finds it spent comes first
/// in the next tick.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rota {
    first: u32,
}

impl Rota {
    /// Each number below `count`, with whether there is time left for it.
    pub fn turns(
        &mut self,
        count: usize,
        is_spent: impl Fn() -> bool,
    ) -> impl Iterator<Item = (usize, bool)> {
        let mut has_time = true;
        self.order(count).map(move |number| {
            if has_time && is_spent() {
                (self.first, has_time) = (number as u32, false);
            }
            (number, has_time)
        })
    }

    /// The order of the next turns.
    pub(crate) fn order(&self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let first = count.min(self.first as usize);
        (first..count).chain(0..first)
    }
}
