//! Generates the ruins: a walled maze with loops.
//!
//! The maze is planned on a smaller grid of *junctions*, which lie on every other column and row of
//! the map, including its corners. A *passage* joins two neighbouring junctions.
//!
//! 1. A random depth-first search joins the junctions into a spanning tree, so that every junction
//!    can be reached.
//! 2. The exit joins the tree last, as a leaf. Stepping on the exit ends the game, so it must never
//!    be the only way to somewhere else.
//! 3. Some of the remaining passages are opened too. They make the loops that let a player get
//!    round a mutant.

use super::{Cell, Grid, Position};
use crate::model::Dice;

/// Of the passages that are not in the spanning tree, one in this many is opened to make a loop.
const CLOSED_PASSAGES_PER_LOOP: usize = 3;

/// A passage between two neighbouring junctions. Its positions count junctions, not cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Passage {
    /// The upper or left end.
    from: Position,
    /// The lower or right end.
    to: Position,
}

impl Passage {
    fn between(a: Position, b: Position) -> Self {
        Self { from: a.min(b), to: a.max(b) }
    }
}

/// Returns a grid of walls of this size, with the corridors of a random maze cut into it.
pub(super) fn carve(width: u8, height: u8, dice: &mut Dice) -> Grid<Cell> {
    let columns = junction_lines(width, dice);
    let rows = junction_lines(height, dice);
    let junctions = Grid::filled(columns.len() as u8, rows.len() as u8, ());

    let mut passages = spanning_tree(&junctions, dice);
    add_loops(&mut passages, &junctions, dice);

    let mut cells = Grid::filled(width, height, Cell::Wall);
    for Passage { from, to } in passages {
        for y in rows[usize::from(from.y())]..=rows[usize::from(to.y())] {
            for x in columns[usize::from(from.x())]..=columns[usize::from(to.x())] {
                cells[Position::new(x, y)] = Cell::Empty;
            }
        }
    }
    cells
}

/// Returns passages that join all the junctions without any loop, and with the exit as a leaf.
fn spanning_tree(junctions: &Grid<()>, dice: &mut Dice) -> Vec<Passage> {
    let entrance = Position::new(0, junctions.height() - 1);
    let exit = Position::new(junctions.width() - 1, 0);
    let mut is_visited = junctions.same_size(false);
    is_visited[entrance] = true;
    // Marking the exit as visited keeps the search away from it.
    is_visited[exit] = true;

    let mut tree = Vec::new();
    let mut stack = vec![entrance];
    while let Some(&current) = stack.last() {
        let neighbours = junctions.neighbours(current).map(|(_, neighbour)| neighbour);
        let mut unvisited = neighbours.filter(|&neighbour| !is_visited[neighbour]).collect();
        if let Some(next) = dice.draw(&mut unvisited) {
            is_visited[next] = true;
            tree.push(Passage::between(current, next));
            stack.push(next);
        } else {
            // This is a dead end, so go back one junction.
            stack.pop();
        }
    }

    let mut beside_exit = junctions.neighbours(exit).collect();
    if let Some((_, neighbour)) = dice.draw(&mut beside_exit) {
        tree.push(Passage::between(neighbour, exit));
    }
    tree
}

/// Adds a random share of the passages that are still closed to `open`.
fn add_loops(open: &mut Vec<Passage>, junctions: &Grid<()>, dice: &mut Dice) {
    open.sort_unstable();
    let mut closed = Vec::new();
    for from in junctions.positions() {
        for (_, to) in junctions.neighbours(from) {
            // Each pair of neighbours comes up twice. Only the pair in reading order counts.
            let passage = Passage { from, to };
            if from < to && open.binary_search(&passage).is_err() {
                closed.push(passage);
            }
        }
    }

    let loop_count = closed.len().div_ceil(CLOSED_PASSAGES_PER_LOOP);
    for _ in 0..loop_count {
        if let Some(passage) = dice.draw(&mut closed) {
            open.push(passage);
        }
    }
}

/// Returns the columns (or the rows) that hold junctions, on a side that is `length` cells long.
///
/// The first and the last line always hold junctions. A side of even length therefore has one cell
/// to spare, and one wall, chosen at random, is two cells thick.
fn junction_lines(length: u8, dice: &mut Dice) -> Vec<u8> {
    let count = junction_count(length.into()) as u8;
    let thick_wall = dice.roll(usize::from(count) - 1) as u8;

    let line_of = |index: u8| {
        let is_after_thick_wall = length.is_multiple_of(2) && index > thick_wall;
        let line = index * 2 + u8::from(is_after_thick_wall);
        // A side of length 2 has no space for a wall, so its two junctions touch.
        line.min(length - 1)
    };
    (0..count).map(line_of).collect()
}

/// Returns how many junctions there are along a side that is `length` cells long.
fn junction_count(length: u32) -> u32 {
    length.div_ceil(2).max(2)
}

/// Returns a number of open cells that every maze of this size has at least, whatever the dice.
pub(super) fn min_open_cells(width: u32, height: u32) -> u32 {
    let junctions = junction_count(width) * junction_count(height);
    // A spanning tree has one passage fewer than it has junctions. Each passage adds an open cell,
    // except across a side of length 2, where the junctions touch.
    if width.min(height) == 2 { junctions } else { 2 * junctions - 1 }
}
