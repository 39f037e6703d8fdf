//! The reasons why the match service refuses something.

/// The reason why a player cannot enter a room, or cannot do something in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RoomError {
    #[error("a room's code has 4 to 12 letters or digits")]
    BadCode,
    #[error("no room has that code")]
    NoSuchCode,
    #[error("that room has closed")]
    Closed,
    #[error("that room is full: it has {0} seats")]
    Full(usize),
    #[error("that match has begun")]
    Begun,
    #[error("that match already has {0} spectators, which is the most")]
    TooManySpectators(usize),
    #[error("this server has no space for another room: its limit is {0}")]
    TooManyRooms(usize),
    #[error("the server is stopping")]
    Stopping,
    #[error("you are not playing now")]
    NotPlaying,
    #[error("you have made {0} moves, which is the most for one match")]
    TooManyMoves(usize),
    /// The game refused a move, for this reason.
    #[error("{0}")]
    Refused(String),
}

impl RoomError {
    pub fn refused(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string())
    }
}
