//! The keys of `regions.toml`.

use serde::Deserialize;

use super::{EnemyKind, Ref};

/// Four floors with one look and one set of enemies. The last has a boss.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub id: String,
    pub name: String,
    /// For each floor, the total cost of the enemies that are scattered over it.
    pub budgets: [u8; Self::FLOORS],
    /// The same for the enemies that come up out of the ground later.
    pub buried_budgets: [u8; Self::FLOORS],
    /// How many turns pass between two of those.
    pub surfacing_turns: u16,
    /// How much more life than usual those enemies have.
    #[serde(default)]
    pub extra_life: u8,
    /// The enemies to draw from. One that is listed twice is twice as likely.
    pub enemies: Vec<Ref<EnemyKind>>,
    /// For each floor, how many from the start of that list it draws from. So the player meets the
    /// new ones a few at a time.
    pub enemies_known: [usize; Self::FLOORS],
    /// The symbols of the terrain that is scattered over a floor. A boss's gets the first two.
    pub scatter: String,
    /// The turn on which the storm reaches the entrance.
    pub storm_turn: u16,
    pub boss_storm_turn: u16,
    pub boss_layout: String,
    pub layouts: Vec<String>,
}

impl Region {
    pub const FLOORS: usize = 4;

    /// Returns the region of a floor. Floors are counted from 1.
    pub fn of_floor(number: u8) -> Ref<Self> {
        Ref::nth(usize::from(number.saturating_sub(1)) / Self::FLOORS)
    }

    pub fn is_boss_floor(number: u8) -> bool {
        usize::from(number).is_multiple_of(Self::FLOORS)
    }
}
