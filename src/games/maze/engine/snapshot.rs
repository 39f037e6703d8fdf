//! A game as plain data for a save file, and the checks that turn such data back into a game.
//!
//! The checks only make sure that every value is in range, so that playing on cannot panic. They
//! do not ask whether the state was reached honestly. Replaying the game's record answers that.

use serde::{Deserialize, Serialize};

use super::state::Mutant;
use super::{BadAction, Cell, Change, Grid, Kind, Maze, Position, Walker};

/// The symbol for a cell that has been seen, in [`Snapshot::seen`].
const SEEN: char = '*';
/// The symbol for a cell that has not been seen, in [`Snapshot::seen`].
const UNSEEN: char = '?';
/// The most shields that a snapshot may claim. It is more than any map can hold.
const MAX_SHIELDS: u32 = u16::MAX as u32;

/// The part of a [`Maze`] that changes during play.
///
/// Its fields are private. Serialize it to save a game, and restore it to continue that game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    steps: u32,
    life: u32,
    #[serde(default)]
    shields: u32,
    treasures: u32,
    player: Position,
    mutants: Vec<StoredMutant>,
    /// The symbol of each cell, with one line for each row.
    map: String,
    /// Which cells have been seen, laid out like `map`. Only rules that limit sight have this.
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<String>,
    /// The current value of every rule that can change during a game, each as `key=value`. It is
    /// empty if no rule has been changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    changes: Vec<String>,
}

/// A mutant's number, column and row. It is a tuple because files hold it as an array.
type StoredMutant = (u16, u8, u8);

/// The error for a [`Snapshot`] that does not describe a possible game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Impossible(#[from] Problem);

