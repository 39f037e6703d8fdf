//! What a turn returns: the events that happened, or the reason why the move was refused.

/// Something that happened in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player collected a treasure.
    Treasure,
    /// The player used up a medical unit.
    #[non_exhaustive]
    Medical {
        /// The life gained. It is 0 if the player already had full life.
        healed: u32,
    },
    /// The player stepped on a trap.
    #[non_exhaustive]
    Trap {
        /// The life lost. It is 0 if a shield blocked the hit.
        damage: u32,
    },
    /// A mutant attacked and disappeared.
    #[non_exhaustive]
    Mutant {
        /// The life lost. It is 0 if a shield blocked the hit.
        damage: u32,
    },
    /// The player picked up a shield.
    Shield,
    /// A shield blocked the trap or the mutant of the previous event, and was used up.
    Blocked,
    /// The game ended. This is always the last event of its turn.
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

/// Why a move was refused. A refused move costs no step, and the mutants do not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move leads off the map.
    #[error("the wasteland ends there")]
    Edge,
    /// The move leads into a wall.
    #[error("a wall is in the way")]
    Wall,
    /// The move leads onto the exit, which the rules keep locked until every treasure is collected.
    #[error("the exit needs every treasure")]
    Locked,
    /// The game has ended.
    #[error("the game is over")]
    Over,
}
