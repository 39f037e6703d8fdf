//! Why something that the player asked for could not be done.

use crate::store::{BadName, Cause, StoreError};

pub type PlayResult<T> = Result<T, PlayError>;

/// Each message is written for the player.
#[derive(Clone, Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Store(#[from] StoreError),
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
    #[error("files cannot be opened by path here")]
    NoFileAccess,

    #[error("a guest has no profile")]
    NoProfile,
    #[error("there is no profile named {0}")]
    UnknownProfile(String),
    #[error("{0} is the name of a profile")]
    NameOfProfile(String),
    #[error("only a guest's name starts with {0}")]
    NameOfGuest(char),
    #[error("too many profiles were made from your address; try again in an hour")]
    TooManyProfiles,
    #[error("you need {0} more coins")]
    NotEnoughCoins(u64),

    #[error("a password cannot be empty")]
    EmptyPassword,
    #[error(transparent)]
    Hashing(#[from] argon2::password_hash::Error),
    /// One message covers both, so that it does not reveal which names exist.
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
    #[error("an edited save has no history to go back through")]
    UndoInEditedSave,
    #[error("the record cannot be played back")]
    UnplayableRecord,
    #[error("the game is over; step back first")]
    TakeOverAtEnd,
}

/// Front ends turn errors into the text that they show.
impl From<PlayError> for String {
    fn from(error: PlayError) -> Self {
        error.to_string()
    }
}
