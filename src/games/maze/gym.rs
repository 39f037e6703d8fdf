//! The maze as arrays of numbers, for `helo gym`.

use super::engine::{Action, Direction, Maze, Position};
use super::text::plain;
use crate::launch::gym::{GymGame, Observation, Spaces};
use crate::model::Game;

/// In the plane `units`, this is the player. Any other number counts the mutants in the cell.
const PLAYER: u8 = 255;
const STATS: [&str; 6] = ["x", "y", "life", "time_left", "treasures", "shields"];

impl GymGame for Maze {
    fn spaces(&self) -> Spaces {
        let (width, height) = self.view().size();
        Spaces {
            planes: vec!["terrain", "units"],
            height: height.into(),
            width: width.into(),
            stats: STATS.map(String::from).into(),
        }
    }

    fn actions() -> Vec<(Action, String)> {
        Direction::ALL.map(|direction| (Action::Move(direction), direction.to_string())).into()
    }

    fn observe(&self, Observation { grid, stats, mask }: Observation) {
        let view = self.view();
        let width = usize::from(view.size().0);
        let index =
            |position: Position| usize::from(position.y()) * width + usize::from(position.x());

        let (terrain, units) = grid.split_at_mut(grid.len() / 2);
        view.write_symbols(terrain);
        for mutant in view.mutants() {
            units[index(mutant)] = (units[index(mutant)] + 1).min(PLAYER - 1);
        }
        let player = view.player();
        units[index(player)] = PLAYER;

        let values = [
            player.x().into(),
            player.y().into(),
            view.life(),
            view.time_left(),
            view.treasures(),
            view.shields(),
        ];
        for (stat, value) in stats.iter_mut().zip(values) {
            *stat = value as i32;
        }
        for direction in view.moves() {
            mask[direction as usize] = 1;
        }
    }

    fn points(&self) -> i64 {
        let view = self.view();
        match self.outcome() {
            Some(outcome) => outcome.score(),
            None => i64::from(view.treasures()) * i64::from(view.rules().reward()),
        }
    }

    fn render(&self) -> Vec<String> {
        plain::picture(self.view(), &[])
    }
}
