//! An earlier game on the same map, played back beside the present one.

use crate::games::maze::engine::{Maze, Position, View};
use crate::model::{Diverged, Game};
use crate::store::Saved;

#[derive(Clone, Debug)]
pub struct Ghost {
    /// Where it stood and the points it held, at the start and after each step.
    trail: Vec<(Position, i64)>,
    /// The last of the trail, where it stays. Its points are its score if its game has ended.
    end: (Position, i64),
}

/// What the game would score if the player stood on the exit now.
fn points(view: View) -> i64 {
    view.rules().score(view.treasures(), view.steps())
}

impl Ghost {
    pub fn of(saved: &Saved<Maze>) -> Result<Self, Diverged> {
        let standing = |maze: &Maze| {
            let view = maze.view();
            (view.player(), maze.outcome().map_or(points(view), |outcome| outcome.score()))
        };
        let mut trail = Vec::new();
        let last = saved.record.replay_with(|maze| {
            // A change of rule is an action but no step.
            trail.truncate(maze.view().steps() as usize);
            trail.push(standing(maze));
        })?;
        Ok(Self { trail, end: standing(&last) })
    }

    fn beside(&self, view: View) -> (Position, i64) {
        self.trail.get(view.steps() as usize).copied().unwrap_or(self.end)
    }

    /// Where it stands after as many steps as the player has taken, if the player can see there.
    pub fn position(&self, view: View) -> Option<Position> {
        Some(self.beside(view).0).filter(|&at| view.is_in_sight(at))
    }

    /// By how many points the player is ahead of it.
    pub fn lead(&self, maze: &Maze) -> i64 {
        match maze.outcome() {
            Some(outcome) => outcome.score() - self.end.1,
            None => points(maze.view()) - self.beside(maze.view()).1,
        }
    }

    /// Who leads, in a few words.
    pub fn standing(&self, maze: &Maze) -> String {
        match self.lead(maze) {
            0 => "Level with the ghost".into(),
            lead @ 1.. => format!("You lead the ghost by {lead}"),
            lead => format!("The ghost leads by {}", -lead),
        }
    }
}
