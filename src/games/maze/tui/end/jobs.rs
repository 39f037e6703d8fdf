//! The background jobs that record and solve a game once it has ended.

use crate::games::maze::engine::Maze;
use crate::games::maze::play::{Solution, Summary};
use crate::play::{FinishResult, Session};
use crate::tui::jobs::Pending;
use crate::tui::screen::Context;

/// The results of the background jobs that start when a game ends.
#[derive(Clone, Default)]
pub struct EndJobs {
    solution: Pending<Solution>,
    finish_result: Pending<Option<FinishResult>>,
    /// How many daily maps the player has won in a row.
    streak: Pending<usize>,
}

impl EndJobs {
    /// Starts recording a game that has just ended, and solving it.
    pub fn for_finished_game(session: &Session<Maze>, cx: &mut Context) -> Self {
        let finish_result = cx.finish_session(session);

        let mut streak = Pending::default();
        if let Some(date) = session.daily() {
            // The streak must include this game, so the job waits until the game is recorded.
            let recorded = finish_result.clone();
            streak =
                cx.run_background(move |store| recorded.wait().map_or(0, |_| store.streak(date)));
        }

        Self { finish_result, streak, solution: solve(session, cx) }
    }

    /// Starts solving a game that had ended before it was loaded. It is not recorded again.
    pub fn for_loaded_game(session: &Session<Maze>, cx: &mut Context) -> Self {
        Self { solution: solve(session, cx), ..Self::default() }
    }

    /// Returns true while any job that has been started has not finished.
    pub fn are_running(&self) -> bool {
        let is_recording = self.finish_result.is_requested() && self.finish_result.get().is_none();
        let is_counting = self.streak.is_requested() && self.streak.get().is_none();
        is_recording || is_counting || self.solution.get().is_none()
    }

    /// Returns what the jobs have found so far.
    pub fn summary(&self) -> Summary {
        Summary {
            solution: self.solution.get().cloned(),
            finish_result: self.finish_result.get().cloned().flatten(),
            streak: self.streak.get().copied().unwrap_or(0),
        }
    }
}

fn solve(session: &Session<Maze>, cx: &mut Context) -> Pending<Solution> {
    let record = session.record().clone();
    cx.run_background(move |store| store.solution_of(&record))
}
