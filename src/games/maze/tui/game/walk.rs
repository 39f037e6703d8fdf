//! Planning with the mouse: pointing at a cell shows the way there, and a click walks it.

use std::collections::VecDeque;
use std::time::Duration;

use super::GameScreen;
use crate::games::maze::engine::{Direction, Position, Trip};
use crate::games::maze::play::messages;
use crate::model::Game;
use crate::tui::screen::Context;

/// The time between two steps of a walk, at the normal animation speed.
const STEP_INTERVAL: Duration = Duration::from_millis(120);

/// A walk that is under way.
pub struct Walk {
    /// The moves that are left, each with the cell that it leads to.
    moves: VecDeque<(Direction, Position)>,
    has_begun: bool,
    /// When the next move is made, measured like `cx.now.elapsed`.
    pub next_move_at: Duration,
}

impl GameScreen {
    /// Starts walking to `goal`. A click on a neighbouring cell is an ordinary move, however risky.
    pub(super) fn walk_to(&mut self, goal: Position, cx: &mut Context) {
        let view = self.session.game().view();
        if let Some(direction) = view.player().direction_to(goal) {
            self.play_move(direction, cx);
        } else if let Some(trip) = Trip::to(view, goal) {
            self.walk = Some(Walk {
                moves: trip.moves.into(),
                has_begun: false,
                next_move_at: cx.now.elapsed,
            });
        } else if goal != view.player() {
            self.stage.log.add_message("You know of no way there");
        }
    }

    /// Makes the walk's next move if it is due, unless a mutant has come within reach.
    pub(super) fn continue_walk(&mut self, cx: &mut Context) {
        let Some(mut walk) = self.walk.take_if(|walk| walk.next_move_at <= cx.now.elapsed) else {
            return;
        };
        let Some((direction, next)) = walk.moves.pop_front() else { return };
        if Trip::is_unsafe(self.session.game().view(), next, walk.has_begun) {
            self.stage.log.add_message(messages::WALK_STOPPED);
            return;
        }

        self.play_move(direction, cx);
        if !walk.moves.is_empty() && !self.session.is_over() {
            let next_move_at = cx.now.elapsed + cx.appearance.animation_duration(STEP_INTERVAL);
            self.walk = Some(Walk { has_begun: true, next_move_at, ..walk });
        }
    }

    /// Returns the cells of the way to mark on the board and, unless it is being walked, its cost.
    pub(super) fn planned_path(&self) -> (Vec<Position>, Option<String>) {
        if let Some(walk) = &self.walk {
            return (walk.moves.iter().map(|&(_, position)| position).collect(), None);
        }
        let view = self.session.game().view();
        let Some(trip) = self.pointed_at.and_then(|goal| Trip::to(view, goal)) else {
            return (Vec::new(), None);
        };
        let cells = trip.moves.iter().map(|&(_, position)| position).collect();
        (cells, Some(messages::trip(&trip, view.rules())))
    }
}
