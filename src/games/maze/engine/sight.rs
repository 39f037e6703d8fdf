//! Line of sight, for rules that hide the map.
//!
//! The player sees a cell within range if no wall stands on the straight line to it. Where that
//! line runs exactly between two cells, either may be the open one, so the walls that line a
//! corridor show along its length.

use super::{Cell, Grid, Position};

/// Whether a player at `eye` who sees `range` cells far sees `target`.
pub(super) fn sees(cells: &Grid<Cell>, eye: Position, target: Position, range: u32) -> bool {
    let dx = i32::from(target.x()) - i32::from(eye.x());
    let dy = i32::from(target.y()) - i32::from(eye.y());
    let length = dx.abs().max(dy.abs());
    // The half cell added to the range rounds off the circle.
    let in_range = (dx * dx + dy * dy).unsigned_abs() <= range * range + range;

    // `lean` decides which way a line exactly between two cells falls.
    let is_clear = |lean: i32| {
        let along = |start: u8, delta: i32, step: i32| {
            let offset = (2 * delta.abs() * step + length - lean) / (2 * length);
            (i32::from(start) + delta.signum() * offset) as u8
        };
        (1..length).all(|step| {
            cells[Position::new(along(eye.x(), dx, step), along(eye.y(), dy, step))] != Cell::Wall
        })
    };
    in_range && (is_clear(0) || is_clear(1))
}

/// Adds all that the player sees from `eye` to `seen`.
pub(super) fn look(cells: &Grid<Cell>, eye: Position, range: u32, seen: &mut Grid<bool>) {
    for at in cells.positions() {
        seen[at] = seen[at] || sees(cells, eye, at, range);
    }
}
