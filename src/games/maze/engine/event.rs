//! What a turn reports: the things that happened, or why nothing did.

/// Something that happened in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player collected a treasure.
    Treasure,
    /// The player used up a medical unit.
    #[non_exhaustive]
    Medical {
        /// The life gained, which may be none.
        healed: u32,
    },
    /// The player sprang a trap.
    #[non_exhaustive]
    Trap {
        /// The life lost.
        damage: u32,
    },
    /// A mutant attacked and disappeared.
    #[non_exhaustive]
    Mutant {
        /// The life lost.
        damage: u32,
    },
    /// The player picked up a shield.
    Shield,
    /// A shield took the place of the hurt that was just told, and is gone.
    Blocked,
    /// The game ended.
    Ended(Ending),
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The player reached the exit alive and in time. This is the only win.
    Escaped,
    /// The player's life reached 0.
    Died,
    /// The player took the last step allowed and is not on the exit.
    OutOfTime,
}

/// Why a move was refused. No step passes and nothing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move leads off the map.
    #[error("the wasteland ends there")]
    Edge,
    /// The move leads into a wall.
    #[error("a wall is in the way")]
    Wall,
    /// The rules keep the exit shut until every treasure is collected.
    #[error("the exit needs every treasure")]
    Locked,
    /// The game has ended.
    #[error("the game is over")]
    Over,
}
