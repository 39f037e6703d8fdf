//! The kinds of cell, and the board that is made of them.

use serde::{Deserialize, Serialize};

use super::cell_set::{CELL_COUNT, index_of};
use super::content::{TERRAIN, TerrainInfo};
use super::{CellSet, Direction, Position, SIDE};

/// What a cell holds, apart from anyone who stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Ground,
    Wall,
    Pit,
    Trap,
    Barrel,
    Acid,
    Rubble,
    Door,
    Belt(Direction),
    Mine,
    Decoy,
    Treasure,
    Exit,
}

/// The symbol of each cell in layouts, saves and text mode.
const SYMBOLS: [(char, Cell); 16] = [
    ('.', Cell::Ground),
    ('#', Cell::Wall),
    ('O', Cell::Pit),
    ('^', Cell::Trap),
    ('!', Cell::Barrel),
    ('~', Cell::Acid),
    ('%', Cell::Rubble),
    ('+', Cell::Door),
    ('u', Cell::Belt(Direction::Up)),
    ('d', Cell::Belt(Direction::Down)),
    ('l', Cell::Belt(Direction::Left)),
    ('r', Cell::Belt(Direction::Right)),
    ('*', Cell::Mine),
    ('&', Cell::Decoy),
    ('$', Cell::Treasure),
    ('>', Cell::Exit),
];

impl Cell {
    pub fn from_symbol(symbol: char) -> Option<Self> {
        SYMBOLS.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    pub fn symbol(self) -> char {
        SYMBOLS.iter().find(|entry| entry.1 == self).map_or('?', |entry| entry.0)
    }

    /// Returns true if the cell stops shots, and enemies that charge or are shoved. An exit is
    /// solid, so that no enemy can stand in one.
    #[inline]
    pub fn is_solid(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::Barrel | Self::Rubble | Self::Door | Self::Decoy | Self::Exit
        )
    }

    /// Returns true if the player can be in the cell and takes no harm from entering it.
    #[inline]
    pub fn is_safe_footing(self) -> bool {
        !self.is_solid() && !matches!(self, Self::Pit | Self::Trap)
    }

    /// Returns the cell's name, description and damage.
    pub fn info(self) -> &'static TerrainInfo {
        match self {
            Self::Ground => &TERRAIN.ground,
            Self::Wall => &TERRAIN.wall,
            Self::Pit => &TERRAIN.pit,
            Self::Trap => &TERRAIN.trap,
            Self::Barrel => &TERRAIN.barrel,
            Self::Acid => &TERRAIN.acid,
            Self::Rubble => &TERRAIN.rubble,
            Self::Door => &TERRAIN.door,
            Self::Belt(_) => &TERRAIN.belt,
            Self::Mine => &TERRAIN.mine,
            Self::Decoy => &TERRAIN.decoy,
            Self::Treasure => &TERRAIN.treasure,
            Self::Exit => &TERRAIN.exit,
        }
    }
}

/// The cells of a floor. It is stored as ten rows of symbols.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Board([Cell; CELL_COUNT]);

impl Board {
    pub const OPEN: Self = Self([Cell::Ground; CELL_COUNT]);

    /// Returns the cell at `position`. Everything off the board is wall.
    #[inline]
    pub fn get(&self, position: Position) -> Cell {
        index_of(position).map_or(Cell::Wall, |index| self.0[index])
    }

    #[inline]
    pub fn set(&mut self, position: Position, cell: Cell) {
        if let Some(index) = index_of(position) {
            self.0[index] = cell;
        }
    }

    /// Returns the cells of which `is_wanted` is true.
    #[inline]
    pub fn cells_where(&self, is_wanted: impl Fn(Cell) -> bool) -> CellSet {
        CellSet::from_indices(|index| is_wanted(self.0[index]))
    }

    #[inline]
    pub fn find_all(&self, wanted: Cell) -> CellSet {
        self.cells_where(|cell| cell == wanted)
    }

    /// Returns each row as symbols, from the top.
    pub fn rows(&self) -> Vec<String> {
        let symbols = |row: &[Cell]| row.iter().map(|cell| cell.symbol()).collect();
        self.0.chunks(SIDE.into()).map(symbols).collect()
    }
}

/// The error for rows that do not make a [`Board`].
#[derive(Debug, thiserror::Error)]
#[error("a board must have {SIDE} rows of {SIDE} terrain symbols")]
pub struct BadBoard;

impl TryFrom<Vec<String>> for Board {
    type Error = BadBoard;

    fn try_from(rows: Vec<String>) -> Result<Self, BadBoard> {
        if rows.iter().any(|row| row.len() != usize::from(SIDE)) {
            return Err(BadBoard);
        }
        let cells: Option<Vec<Cell>> = rows.concat().chars().map(Cell::from_symbol).collect();
        cells.ok_or(BadBoard)?.try_into().map(Self).map_err(|_| BadBoard)
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        board.rows()
    }
}
