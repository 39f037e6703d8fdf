//! Statuses, which help or harm a character for a few turns.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A condition that lasts for a few turns. [`Rules`](super::Rules) has the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Loses health every turn.
    Poisoned,
    /// Deals less damage.
    Weakened,
    /// Takes more damage.
    Exposed,
    /// Deals more damage.
    Boosted,
    /// Takes less damage.
    Warded,
}

impl Status {
    /// Every status, in the order in which they are declared.
    pub const ALL: [Self; 5] =
        [Self::Poisoned, Self::Weakened, Self::Exposed, Self::Boosted, Self::Warded];

    pub fn is_harmful(self) -> bool {
        matches!(self, Self::Poisoned | Self::Weakened | Self::Exposed)
    }
}

/// The turns that are left of each of one character's statuses. A file lists only those above 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Status, u8>", into = "BTreeMap<Status, u8>")]
pub struct Statuses([u8; Status::ALL.len()]);

impl Statuses {
    pub fn turns_left(self, status: Status) -> u8 {
        self.0[status as usize]
    }

    pub fn has(self, status: Status) -> bool {
        self.turns_left(status) > 0
    }

    /// Returns the statuses that are in effect.
    pub fn active(self) -> impl Iterator<Item = Status> {
        Status::ALL.into_iter().filter(move |&status| self.has(status))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Starts a status, or ends it if `turns` is 0.
    pub fn set(&mut self, status: Status, turns: u8) {
        self.0[status as usize] = turns;
    }

    /// Takes one turn off every status.
    pub(super) fn count_down(&mut self) {
        for turns in &mut self.0 {
            *turns = turns.saturating_sub(1);
        }
    }
}

impl From<BTreeMap<Status, u8>> for Statuses {
    fn from(turns_left: BTreeMap<Status, u8>) -> Self {
        Self(Status::ALL.map(|status| turns_left.get(&status).copied().unwrap_or(0)))
    }
}

impl From<Statuses> for BTreeMap<Status, u8> {
    fn from(statuses: Statuses) -> Self {
        statuses.active().map(|status| (status, statuses.turns_left(status))).collect()
    }
}
