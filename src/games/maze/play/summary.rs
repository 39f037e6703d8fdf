//! The summary of a finished game: how it compares with par, and where it ranks.

use crate::games::maze::engine::{Direction, Maze, Par};
use crate::model::Game;
use crate::play::{FinishResult, Session};
use crate::store::{Filter, RankFlag, Score, Scores};

/// The percentages of par that earn the second and the third star. Any win earns the first.
const STAR_THRESHOLDS: [i64; 2] = [85, 97];

/// What is known about a finished game.
///
/// In the full-screen game, background jobs find par and record the result. Each of those fields is
/// `None` until its job has finished.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub par: Option<Par>,
    /// The result of recording the game. A game that had ended before it was loaded has none.
    pub finish_result: Option<FinishResult>,
    /// How many daily maps the player has won in a row. It is 0 unless this game was a daily map.
    pub streak: usize,
}

impl Summary {
    /// The most stars that a game can earn.
    pub const MAX_STARS: usize = 1 + STAR_THRESHOLDS.len();

    /// Returns the stars that the game earned: 0 for a loss, and 1 to 3 for a win. Returns `None`
    /// if par has not been worked out.
    ///
    /// If the solver found no way to win, par counts as 0, so any win earns three stars.
    pub fn stars(&self, maze: &Maze) -> Option<usize> {
        let par = self.par.as_ref()?.score().unwrap_or(0);
        let Some(score) = winning_score(maze) else { return Some(0) };

        let reached = STAR_THRESHOLDS.iter().filter(|&&percent| score * 100 >= par * percent);
        Some(1 + reached.count())
    }

    /// Returns the game's entry for the score table, or `None` if the game was not ranked.
    pub fn score(&self) -> Option<&Score> {
        self.finish_result.as_ref()?.score()
    }

    /// Returns all the scores, as they were just after this game was recorded.
    pub fn scores(&self) -> Option<&Scores> {
        self.finish_result.as_ref()?.scores.as_ref()
    }

    /// Returns the game's rank in the table that `filter` selects, if the game is in that table.
    pub fn rank(&self, filter: Filter) -> Option<usize> {
        self.finish_result.as_ref()?.rank(filter)
    }

    /// Returns how many coins the game earned, or 0 if it has not been recorded.
    pub fn coins(&self) -> u64 {
        self.finish_result.as_ref().map_or(0, |result| result.coins)
    }

    /// Returns the route that scores par, if one is known.
    ///
    /// Rules that limit sight get `None`, because the route would reveal the hidden map.
    pub fn best_route(&self, maze: &Maze) -> Option<&[Direction]> {
        let par = self.par.as_ref()?;
        let is_map_hidden = maze.view().rules().sight().is_some();
        (par.score().is_some() && !is_map_hidden).then(|| par.moves())
    }

    /// Returns a sentence that compares the score with par, or `None` if par has not been worked
    /// out.
    pub fn par_line(&self, maze: &Maze) -> Option<String> {
        let par = self.par.as_ref()?;
        let Some(par_score) = par.score() else {
            let line = if par.is_exact() { "This map cannot be won." } else { "No par was found." };
            return Some(line.into());
        };

        let estimate = if par.is_exact() { "" } else { " (an estimate)" };
        let shortfall = winning_score(maze).map(|score| par_score - score);
        let comparison = match shortfall {
            None => " was the best score possible".into(),
            Some(0) => ": you matched it".into(),
            Some(points @ 1..) => format!(": {points} short"),
            Some(points) => format!(": you beat it by {}", -points),
        };
        Some(format!("Par {par_score}{estimate}{comparison}."))
    }

    /// Returns a sentence that says where the game ranked, or why it did not. A loss has none.
    pub fn rank_line(&self) -> Option<String> {
        self.finish_result.as_ref()?.rank_message()
    }

    /// Returns the result of a daily map as one line that the player can send to friends.
    pub fn share_line(&self, session: &Session<Maze>) -> Option<String> {
        let date = session.daily()?;
        let maze = session.game();
        let outcome = maze.outcome()?;
        let steps = maze.view().steps();

        let result = match self.par.as_ref()?.score() {
            Some(par) if outcome.is_win() => {
                let stars = "*".repeat(self.stars(maze)?);
                format!("{}/{par} {stars} in {steps} steps", outcome.score())
            }
            _ => format!("lost at step {steps}"),
        };
        let had_help = session.has_flag(RankFlag::Assisted) || session.has_flag(RankFlag::Edited);
        let assisted = if had_help { ", assisted" } else { "" };
        Some(format!("Helo daily {date}: {result}{assisted}, streak {}", self.streak))
    }
}

/// Returns the score if the game has been won.
fn winning_score(maze: &Maze) -> Option<i64> {
    let outcome = maze.outcome()?;
    outcome.is_win().then(|| outcome.score())
}
