//! Carves a walled maze with loops.
//!
//! Junctions stand on every other column and row, corners included. A random depth-first walk
//! joins them into a tree, so that everything can be reached. The exit joins last, as a leaf:
//! stepping on it ends the game, so no corridor may lead through it. Then some more passages are
//! opened, which makes the loops that let a player get round a mutant.

use super::{Cell, Grid, Position};
use crate::model::Dice;

/// One in so many of the passages that the tree leaves shut is opened.
const LOOP_ODDS: usize = 3;

/// Solid rock of this size, with corridors cut into it.
pub(super) fn carve(width: u8, height: u8, dice: &mut Dice) -> Grid<Cell> {
    let (columns, rows) = (junction_lines(width, dice), junction_lines(height, dice));
    let mut cells = Grid::filled(width, height, Cell::Wall);
    let mut dig = |a: Position, b: Position| {
        let (from, to) = (a.min(b), a.max(b));
        for y in rows[usize::from(from.y())]..=rows[usize::from(to.y())] {
            for x in columns[usize::from(from.x())]..=columns[usize::from(to.x())] {
                cells[Position::new(x, y)] = Cell::Empty;
            }
        }
    };

    // From here on a position counts junctions, not cells.
    let mut joined = Grid::filled(columns.len() as u8, rows.len() as u8, false);
    let entrance = Position::new(0, joined.height() - 1);
    let exit = Position::new(joined.width() - 1, 0);
    joined[entrance] = true;
    joined[exit] = true;

    let mut tree = Vec::new();
    let mut trail = vec![entrance];
    while let Some(&here) = trail.last() {
        let around = joined.neighbours(here).map(|(_, next)| next);
        match dice.draw(&mut around.filter(|&next| !joined[next]).collect()) {
            Some(next) => {
                joined[next] = true;
                tree.push((here.min(next), here.max(next)));
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    if let Some((_, door)) = dice.draw(&mut joined.neighbours(exit).collect()) {
        tree.push((door.min(exit), door.max(exit)));
    }

    tree.sort_unstable();
    let mut shut = Vec::new();
    for here in joined.positions() {
        for (_, next) in joined.neighbours(here).filter(|&(_, next)| next > here) {
            match tree.binary_search(&(here, next)) {
                Ok(_) => dig(here, next),
                Err(_) => shut.push((here, next)),
            }
        }
    }
    for _ in 0..shut.len().div_ceil(LOOP_ODDS) {
        if let Some((here, next)) = dice.draw(&mut shut) {
            dig(here, next);
        }
    }
    cells
}

/// The columns, or the rows, that junctions stand on.
///
/// The first and the last are among them, so on a side of even length one wall is two cells thick.
fn junction_lines(length: u8, dice: &mut Dice) -> Vec<u8> {
    let count = junctions(length.into()) as u8;
    let thick = dice.roll(usize::from(count) - 1) as u8;
    let line = |index| index * 2 + u8::from(length.is_multiple_of(2) && index > thick);
    (0..count).map(|index| line(index).min(length - 1)).collect()
}

fn junctions(length: u32) -> u32 {
    length.div_ceil(2).max(2)
}

/// The fewest open cells that a maze of this size has, whatever the dice.
pub(super) fn fewest_open(width: u32, height: u32) -> u32 {
    let junctions = junctions(width) * junctions(height);
    // Each junction but one is joined by a passage, which has no cell on a side of length 2.
    if width.min(height) == 2 { junctions } else { 2 * junctions - 1 }
}
