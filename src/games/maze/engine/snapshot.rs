//! A game as plain data, and the checks that turn such data back into a game.
//!
//! The checks ask only that every value is in range, so that play cannot panic. Whether the
//! state was honestly reached is a different question, which the game's record answers.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::state::Mutant;
use super::{Cell, Change, Grid, Kind, Maze, Position, Walker};

/// The part of a [`Maze`] that changes in play. It is only good for serializing and restoring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    steps: u32,
    life: u32,
    #[serde(default)]
    shields: u32,
    treasures: u32,
    player: Position,
    /// Each mutant's number, column and row.
    mutants: Vec<(u16, u8, u8)>,
    map: String,
    /// `*` for a cell that has been seen, under rules that limit sight.
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<String>,
    /// The rules that can change during a game, as they now are, once one has been changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    changes: Vec<String>,
}

/// Why a [`Snapshot`] is no possible game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(String);

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Result<(), Impossible> {
    if holds { Ok(()) } else { Err(Impossible(complaint())) }
}

fn within(key: &str, value: u32, range: RangeInclusive<u32>) -> Result<u32, Impossible> {
    let (low, high) = (range.start(), range.end());
    require(range.contains(&value), || {
        format!("{key} is {value}, but must be from {low} to {high}")
    })?;
    Ok(value)
}

fn write_grid<T: Copy>(grid: &Grid<T>, symbol: impl Fn(T) -> char) -> String {
    grid.rows(|at| symbol(grid[at])).join("\n") + "\n"
}

fn read_grid<T: Copy>(
    key: &str,
    text: &str,
    grid: &mut Grid<T>,
    value: impl Fn(char) -> Option<T>,
) -> Result<(), Impossible> {
    let (width, height) = (usize::from(grid.width()), usize::from(grid.height()));
    let rows: Vec<_> = text.split_whitespace().collect();
    let fits = rows.len() == height && rows.iter().all(|row| row.chars().count() == width);
    require(fits, || format!("{key} must be {width} x {height} cells"))?;
    for (at, symbol) in grid.positions().zip(rows.iter().flat_map(|row| row.chars())) {
        let unknown = || Impossible(format!("{key} has the unknown symbol {symbol:?} at {at}"));
        grid[at] = value(symbol).ok_or_else(unknown)?;
    }
    Ok(())
}

impl Snapshot {
    pub(super) fn of(maze: &Maze) -> Self {
        Self {
            steps: maze.steps,
            life: maze.health.life,
            shields: maze.health.shields,
            changes: Change::all_of(&maze.rules)
                .filter(|_| maze.is_changed)
                .map(|it| it.to_string())
                .collect(),
            treasures: maze.treasures,
            player: maze.player,
            mutants: maze.mutants.iter().map(|it| (it.number, it.at.x(), it.at.y())).collect(),
            map: write_grid(&maze.cells, |cell| cell.symbol()),
            seen: maze.seen.as_ref().map(|seen| write_grid(seen, |it| if it { '*' } else { '?' })),
        }
    }

    /// Brings `maze`, which has just started, to the state of this snapshot.
    pub(super) fn apply_to(self, mut maze: Maze) -> Result<Maze, Impossible> {
        maze.steps = within("steps", self.steps, 0..=maze.rules.time_limit())?;
        maze.health.shields = within("shields", self.shields, 0..=u16::MAX.into())?;
        for word in &self.changes {
            maze.change(word.parse().map_err(|why| Impossible(format!("changes: {why}")))?);
        }
        maze.health.life = within("life", self.life, 0..=maze.rules.life())?;
        maze.treasures = within("treasures", self.treasures, 0..=maze.all_treasures)?;

        read_grid("map", &self.map, &mut maze.cells, Cell::from_symbol)?;
        for (cell, name) in [(Cell::Entrance, "entrance"), (Cell::Exit, "exit")] {
            require(maze.cells.find(cell).count() == 1, || format!("map must have one {name}"))?;
        }
        let can_stand = |at, walker| maze.cells.get(at).is_some_and(|cell| cell.admits(walker));

        maze.player = self.player;
        let stranded = || format!("player is at {}, off the map or in a wall", self.player);
        require(can_stand(self.player, Walker::Player), stranded)?;

        let mut unused = 0..maze.mutants.len() as u16;
        maze.mutants.clear();
        for (number, x, y) in self.mutants {
            let at = Position::new(x, y);
            let stray = || format!("mutant {number} is repeated, out of order or one too many");
            require(unused.any(|next| next == number), stray)?;
            require(can_stand(at, Walker::Mutant), || {
                format!("mutant {number} cannot be at {at}")
            })?;
            maze.mutants.push(Mutant { number, at });
        }

        match (&mut maze.seen, &self.seen) {
            (Some(seen), Some(text)) => {
                read_grid("seen", text, seen, |it| "*?".contains(it).then_some(it == '*'))?;
            }
            (None, None) => {}
            _ => return Err(Impossible("seen goes with rules that limit sight".into())),
        }
        maze.look_around();
        Ok(maze)
    }
}
