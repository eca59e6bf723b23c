//! How beliefs travel between a coordinator and its members.
//!
//! At each heartbeat a coordinator announces its beliefs, and all who hear it share that one copy. A member keeps
//! apart what it believes beyond the announcement, and reports only that. It repeats a belief until an announcement
//! shows that it has arrived, so the announcement is also the acknowledgement.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::belief_base::{Belief, BeliefBase, Observation};

/// All that a coordinator believed at one heartbeat, or else what everyone knew from the start.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Announcement<O> {
    pub version: Version,
    /// In the order of subjects.
    pub beliefs: Vec<Belief<O>>,
}

/// The beliefs in a report.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReportedBeliefs<O> {
    /// The announcement that the member builds on, if it came from another coordinator than the hearer.
    pub relayed: Option<Arc<Announcement<O>>>,
    /// What the member believes beyond that announcement, in the order of subjects.
    pub own: Arc<Vec<Belief<O>>>,
}

/// A version vector: the announcements that a coordinator's beliefs include. The default is that of the starting
/// beliefs, which all others include.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Version {
    /// Numbers a game's coordinators from 1. One that takes over from another knows less, so it has a new number.
    author: u32,
    /// How many announcements the author has made.
    count: u32,
    /// Other authors in order, each with the count of its latest announcement that this author has read.
    read: Vec<(u32, u32)>,
}

impl Version {
    pub fn new(author: u32) -> Self {
        Self { author, ..Self::default() }
    }

    pub fn includes(&self, other: &Self) -> bool {
        let read = || self.place(other).map_or(0, |place| self.read[place].1);
        other.count <= if other.author == self.author { self.count } else { read() }
    }

    /// Whether a member can tell that this author has all that is in an announcement.
    pub fn is_source_of(&self, other: &Self) -> bool {
        other.author == self.author || other.count == 0
    }

    /// The author's next announcement.
    pub fn announce<O: Observation>(&mut self, beliefs: &BeliefBase<O>) -> Arc<Announcement<O>> {
        self.count += 1;
        Arc::new(Announcement { version: self.clone(), beliefs: beliefs.to_vec() })
    }

    /// Fuses a report with the author's beliefs, and returns how many relayed beliefs it had to read. An
    /// announcement is read once, however many members relay it.
    pub fn read<O: Observation>(&mut self, told: &ReportedBeliefs<O>, beliefs: &mut BeliefBase<O>) -> usize {
        let unread = told.relayed.as_ref().filter(|relayed| !self.includes(&relayed.version));
        if let Some(Announcement { version, beliefs: relayed }) = unread.map(Arc::as_ref) {
            beliefs.learn_all(relayed.iter().cloned());
            match self.place(version) {
                Ok(place) => self.read[place].1 = version.count,
                Err(place) => self.read.insert(place, (version.author, version.count)),
            }
        }
        beliefs.learn_all(told.own.iter().cloned());
        unread.map_or(0, |relayed| relayed.beliefs.len())
    }

    fn place(&self, other: &Self) -> Result<usize, usize> {
        self.read.binary_search_by_key(&other.author, |&(author, _)| author)
    }
}

impl<O> Announcement<O> {
    /// One holder's part of the bytes that it takes.
    pub fn share_of_size(self: &Arc<Self>) -> usize {
        size_of_val(&self.beliefs[..]) / Arc::strong_count(self)
    }
}

impl<O> ReportedBeliefs<O> {
    pub fn share_of_size(&self) -> usize {
        let relayed = self.relayed.as_ref().map_or(0, Announcement::share_of_size);
        relayed + size_of_val(&self.own[..]) / Arc::strong_count(&self.own)
    }
}
