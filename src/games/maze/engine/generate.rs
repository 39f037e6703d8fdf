//! From a seed to a starting board.
//!
//! 1. Lay out the ground: open, or carved into [`ruins`] if the rules ask for walls.
//! 2. Put the entrance at the bottom left and the exit at the top right.
//! 3. Put every other open cell in a bag.
//! 4. Draw cells from the bag for the treasures, medical units, traps and shields, in that order.
//!    A cell leaves the bag when it is drawn, so nothing overlaps and every cell is as likely.
//! 5. Draw cells for the mutants. They come last, so the difficulty adds mutants and moves nothing.
//!
//! A seed's board never changes, and every step here is part of that promise.

use std::iter::repeat_n;

use super::{Cell, Difficulty, Grid, Map, Position, Rules, purpose, ruins};
use crate::model::{Dice, Seed};

/// The board of `seed`. The rules must have passed [`Rules::check_generates`].
pub(super) fn map(rules: &Rules, difficulty: Difficulty, seed: Seed) -> Map {
    let (width, height) = rules.size();
    let mut cells = if rules.has_walls() {
        ruins::carve(width, height, &mut Dice::new(seed, &[purpose::WALLS]))
    } else {
        Grid::filled(width, height, Cell::Empty)
    };

    let (entrance, exit) = (Position::new(0, height - 1), Position::new(width - 1, 0));
    cells[entrance] = Cell::Entrance;
    cells[exit] = Cell::Exit;

    let mut bag = Vec::with_capacity(usize::from(width) * usize::from(height));
    cells.find(Cell::Empty).for_each(|at| bag.push(at));
    let mut dice = Dice::new(seed, &[purpose::PLACING]);
    let mut drawn = std::iter::from_fn(|| dice.draw(&mut bag));

    let items = repeat_n(Cell::Treasure, rules.treasures() as usize)
        .chain(repeat_n(Cell::Medical, rules.medical_units() as usize))
        .chain(repeat_n(Cell::Trap, rules.traps() as usize))
        .chain(repeat_n(Cell::Shield, rules.shields() as usize));
    for (item, at) in items.zip(&mut drawn) {
        cells[at] = item;
    }

    let mut mutants: Vec<_> = drawn.take(difficulty.get() as usize).collect();
    mutants.sort_unstable();
    Map { cells, entrance, exit, mutants }
}
