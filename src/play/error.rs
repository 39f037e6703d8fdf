//! The errors of things that a player asks for, such as saving, logging in or undoing a move.

use crate::store::{BadName, Cause, StoreError};

/// The result of something that the player asked for.
pub type PlayResult<T> = Result<T, PlayError>;

/// The reason why a player's request failed. The messages are shown to the player as they are.
#[derive(Clone, Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Store(#[from] StoreError),
    /// A game's own data in the profile could not be read or written.
    #[error(transparent)]
    GameData(#[from] Cause),
    #[error(transparent)]
    BadName(#[from] BadName),
    #[error("cannot load {0}")]
    Load(StoreError),
    #[error("cannot save: {0}")]
    Save(StoreError),
    #[error("cannot save: the limit is {0} saves; replace or delete one")]
    TooManySaves(usize),
    #[error("cannot save: the limit is {max_mebibytes} MiB of saves; replace or delete one")]
    SavesTooLarge { max_mebibytes: u32 },
    #[error("that game has been finished in another window")]
    AlreadyEnded,
    #[error("files cannot be opened by path here")]
    NoFileAccess,

    #[error("a guest has no profile")]
    NoProfile,
    #[error("there is no profile named {0}")]
    UnknownProfile(String),
    #[error("{0} is already the name of a profile")]
    NameBelongsToProfile(String),
    #[error("only a guest's name may start with {0}")]
    NameHasGuestPrefix(char),
    #[error("a name must be visible, and must not start or end with a space")]
    NameHasHiddenPadding,
    #[error("too many profiles were made from your address; try again in an hour")]
    TooManyProfiles,
    #[error("you need {missing} more {}", if *missing == 1 { "coin" } else { "coins" })]
    NotEnoughCoins { missing: u64 },

    #[error("a password cannot be empty")]
    EmptyPassword,
    #[error(transparent)]
    Hashing(#[from] argon2::password_hash::Error),
    /// A wrong name and a wrong password share this error, so that it does not reveal which names
    /// exist.
    #[error("wrong name or password")]
    WrongLogin,
    #[error("too many wrong tries; wait {seconds} s")]
    TooManyLogins { seconds: i64 },
    #[error("the password has been changed; log in again")]
    PasswordChanged,

    /// The game's own reason for refusing an action.
    #[error("{0}")]
    Refused(String),
    #[error("the rules have been changed too often")]
    TooManyRuleChanges,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("moves cannot be undone in an edited save")]
    UndoInEditedSave,
    #[error("the record cannot be played back")]
    UnplayableRecord,
    /// The player tried to take over a replay at its very end.
    #[error("the game is over; step back first")]
    TakeOverAtEnd,
}

/// Lets a front end use `?` in a function whose error is the text to show.
impl From<PlayError> for String {
    fn from(error: PlayError) -> Self {
        error.to_string()
    }
}
