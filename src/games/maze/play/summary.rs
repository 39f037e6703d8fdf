//! How a finished game measures up: against par, and against the score table.

use chrono::NaiveDate;

use crate::games::maze::engine::{Direction, Maze, Par};
use crate::model::Game;
use crate::play::{FinishResult, Session};
use crate::store::{Filter, RankFlag, Score, Scores};

/// The percentages of par that earn the second and the third star. Any win earns the first.
const STARS: [i64; 2] = [85, 97];

/// What is known of a finished game. Par and the receipt may each take a moment to arrive.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub par: Option<Par>,
    pub receipt: Option<FinishResult>,
    /// The daily maps won in a row, if this was one.
    pub streak: usize,
}

impl Summary {
    /// None for a loss, and one to three for a win.
    pub fn stars(&self, maze: &Maze) -> Option<usize> {
        let par = self.par.as_ref()?.score().unwrap_or(0);
        Some(maze.outcome().filter(|it| it.is_win()).map_or(0, |win| {
            1 + STARS.iter().filter(|&&percent| win.score() * 100 >= par * percent).count()
        }))
    }

    /// The game's row, if it competed.
    pub fn score(&self) -> Option<&Score> {
        self.receipt.as_ref()?.score()
    }

    /// The scores as they stood once the game had been entered.
    pub fn scores(&self) -> Option<&Scores> {
        self.receipt.as_ref()?.scores.as_ref()
    }

    /// The game's place in one of its tables.
    pub fn rank(&self, filter: Filter) -> Option<usize> {
        self.receipt.as_ref()?.rank(filter)
    }

    /// The route that scores par. Under limited sight it is withheld, as it would betray the map.
    pub fn best_route(&self, maze: &Maze) -> Option<&[Direction]> {
        let par = self.par.as_ref().filter(|par| par.score().is_some())?;
        maze.view().rules().sight().is_none().then(|| par.moves())
    }

    /// The score against par, in a sentence.
    pub fn par_line(&self, maze: &Maze) -> Option<String> {
        let par = self.par.as_ref()?;
        let Some(best) = par.score() else {
            let verdict =
                if par.is_exact() { "This map cannot be won." } else { "No par was found." };
            return Some(verdict.into());
        };
        let estimate = if par.is_exact() { "" } else { " (an estimate)" };
        let gap = match maze.outcome().filter(|it| it.is_win()).map(|win| best - win.score()) {
            None => " was the best score possible".into(),
            Some(0) => ": you matched it".into(),
            Some(short @ 1..) => format!(": {short} short"),
            Some(over) => format!(": you beat it by {}", -over),
        };
        Some(format!("Par {best}{estimate}{gap}."))
    }

    /// What became of the score, in a sentence. A loss needs none.
    pub fn standing_line(&self) -> Option<String> {
        self.receipt.as_ref()?.standing_line()
    }

    /// The result of the daily map, on one line to paste to friends.
    pub fn share_line(&self, session: &Session<Maze>) -> Option<String> {
        let (day, maze): (NaiveDate, _) = (session.daily()?, session.game());
        let (outcome, steps) = (maze.outcome()?, maze.view().steps());
        let result = match (outcome.is_win(), self.par.as_ref()?.score()) {
            (true, Some(par)) => {
                format!(
                    "{}/{par} {} in {steps} steps",
                    outcome.score(),
                    "*".repeat(self.stars(maze)?)
                )
            }
            _ => format!("lost at step {steps}"),
        };
        let aided = session.is(RankFlag::Assisted) || session.is(RankFlag::Edited);
        let aid = if aided { ", assisted" } else { "" };
        Some(format!("Helo daily {day}: {result}{aid}, streak {}", self.streak))
    }
}
