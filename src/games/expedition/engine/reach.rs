//! The cells that an intent is aimed at.

use super::{Cell, CellSet, Direction, Enemy, Floor, Intent, Position, SIDE, Shape};

const DIAGONALS: [[Direction; 2]; 4] = [
    [Direction::Up, Direction::Left],
    [Direction::Up, Direction::Right],
    [Direction::Down, Direction::Left],
    [Direction::Down, Direction::Right],
];

/// How many cells a flood covers.
const FLOOD_LENGTH: usize = 3;

impl Floor {
    /// Returns the cells that `enemy` would hit if it carried out `intent` at once, and the player
    /// were not in the way. A line includes the solid cell that ends it, which may be a barrel.
    pub(super) fn reach(&self, enemy: &Enemy, intent: Intent) -> CellSet {
        let from = enemy.position;
        match intent {
            Intent::Rest | Intent::Walk(..) | Intent::Hatch(_) => CellSet::EMPTY,
            Intent::Dash(direction, length) => self.line(from, &[direction], length, |position| {
                self.index_at(position).is_some() || self.board.get(position) == Cell::Pit
            }),
            Intent::Hook(direction) => {
                self.line(from, &[direction], enemy.kind.range, |position| {
                    self.index_at(position).is_some()
                })
            }
            Intent::Strike(shape) => self.shape_cells(from, shape),
            Intent::Spit(target) | Intent::Throw(target) | Intent::Burrow(target) => {
                CellSet::of(target)
            }
            Intent::Flood(start, direction) => {
                let line = std::iter::successors(Some(start), |cell| Some(cell.step(direction)));
                line.take(FLOOD_LENGTH).collect()
            }
            Intent::Burst => self.shape_cells(from, Shape::Ring),
        }
    }

    /// Returns the cells that an enemy is aiming at and that someone could stand in.
    pub fn open_reach(&self, enemy: &Enemy) -> CellSet {
        self.reach(enemy, enemy.intent)
            & self.board.cells_where(|cell| !cell.is_solid() && cell != Cell::Pit)
    }

    fn shape_cells(&self, from: Position, shape: Shape) -> CellSet {
        let centre = CellSet::of(from);
        let beam = |steps: &[Direction]| self.line(from, steps, SIDE, |_| false);
        match shape {
            Shape::Line(direction) => beam(&[direction]),
            Shape::Cross => {
                Direction::ALL.iter().fold(CellSet::EMPTY, |cells, &way| cells | beam(&[way]))
            }
            Shape::Star => {
                DIAGONALS.iter().fold(CellSet::EMPTY, |cells, steps| cells | beam(steps))
            }
            Shape::Arc(direction) => {
                let front = from.step(direction);
                let [one_side, other_side] = direction.sideways().map(|side| front.step(side));
                [front, one_side, other_side].into_iter().collect()
            }
            Shape::Sides => centre.with_neighbours() - centre,
            Shape::Corners => centre.with_surroundings() - centre.with_neighbours(),
            Shape::Ring => centre.with_surroundings() - centre,
        }
    }

    /// Returns up to `length` cells, each of which is all of `steps` on from the one before. The
    /// line ends with the first cell that is solid, or at which `is_stopped`.
    #[inline]
    fn line(
        &self,
        from: Position,
        steps: &[Direction],
        length: u8,
        is_stopped: impl Fn(Position) -> bool,
    ) -> CellSet {
        let mut cells = CellSet::EMPTY;
        let mut position = from;
        for _ in 0..length {
            for &direction in steps {
                position = position.step(direction);
            }
            cells.insert(position);
            if self.board.get(position).is_solid() || is_stopped(position) {
                break;
            }
        }
        cells
    }
}
