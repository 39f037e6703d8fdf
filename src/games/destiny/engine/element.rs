//! Elements. Each hero has one, and a foe may fear one and resist another.

use serde::{Deserialize, Serialize};

use super::Character;

/// The element of all of a character's attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Element {
    Flame,
    Tide,
    Storm,
    Earth,
    Spirit,
}

/// How well an attacker's element works on a defender.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matchup {
    /// The defender fears the element, and takes more damage.
    Feared,
    Neutral,
    /// The defender resists the element, and takes less damage.
    Resisted,
}

impl Character {
    /// Returns how well this character's attacks work on `defender`.
    pub fn matchup_against(&self, defender: &Self) -> Matchup {
        match self.element {
            Some(element) if defender.fears == Some(element) => Matchup::Feared,
            Some(element) if defender.resists == Some(element) => Matchup::Resisted,
            _ => Matchup::Neutral,
        }
    }
}
