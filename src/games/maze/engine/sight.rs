//! Line of sight, for rules that hide part of the map.
//!
//! The player sees a cell if it is within range and there is no wall on the straight line to it.
//! Where that line runs exactly between two cells, it is tried on both sides. This lets the player
//! see the walls on both sides of a corridor, along its whole length.

use super::{Cell, Grid, Position};

/// Which cell a line passes through when it runs exactly between two cells.
#[derive(Clone, Copy)]
enum TieBreak {
    TowardsTarget,
    TowardsViewer,
}

/// Returns true if a player at `viewer`, who can see `range` cells far, sees the cell at `target`.
pub(super) fn can_see(cells: &Grid<Cell>, viewer: Position, target: Position, range: u32) -> bool {
    let (dx, dy) = offset(viewer, target);
    // The limit is (range + 1/2) squared, rounded down. The extra half cell makes the circle
    // rounder.
    let is_in_range = (dx * dx + dy * dy).unsigned_abs() <= range * range + range;

    is_in_range
        && (is_line_clear(cells, viewer, target, TieBreak::TowardsTarget)
            || is_line_clear(cells, viewer, target, TieBreak::TowardsViewer))
}

/// Sets `seen` to true for every cell that a player at `viewer` can see.
pub(super) fn mark_seen(cells: &Grid<Cell>, viewer: Position, range: u32, seen: &mut Grid<bool>) {
    for position in cells.positions() {
        seen[position] = seen[position] || can_see(cells, viewer, position, range);
    }
}

/// Returns true if no cell between `viewer` and `target` is a wall. The two ends do not count.
fn is_line_clear(cells: &Grid<Cell>, viewer: Position, target: Position, tie: TieBreak) -> bool {
    let (dx, dy) = offset(viewer, target);
    let length = dx.abs().max(dy.abs());
    let bias = match tie {
        TieBreak::TowardsTarget => 0,
        TieBreak::TowardsViewer => 1,
    };

    // Computes `start + delta * step / length`, rounded to the nearest cell, using only integers.
    let coordinate = |start: u8, delta: i32, step: i32| {
        let distance = (2 * delta.abs() * step + length - bias) / (2 * length);
        (i32::from(start) + delta.signum() * distance) as u8
    };
    (1..length).all(|step| {
        let x = coordinate(viewer.x(), dx, step);
        let y = coordinate(viewer.y(), dy, step);
        cells[Position::new(x, y)] != Cell::Wall
    })
}

/// Returns how many columns to the right of `from`, and how many rows below it, `to` is.
fn offset(from: Position, to: Position) -> (i32, i32) {
    (i32::from(to.x()) - i32::from(from.x()), i32::from(to.y()) - i32::from(from.y()))
}