/// The reason inside an [`Impossible`]. Each `key` is the name of a field of the snapshot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error("{key} is {value}, but must be from 0 to {max}")]
    OutOfRange { key: &'static str, value: u32, max: u32 },
    #[error("changes: {0}")]
    BadChange(BadAction),
    #[error("{key} must be {width} x {height} cells")]
    WrongSize { key: &'static str, width: usize, height: usize },
    #[error("{key} has the unknown symbol {symbol:?} at {position}")]
    UnknownSymbol { key: &'static str, symbol: char, position: Position },
    #[error("map must have one {0}")]
    NotExactlyOne(&'static str),
    #[error("player is at {0}, off the map or in a wall")]
    BadPlayerPosition(Position),
    #[error("mutant {0} is repeated, out of order or one too many")]
    BadMutantNumber(u16),
    #[error("mutant {number} cannot be at {position}")]
    BadMutantPosition { number: u16, position: Position },
    #[error("seen must be given if, and only if, the rules limit sight")]
    SeenDoesNotMatchRules,
}

impl Snapshot {
    /// Takes a snapshot of `maze`.
    pub(super) fn of(maze: &Maze) -> Self {
        let changes = if maze.has_changed_rules {
            Change::all_from_rules(&maze.rules).iter().map(Change::to_string).collect()
        } else {
            Vec::new()
        };
        let stored = |mutant: &Mutant| (mutant.number, mutant.position.x(), mutant.position.y());
        let seen_symbol = |is_seen| if is_seen { SEEN } else { UNSEEN };

        Self {
            steps: maze.steps,
            life: maze.health.life,
            shields: maze.health.shields,
            treasures: maze.treasures,
            player: maze.player,
            mutants: maze.mutants.iter().map(stored).collect(),
            map: print_grid(&maze.cells, |cell| cell.symbol()),
            seen: maze.seen.as_ref().map(|seen| print_grid(seen, seen_symbol)),
            changes,
        }
    }

    /// Checks this snapshot and copies it into `maze`, which must be a game that has just started.
    pub(super) fn apply_to(self, mut maze: Maze) -> Result<Maze, Impossible> {
        maze.steps = at_most("steps", self.steps, maze.rules.time_limit())?;
        maze.health.shields = at_most("shields", self.shields, MAX_SHIELDS)?;
        for change in &self.changes {
            maze.change_rule(change.parse().map_err(Problem::BadChange)?);
        }
        maze.health.life = at_most("life", self.life, maze.rules.life())?;
        maze.treasures = at_most("treasures", self.treasures, maze.all_treasures)?;

        self.restore_cells(&mut maze)?;
        self.restore_player(&mut maze)?;
        self.restore_mutants(&mut maze)?;
        self.restore_seen_cells(&mut maze)?;
        Ok(maze)
    }

    fn restore_cells(&self, maze: &mut Maze) -> Result<(), Problem> {
        parse_grid("map", &self.map, &mut maze.cells, Cell::from_symbol)?;
        for (cell, name) in [(Cell::Entrance, "entrance"), (Cell::Exit, "exit")] {
            if maze.cells.count(cell) != 1 {
                return Err(Problem::NotExactlyOne(name));
            }
        }
        Ok(())
    }

    fn restore_player(&self, maze: &mut Maze) -> Result<(), Problem> {
        if !maze.cells.admits(self.player, Walker::Player) {
            return Err(Problem::BadPlayerPosition(self.player));
        }
        maze.player = self.player;
        Ok(())
    }

    fn restore_mutants(&self, maze: &mut Maze) -> Result<(), Problem> {
        // Mutants only ever disappear. Their numbers must therefore go up, and must stay below the
        // number of mutants that the game started with.
        let mut allowed_numbers = 0..maze.mutants.len() as u16;
        maze.mutants.clear();

        for &(number, x, y) in &self.mutants {
            if !allowed_numbers.contains(&number) {
                return Err(Problem::BadMutantNumber(number));
            }
            allowed_numbers.start = number + 1;

            let position = Position::new(x, y);
            if !maze.cells.admits(position, Walker::Mutant) {
                return Err(Problem::BadMutantPosition { number, position });
            }
            maze.mutants.push(Mutant { number, position });
        }
        Ok(())
    }

    fn restore_seen_cells(&self, maze: &mut Maze) -> Result<(), Problem> {
        let parse_symbol = |symbol| match symbol {
            SEEN => Some(true),
            UNSEEN => Some(false),
            _ => None,
        };
        match (&mut maze.seen, &self.seen) {
            (Some(seen), Some(text)) => parse_grid("seen", text, seen, parse_symbol)?,
            (None, None) => {}
            _ => return Err(Problem::SeenDoesNotMatchRules),
        }
        maze.update_seen_cells();
        Ok(())
    }
}

/// Returns `value`, or an error that names `key` if it is more than `max`.
fn at_most(key: &'static str, value: u32, max: u32) -> Result<u32, Problem> {
    if value <= max { Ok(value) } else { Err(Problem::OutOfRange { key, value, max }) }
}

/// Returns `grid` as text, with one line for each row.
fn print_grid<T: Copy>(grid: &Grid<T>, symbol_of: impl Fn(T) -> char) -> String {
    grid.to_rows(|position| symbol_of(grid[position])).join("\n") + "\n"
}

/// Overwrites `grid` with the values in `text`, which must have the same size. Errors name `key`.
fn parse_grid<T: Copy>(
    key: &'static str,
    text: &str,
    grid: &mut Grid<T>,
    parse_symbol: impl Fn(char) -> Option<T>,
) -> Result<(), Problem> {
    let width = usize::from(grid.width());
    let height = usize::from(grid.height());
    let rows: Vec<_> = text.split_whitespace().collect();
    if rows.len() != height || rows.iter().any(|row| row.chars().count() != width) {
        return Err(Problem::WrongSize { key, width, height });
    }

    let symbols = rows.iter().flat_map(|row| row.chars());
    for (position, symbol) in grid.positions().zip(symbols) {
        match parse_symbol(symbol) {
            Some(value) => grid[position] = value,
            None => return Err(Problem::UnknownSymbol { key, symbol, position }),
        }
    }
    Ok(())
}
