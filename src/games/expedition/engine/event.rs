//! What can happen during a turn.

use serde::{Deserialize, Serialize};

use super::content::{EnemyKind, Gadget, Ref, Relic};
use super::{Cell, Choice, Position};

/// Someone on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Player,
    /// The enemy with this id.
    Enemy(u16),
}

/// What did some damage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Attack(Ref<EnemyKind>),
    /// The explosion of an enemy, such as a bomb.
    Burst(Ref<EnemyKind>),
    Barrel,
    Acid,
    Trap,
    Mine,
    Pit,
    Storm,
    /// A shove into something solid, or at an enemy that cannot move.
    Slam,
    /// One enemy being shoved into another.
    Crash,
    Relic,
}

impl Cause {
    pub fn is_blast(self) -> bool {
        matches!(self, Self::Burst(_) | Self::Barrel)
    }

    /// Returns the cause in one word, which is an enemy's id if an enemy did it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Attack(kind) | Self::Burst(kind) => &kind.get().id,
            Self::Barrel => "barrel",
            Self::Acid => "acid",
            Self::Trap => "trap",
            Self::Mine => "mine",
            Self::Pit => "pit",
            Self::Storm => "storm",
            Self::Slam => "wall",
            Self::Crash => "crash",
            Self::Relic => "relic",
        }
    }
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Shoved {
        kind: Ref<EnemyKind>,
        at: Position,
    },
    UsedGadget(Ref<Gadget>),
    /// A barrel rolled.
    Rolled {
        from: Position,
        to: Position,
    },
    /// Rubble or a decoy was destroyed.
    Smashed {
        at: Position,
        cell: Cell,
    },
    /// The player's action is over, and the enemies' begin.
    EnemiesAct,
    Moved {
        unit: Unit,
        to: Position,
    },
    /// An attack or a blast reached a cell, whether or not anyone was there.
    Struck {
        at: Position,
        damage: u8,
        cause: Cause,
    },
    /// A charge ended against something solid.
    Crashed {
        kind: Ref<EnemyKind>,
        at: Position,
    },
    Exploded {
        at: Position,
    },
    Surfaced {
        kind: Ref<EnemyKind>,
        at: Position,
    },
    Hatched {
        kind: Ref<EnemyKind>,
        at: Position,
    },

    PlayerHurt {
        damage: u8,
        cause: Cause,
    },
    /// A shield took a hit.
    Blocked,
    Parried,
    Revived,
    Healed(u8),
    EnemyHurt {
        kind: Ref<EnemyKind>,
        at: Position,
        damage: u8,
        cause: Cause,
    },
    /// An enemy's guard stopped some damage.
    Deflected {
        kind: Ref<EnemyKind>,
        at: Position,
    },
    Killed {
        kind: Ref<EnemyKind>,
        at: Position,
        cause: Cause,
    },
    /// A boss began the phase with this index.
    NewPhase {
        kind: Ref<EnemyKind>,
        phase: u8,
    },

    Treasure {
        at: Position,
    },
    /// The player has the key, and the doors are open.
    Key,
    /// A relic's trigger had its effect.
    Triggered(Ref<Relic>),
    /// The enemies do not act this turn.
    FreeTurn,
    StormArrived,
    /// The player has left a floor, or has begun the floor with this number.
    Left,
    Arrived(u8),
    Picked(Choice),
    Won,
    Lost(Cause),
}
