//! Generates the starting map of a game from its seed.
//!
//! 1. Lay out the ground. It is open, unless the rules ask for the walled maze of [`ruins`].
//! 2. Put the entrance at the bottom left and the exit at the top right.
//! 3. Put the position of every other open cell in a bag.
//! 4. Draw positions from the bag for the treasures, medical units, traps and shields, in that
//!    order. A drawn position leaves the bag, so nothing overlaps and all cells are equally likely.
//! 5. Draw positions for the mutants. They come last, so a higher difficulty only adds mutants,
//!    and leaves everything else where it was.
//!
//! A seed must give the same map in every release. Changing any of these steps, or their order,
//! would change the maps.

use super::{Cell, Difficulty, Grid, Map, Position, Rules, dice_stream, ruins};
use crate::model::{Dice, Seed};

/// Generates the map for `seed`.
///
/// The rules must have passed [`Rules::check_can_generate`], which makes sure that everything fits.
pub(super) fn generate_map(rules: &Rules, difficulty: Difficulty, seed: Seed) -> Map {
    let (width, height) = rules.size();
    let mut cells = if rules.has_walls() {
        ruins::carve(width, height, &mut Dice::new(seed, &[dice_stream::WALLS]))
    } else {
        Grid::filled(width, height, Cell::Empty)
    };

    let entrance = Position::new(0, height - 1);
    let exit = Position::new(width - 1, 0);
    cells[entrance] = Cell::Entrance;
    cells[exit] = Cell::Exit;

    let mut bag = free_positions(&cells);
    let mut dice = Dice::new(seed, &[dice_stream::PLACEMENT]);

    let item_counts = [
        (Cell::Treasure, rules.treasures()),
        (Cell::Medical, rules.medical_units()),
        (Cell::Trap, rules.traps()),
        (Cell::Shield, rules.shields()),
    ];
    for (item, count) in item_counts {
        for _ in 0..count {
            if let Some(position) = dice.draw(&mut bag) {
                cells[position] = item;
            }
        }
    }

    let mut mutants = Vec::with_capacity(difficulty.get() as usize);
    for _ in 0..difficulty.get() {
        if let Some(position) = dice.draw(&mut bag) {
            mutants.push(position);
        }
    }
    // Mutants are numbered in reading order, just as they are when a map is read from a file.
    mutants.sort_unstable();

    Map { cells, entrance, exit, mutants }
}

/// Returns the position of every empty cell, in reading order.
fn free_positions(cells: &Grid<Cell>) -> Vec<Position> {
    // This runs for every new map. Filling a list of the full length, and cutting it short, is
    // faster than adding to one.
    let mut positions = vec![Position::new(0, 0); cells.values().len()];
    let mut count = 0;
    for (y, row) in (0..).zip(cells.values().chunks(cells.width().into())) {
        for (x, &cell) in (0..).zip(row) {
            positions[count] = Position::new(x, y);
            count += usize::from(cell == Cell::Empty);
        }
    }
    positions.truncate(count);
    positions
}
