//! What a screen asks the [`Stage`](super::stage::Stage) to draw in one frame.

use crate::games::maze::engine::{Direction, Maze, Position, Setup};
use crate::games::maze::play::{Ghost, table_for_record};
use crate::model::{Record, Seed};
use crate::play::ScoreTable;
use crate::store::{Score, Scores};

/// The game to draw. A screen makes a new one for each frame.
pub struct StageContent<'a> {
    pub maze: &'a Maze,
    /// The number of mutants at the start.
    pub difficulty: u32,
    /// `None` if the seed is to be hidden.
    pub seed: Option<Seed>,
    /// The title of the board, which says what kind of game this is.
    pub caption: String,
    pub ranking: Ranking,
    /// All the scores, or `None` while they are loading.
    pub scores: Option<&'a Scores>,
    /// The score to highlight in the Top 5.
    pub own_score: Option<&'a Score>,
    /// The earlier game that the player is racing.
    pub ghost: Option<&'a Ghost>,
    /// Where the other players of a race are.
    pub rivals: Vec<Position>,
    /// The move to mark on the board as a hint.
    pub hint: Option<Direction>,
    /// The cells of a way to mark on the board. It starts from the player.
    pub path: Vec<Position>,
    /// What that way would cost. It is shown instead of the log.
    pub path_cost: Option<String>,
    /// A text to show instead of the Top 5 and the log.
    pub note: Option<Note>,
    /// What leaving now would score, if that is to be shown.
    pub score_for_leaving: Option<i64>,
}

/// The ranking that the sidebar shows.
pub enum Ranking {
    Top5(ScoreTable),
    /// This many rows are left empty for the standings of a race.
    Standings(u16),
}

/// A few sentences for the sidebar, such as the reason for a hint.
pub struct Note {
    pub title: String,
    pub text: String,
}

impl<'a> StageContent<'a> {
    /// Returns the content for a game whose seed is hidden, with nothing added to it.
    pub fn new(maze: &'a Maze, caption: String, ranking: Ranking) -> Self {
        Self {
            maze,
            difficulty: Setup::default().mutants(),
            seed: None,
            caption,
            ranking,
            rivals: Vec::new(),
            scores: None,
            own_score: None,
            ghost: None,
            hint: None,
            path: Vec::new(),
            path_cost: None,
            note: None,
            score_for_leaving: None,
        }
    }

    /// Like [`new`](Self::new), with the difficulty, the seed and the Top 5 that go with `record`.
    pub fn for_record(maze: &'a Maze, record: &Record<Maze>, caption: String) -> Self {
        Self {
            difficulty: record.setup().mutants(),
            seed: Some(record.seed()),
            ..Self::new(maze, caption, Ranking::Top5(table_for_record(record)))
        }
    }
}
