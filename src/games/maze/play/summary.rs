//! The summary of a finished game: how it compares with par and with perfect play, and where it
//! ranks.

use super::Level;
use crate::games::maze::engine::{Direction, Maze, Par, Perfect, Setup, find_perfect, solve};
use crate::model::{Game, Seed};
use crate::play::FinishResult;
use crate::store::{Filter, Score, Scores};

/// The percentages of par that earn the second and the third star. Any win earns the first.
const STAR_THRESHOLDS: [i64; 2] = [85, 97];

/// The most stars that a game can earn.
pub const MAX_STARS: usize = 1 + STAR_THRESHOLDS.len();

/// Returns the stars that a game has earned against the score `target`: 0 unless it was won, and
/// then 1 to 3. If the solver found no way to win, the target counts as 0, so any win earns three
/// stars.
fn stars_against(target: Option<i64>, maze: &Maze) -> usize {
    let Some(score) = winning_score(maze) else { return 0 };
    let target = target.unwrap_or(0);
    1 + STAR_THRESHOLDS.iter().filter(|&&percent| score * 100 >= target * percent).count()
}

/// The best that can be done in one game: without its mutants, and with them.
#[derive(Clone, Debug)]
pub struct Solution {
    pub par: Par,
    pub perfect: Perfect,
}

impl Solution {
    pub fn find(setup: &Setup, seed: Seed) -> Self {
        let par = solve(setup.rules(), &setup.map(seed));
        Self { perfect: find_perfect(setup, seed, &par), par }
    }

    /// Returns the stars that `maze` has earned, measured against par.
    pub fn stars(&self, maze: &Maze) -> usize {
        stars_against(self.par.score(), maze)
    }

    /// Returns the stars that `maze` has earned in the campaign. They are measured against perfect
    /// play, because the mutants of some levels put par out of reach.
    pub fn level_stars(&self, maze: &Maze) -> usize {
        stars_against(self.perfect.score(), maze)
    }
}

/// What is known about a finished game.
///
/// In the full-screen game, background jobs solve the game and record the result. Each of those
/// fields is `None` until its job has finished.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub solution: Option<Solution>,
    /// The result of recording the game. A game that had ended before it was loaded has none.
    pub finish_result: Option<FinishResult>,
    /// How many daily maps the player has won in a row. It is 0 unless this game was a daily map.
    pub streak: usize,
}

impl Summary {
    /// Returns the stars that the game earned, or `None` if par has not been worked out.
    pub fn stars(&self, maze: &Maze) -> Option<usize> {
        Some(self.solution.as_ref()?.stars(maze))
    }

    /// Returns the stars that the game earned in the campaign, if `setup` is that of a level.
    pub fn level_stars(&self, setup: &Setup, maze: &Maze) -> Option<usize> {
        Level::of(setup)?;
        Some(self.solution.as_ref()?.level_stars(maze))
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

    /// Returns true if the game was on a daily map, but does not count for that day.
    pub fn is_daily_practice(&self) -> bool {
        self.finish_result.as_ref().is_some_and(|result| result.is_daily_practice)
    }

    /// Returns the names of the achievements that the game earned.
    pub fn achievements(&self) -> &[&'static str] {
        self.finish_result.as_ref().map_or(&[], |result| &result.achievements)
    }

    /// Returns the route that scores par if no mutant interferes, if one may be shown.
    pub fn par_route(&self, maze: &Maze) -> Option<&[Direction]> {
        route_to_show(self.solution.as_ref()?.par.moves(), maze)
    }

    /// Returns the best route that really wins, if one may be shown.
    pub fn perfect_route(&self, maze: &Maze) -> Option<&[Direction]> {
        route_to_show(self.solution.as_ref()?.perfect.moves(), maze)
    }

    /// Returns a sentence that says what perfect play scores, and compares the game with it.
    pub fn perfect_line(&self, maze: &Maze) -> Option<String> {
        let perfect = &self.solution.as_ref()?.perfect;
        let Some(score) = perfect.score() else {
            let line = if perfect.is_exact() {
                "This game could not be won."
            } else {
                "No sure way to win was found."
            };
            return Some(line.into());
        };
        let best = if perfect.is_exact() { "the best possible" } else { "the best found" };
        Some(format!("Perfect {score}, {best}{}.", comparison(score, maze)))
    }

    /// Says what par is, as in `Par 228, the best without mutants`.
    pub fn par_meaning(&self) -> Option<String> {
        let par = &self.solution.as_ref()?.par;
        let estimate = if par.is_exact() { "" } else { " (an estimate)" };
        Some(format!("Par {}{estimate}, the best without mutants", par.score()?))
    }

    /// Returns a sentence that says what par is, and compares the game with it.
    pub fn par_line(&self, maze: &Maze) -> Option<String> {
        let score = self.solution.as_ref()?.par.score()?;
        Some(format!("{}{}.", self.par_meaning()?, comparison(score, maze)))
    }

    /// Returns a sentence that says where the game ranked, or why it did not. A loss has none.
    pub fn rank_line(&self) -> Option<String> {
        self.finish_result.as_ref()?.rank_message()
    }

    /// Returns a sentence about the achievements that the game earned, if there are any.
    pub fn achievements_line(&self) -> Option<String> {
        let names = self.achievements();
        (!names.is_empty()).then(|| format!("Achieved: {}.", names.join(", ")))
    }
}

/// Returns `moves`, unless there are none or they would reveal a map that the fog hides.
fn route_to_show<'a>(moves: &'a [Direction], maze: &Maze) -> Option<&'a [Direction]> {
    (!moves.is_empty() && maze.view().rules().sight().is_none()).then_some(moves)
}

/// Returns words such as `: 12 short`, which compare a win with `target`. A loss gets none.
fn comparison(target: i64, maze: &Maze) -> String {
    match winning_score(maze).map(|score| target - score) {
        None => String::new(),
        Some(0) => ": you matched it".into(),
        Some(points @ 1..) => format!(": {points} short"),
        Some(points) => format!(": you beat it by {}", -points),
    }
}

/// Returns the score if the game has been won.
pub(super) fn winning_score(maze: &Maze) -> Option<i64> {
    let outcome = maze.outcome()?;
    outcome.is_win().then(|| outcome.score())
}
