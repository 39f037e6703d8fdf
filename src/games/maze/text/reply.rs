//! The data that text mode prints: the game as it is now, and the result of the last command.

use super::lists::{DayRow, LevelRow};
use crate::games::maze::engine::{Advice, Direction, Event, Maze, Refusal, Trip};
use crate::games::maze::play::review::Mark;
use crate::games::maze::play::share::Share;
use crate::games::maze::play::stats::Stats;
use crate::games::maze::play::{Ghost, Summary};
use crate::model::Game;
use crate::model::Record;
use crate::play::Session;
use crate::text::Fairness;
use crate::text::scores::ScoreListing;

/// The game to print. It is either the game being played or a replay.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub record: &'a Record<Maze>,
    /// The game being played, or `None` if this is a replay.
    pub session: Option<&'a Session<Maze>>,
    /// The earlier game that the player is racing.
    pub ghost: Option<&'a Ghost>,
    /// True if the player has a profile. Without one, coins are not kept, and are not mentioned.
    pub has_profile: bool,
}

impl Scene<'_> {
    pub fn fairness(&self) -> Fairness {
        let rules_changed = self.maze.view().has_changed_rules();
        Fairness { rules_changed, ..self.session.map(Fairness::of).unwrap_or_default() }
    }
}

/// The result of one command.
#[derive(Default)]
pub struct MazeReply {
    pub kind: ReplyKind,
    /// What happened in the turns that the command played.
    pub events: Vec<Event>,
    /// Why the command did nothing. Only the JSON printer shows this.
    pub error: Option<String>,
    /// The summary of the game, if this command ended it.
    pub summary: Option<Summary>,
    /// True if this command made the game assisted, and so unranked.
    pub is_first_assist: bool,
}

impl MazeReply {
    /// Returns a reply that holds only an error.
    pub fn error(message: String) -> Self {
        Self { error: Some(message), ..Self::default() }
    }
}

/// The part of a reply that depends on the kind of command.
#[derive(Default)]
pub enum ReplyKind {
    /// There is nothing to show, apart from an error.
    #[default]
    Nothing,
    /// A different game or replay is being shown.
    Started,
    /// The game has changed, because of a move, an undo or a rule change.
    Changed,
    /// A move was not allowed.
    Refused(Refusal),
    /// The game was saved under this name or path.
    Saved(String),
    /// The autopilot suggests this move.
    Hint(Advice),
    /// The autopilot played these moves.
    AutoPlayed(Vec<Direction>),
    /// The player asked where the mutants can strike next.
    Danger,
    /// The player asked for the way to a cell, or with `None` only what leaving would score.
    Path(Option<Trip>),
    /// A walk played these moves. It `has_stopped` if a mutant cut it short.
    Walked {
        moves: Vec<Direction>,
        has_stopped: bool,
    },
    Review(Vec<Mark>),
    Share(Share),
    Stats(Box<Stats>),
    Levels(Vec<LevelRow>),
    Calendar(Vec<DayRow>),
    /// The player asked for the Top 5.
    Scores(ScoreListing),
    Help,
}

impl From<ReplyKind> for MazeReply {
    fn from(kind: ReplyKind) -> Self {
        Self { kind, ..Self::default() }
    }
}
