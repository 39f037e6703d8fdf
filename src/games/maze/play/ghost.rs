//! The ghost: an earlier game on the same map, which is played back alongside the current one.

use crate::games::maze::engine::{Maze, Position, View};
use crate::model::{Diverged, Game};
use crate::store::Saved;

/// An earlier game to race against. It takes one step for each step that the player takes.
#[derive(Clone, Debug)]
pub struct Ghost {
    /// The ghost's progress at the start, and then after each step.
    by_step: Vec<Progress>,
    /// The ghost's progress after its last step. It stays there if the player goes on for longer.
    end: Progress,
}

/// How far a game had got after some number of steps.
#[derive(Clone, Copy, Debug)]
struct Progress {
    position: Position,
    /// The final score if the game was over, and otherwise its [`running_score`].
    points: i64,
}

impl Progress {
    fn of(maze: &Maze) -> Self {
        let view = maze.view();
        let points = maze.outcome().map_or(running_score(view), |outcome| outcome.score());
        Self { position: view.player(), points }
    }
}

/// Returns what the game would score if the player were on the exit right now.
fn running_score(view: View) -> i64 {
    view.rules().score(view.treasures(), view.steps())
}

impl Ghost {
    /// Makes a ghost by replaying a saved game. Fails if its record cannot be played to the end.
    pub fn from_saved(saved: &Saved<Maze>) -> Result<Self, Diverged> {
        let mut by_step = Vec::new();
        let final_state = saved.record.replay_with(|maze| {
            // A rule change is an action but not a step, so it replaces the entry for this step.
            by_step.truncate(maze.view().steps() as usize);
            by_step.push(Progress::of(maze));
        })?;
        Ok(Self { by_step, end: Progress::of(&final_state) })
    }

    /// Returns where the ghost is now, or `None` if the player cannot see that cell.
    pub fn position(&self, view: View) -> Option<Position> {
        let position = self.progress_after(view.steps()).position;
        view.is_in_sight(position).then_some(position)
    }

    /// Returns how many points the player is ahead of the ghost. It is negative if the ghost leads.
    pub fn player_lead(&self, maze: &Maze) -> i64 {
        let view = maze.view();
        match maze.outcome() {
            Some(outcome) => outcome.score() - self.end.points,
            None => running_score(view) - self.progress_after(view.steps()).points,
        }
    }

    /// Returns a short sentence that says who is leading, and by how much.
    pub fn describe_lead(&self, maze: &Maze) -> String {
        match self.player_lead(maze) {
            0 => "Level with the ghost".into(),
            lead @ 1.. => format!("You lead the ghost by {lead}"),
            lead => format!("The ghost leads by {}", -lead),
        }
    }

    fn progress_after(&self, steps: u32) -> Progress {
        self.by_step.get(steps as usize).copied().unwrap_or(self.end)
    }
}
