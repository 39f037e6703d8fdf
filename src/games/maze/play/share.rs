//! The result of a daily map, in a form that the player can send to friends. It shows how well they
//! did, and nothing about where anything is.

use super::Summary;
use super::summary::winning_score;
use crate::games::maze::engine::Maze;
use crate::model::Game;
use crate::play::Session;
use crate::store::RankFlag;

/// The squares in the grid's row for the score.
const SCORE_SQUARES: i64 = 10;

/// One row of the grid: a bar that is `filled` out of `length` squares.
pub struct Bar {
    pub label: &'static str,
    pub filled: usize,
    pub length: usize,
    emoji: &'static str,
}

/// What is shared.
pub struct Share {
    /// The whole result in one line.
    pub line: String,
    /// The score as a part of the perfect one, the life that was left, and the treasures.
    pub grid: [Bar; 3],
}

impl Share {
    /// Returns `None` unless the game is a daily map that is over and has been solved.
    pub fn new(session: &Session<Maze>, summary: &Summary) -> Option<Self> {
        let date = session.daily()?;
        let maze = session.game();
        maze.outcome()?;
        let view = maze.view();
        let solution = summary.solution.as_ref()?;
        let score = winning_score(maze);

        let result = match (score, solution.par.score()) {
            (Some(score), Some(par)) => {
                format!(
                    "{score}/{par} {} in {} steps",
                    "*".repeat(summary.stars(maze)?),
                    view.steps()
                )
            }
            _ => format!("lost at step {}", view.steps()),
        };
        let had_help = session.has_flag(RankFlag::Assisted) || session.has_flag(RankFlag::Edited);
        let assisted = if had_help { ", assisted" } else { "" };
        let standing = if summary.is_daily_practice() {
            "practice".into()
        } else {
            format!("streak {}", summary.streak)
        };

        // Only a perfect game fills the last square.
        let perfect = solution.perfect.score().unwrap_or(0).max(1);
        let score_squares = (score.unwrap_or(0) * SCORE_SQUARES / perfect).min(SCORE_SQUARES);
        let bar = |label, filled: u32, length: u32, emoji| Bar {
            label,
            filled: filled.min(length) as usize,
            length: length as usize,
            emoji,
        };
        Some(Self {
            line: format!("Helo daily {date}: {result}{assisted}, {standing}"),
            grid: [
                bar("score", score_squares as u32, SCORE_SQUARES as u32, "🟩"),
                bar("life", view.life(), view.rules().life(), "🟥"),
                bar("treasure", view.treasures(), view.all_treasures(), "🟨"),
            ],
        })
    }

    /// Returns the line and the grid in emoji, as they go on the clipboard.
    pub fn to_emoji(&self) -> String {
        let mut text = self.line.clone();
        for Bar { label, filled, length, emoji } in &self.grid {
            text += &format!("\n{}{} {label}", emoji.repeat(*filled), "⬛".repeat(length - filled));
        }
        text
    }
}

impl Bar {
    /// Returns the bar and its label, drawn with these two characters.
    pub fn to_text(&self, full: &str, empty: &str) -> String {
        format!(
            "{}{} {}",
            full.repeat(self.filled),
            empty.repeat(self.length - self.filled),
            self.label
        )
    }
}
