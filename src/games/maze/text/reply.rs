//! What a printer is given: the game as it now stands, and what the last command brought.

use crate::games::maze::engine::{Direction, Event, Maze, Refusal};
use crate::games::maze::play::{Ghost, Summary};
use crate::model::Record;
use crate::play::Session;
use crate::text::scores::Listing;

/// The game on show.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub record: &'a Record<Maze>,
    /// The game being played, unless a replay is on show.
    pub session: Option<&'a Session<Maze>>,
    pub ghost: Option<&'a Ghost>,
    /// Whether coins outlast the run, and so are worth a mention.
    pub has_profile: bool,
}

#[derive(Default)]
pub struct MazeReply {
    pub answer: Answer,
    pub events: Vec<Event>,
    pub error: Option<String>,
    /// Set by the command that ends the game.
    pub summary: Option<Summary>,
    pub is_first_assist: bool,
}

#[derive(Default)]
pub enum Answer {
    #[default]
    Nothing,
    /// Another game is on show.
    Began,
    /// The board has changed.
    Moved,
    Refused(Refusal),
    Saved(String),
    Hint(Direction),
    Piloted(Vec<Direction>),
    Danger,
    Scores(Listing),
    Help,
}

impl From<Answer> for MazeReply {
    fn from(answer: Answer) -> Self {
        Self { answer, ..Self::default() }
    }
}
