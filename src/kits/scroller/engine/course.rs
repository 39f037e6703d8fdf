//! Parses and validates a map, which is a list of pieces.
//!
//! ```text
//! ; A comment.
//! [Small Gap] 3-9
//! ....oo....
//! ####..####
//! ```
//!
//! Each piece is a heading followed by rows of characters, each of which is a tile or a thing.
//! Pieces are laid end to end in *slots*, which are numbered from 0. The docs and the error
//! messages call a slot a *place*.
//!
//! Levels fill the slots in the order they are written. In an endless course, the seed picks a
//! piece for each slot from those whose heading allows it. `3-9` allows slots 3 to 9, `4-` allows
//! slot 4 onward, and a heading with no range allows every slot.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::MAX_NAME_LENGTH;
use super::layout::{Layout, TOWER_COLUMNS, VIEW_ROWS};
use super::tile::{Cell, Feature, START_SYMBOL, Tile};

const MAX_PIECES: usize = 100;
/// The columns from the start of one level to the start of the next. All levels share one
/// coordinate system, with solid rock between them.
const LEVEL_STRIDE: i32 = 1_000;
/// The widths that a level may have, in tiles.
const LEVEL_WIDTHS: RangeInclusive<i32> = 20..=899;
/// The end of a range of slots that has no limit. It leaves room to add 1 without overflow.
const UNLIMITED: i32 = i32::MAX - 1;

/// A valid map. It has at least one piece, and some piece is allowed in every slot.
#[derive(Debug, PartialEq, Eq)]
pub struct Course {
    pub layout: Layout,
    pub pieces: Vec<Piece>,
    /// What the symbol of each special tile stands for.
    pub features: BTreeMap<char, Feature>,
}

/// One level, or one section of an endless course.
#[derive(Debug, PartialEq, Eq)]
pub struct Piece {
    pub name: String,
    /// The line of the map that has the piece's heading.
    line: usize,
    /// The slots of an endless course in which the piece may appear.
    pub slots: RangeInclusive<i32>,
    /// The map's ASCII characters, from the top row down. All rows have the same length.
    pub rows: Vec<Vec<u8>>,
    /// The same, with each thing replaced by the tile that is behind it.
    pub(super) tile_rows: Vec<Vec<u8>>,
}

/// Why a map was rejected. Lines are counted from 1.
#[derive(Debug, thiserror::Error)]
pub enum MapError {
    #[error(
        "line {line}: a heading must be a [Name] of up to {MAX_NAME_LENGTH} characters, then an \
         optional range of places such as 3-9"
    )]
    BadHeading { line: usize },
    #[error("line {line}: a piece must begin with a [Name] heading")]
    MissingHeading { line: usize },
    #[error("line {line}: {symbol:?} is not the symbol of a tile or a thing")]
    UnknownSymbol { line: usize, symbol: char },
    #[error("line {line}: the rows of a piece must all be the same length")]
    UnevenRows { line: usize },
    #[error("a map must have 1 to {MAX_PIECES} pieces")]
    PieceCount,
    #[error("line {line}: [{piece}] must have {expected}")]
    WrongSize { line: usize, piece: String, expected: &'static str },
    #[error("line {line}: [{piece}] needs a start, {START_SYMBOL}")]
    MissingStart { line: usize, piece: String },
    #[error("line {line}: [{piece}] needs an exit or a boss, or it cannot be finished")]
    MissingExit { line: usize, piece: String },
    #[error("no piece is allowed in place {0}")]
    EmptySlot(i32),
}

impl Piece {
    /// Parses the text after a heading's `[`, and returns a piece that has no rows yet.
    fn from_heading(heading: &str, line: usize) -> Option<Self> {
        let (name, slots) = heading.split_once(']')?;
        let name: String = name.nfc().collect();
        if name.chars().count() > MAX_NAME_LENGTH || name.contains(char::is_control) {
            return None;
        }
        Some(Self {
            name,
            line,
            slots: parse_slots(slots)?,
            rows: Vec::new(),
            tile_rows: Vec::new(),
        })
    }

    pub fn contains(&self, symbol: char) -> bool {
        self.rows.iter().flatten().any(|&byte| char::from(byte) == symbol)
    }

    /// Returns the number of columns.
    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, Vec::len) as i32
    }

    /// Returns the number of rows.
    fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Returns the cell of the first start marker, relative to the piece's top left corner.
    pub(super) fn start(&self) -> Option<Cell> {
        self.rows.iter().enumerate().find_map(|(row, symbols)| {
            let column = symbols.iter().position(|&byte| char::from(byte) == START_SYMBOL)?;
            Some(Cell::new(column as i32, row as i32))
        })
    }
}

/// Returns a row of the map without its things. Behind a thing is air, unless the thing is in the
/// midst of a special tile such as water: that is, it has that tile on one side and no air on the
/// other.
fn tiles_behind(row: &str, features: &BTreeMap<char, Feature>) -> Vec<u8> {
    let air = Tile::Air.symbol();
    let is_tile =
        |symbol: char| Tile::from_symbol(symbol).is_some() || features.contains_key(&symbol);
    let surrounds =
        |symbol: &char| features.get(symbol).is_some_and(|feature| feature.tile() == Tile::Air);

    let mut tiles = Vec::new();
    let mut left = air;
    let mut thing_count = 0;
    // The end of the row counts as air.
    for right in row.chars().chain([air]) {
        if !is_tile(right) {
            thing_count += 1;
            continue;
        }
        let sides = [left, right];
        let behind = sides.into_iter().find(surrounds).filter(|_| !sides.contains(&air));
        tiles.resize(tiles.len() + thing_count, behind.unwrap_or(air) as u8);
        tiles.push(right as u8);
        left = right;
        thing_count = 0;
    }
    tiles.pop();
    tiles
}

/// Parses the range after a heading's name: `3-9`, `4-` or nothing.
fn parse_slots(text: &str) -> Option<RangeInclusive<i32>> {
    if text.is_empty() {
        return Some(0..=UNLIMITED);
    }

    let parse_number = |digits: &str| digits.parse::<u16>().ok().map(i32::from);
    let (first, last) = text.split_once('-')?;
    let first = parse_number(first.trim())?;
    let last = if last.is_empty() { UNLIMITED } else { parse_number(last)? };
    Some(first..=last)
}

impl Course {
    /// Parses and validates `map`. `is_thing` says whether a character is the symbol of a thing.
    pub(super) fn parse(
        layout: Layout,
        map: &str,
        features: BTreeMap<char, Feature>,
        is_thing: impl Fn(char) -> bool,
    ) -> Result<Self, MapError> {
        let is_unknown = |&symbol: &char| {
            Tile::from_symbol(symbol).is_none()
                && !features.contains_key(&symbol)
                && !is_thing(symbol)
        };

        let mut pieces: Vec<Piece> = Vec::new();
        for (index, text) in map.lines().map(str::trim).enumerate() {
            let line = index + 1;
            if text.is_empty() || text.starts_with(';') {
                continue;
            }
            if let Some(heading) = text.strip_prefix('[') {
                pieces
                    .push(Piece::from_heading(heading, line).ok_or(MapError::BadHeading { line })?);
                continue;
            }

            let piece = pieces.last_mut().ok_or(MapError::MissingHeading { line })?;
            if let Some(symbol) = text.chars().find(is_unknown) {
                return Err(MapError::UnknownSymbol { line, symbol });
            }
            if piece.rows.first().is_some_and(|first_row| first_row.len() != text.len()) {
                return Err(MapError::UnevenRows { line });
            }
            piece.rows.push(text.into());
            piece.tile_rows.push(tiles_behind(text, &features));
        }

        let course = Self { layout, pieces, features };
        course.validate()?;
        Ok(course)
    }

    fn validate(&self) -> Result<(), MapError> {
        if !(1..=MAX_PIECES).contains(&self.pieces.len()) {
            return Err(MapError::PieceCount);
        }

        for piece in &self.pieces {
            self.validate_size(piece)?;
            let can_start_here = self.has_levels() || piece.slots.contains(&0);
            if can_start_here && piece.start().is_none() {
                return Err(MapError::MissingStart { line: piece.line, piece: piece.name.clone() });
            }
        }

        // A run of slots with no piece can only begin just after some piece's range, or at 0.
        let possible_gaps = self.pieces.iter().map(|piece| piece.slots.end() + 1).chain([0]);
        for slot in possible_gaps {
            if slot <= UNLIMITED && self.candidates(slot).next().is_none() {
                return Err(MapError::EmptySlot(slot));
            }
        }
        Ok(())
    }

    /// Checks that every level has a character for which `ends_level` is true.
    pub(super) fn check_exits(&self, ends_level: impl Fn(char) -> bool) -> Result<(), MapError> {
        for piece in &self.pieces {
            let has_exit = piece.rows.iter().flatten().any(|&byte| ends_level(byte.into()));
            if self.has_levels() && !has_exit {
                return Err(MapError::MissingExit { line: piece.line, piece: piece.name.clone() });
            }
        }
        Ok(())
    }

    fn validate_size(&self, piece: &Piece) -> Result<(), MapError> {
        let first = &self.pieces[0];
        let (is_valid, expected) = match self.layout {
            Layout::Levels => (
                piece.height() == VIEW_ROWS && LEVEL_WIDTHS.contains(&piece.width()),
                "10 rows and 20 to 899 columns",
            ),
            Layout::Track => (
                piece.height() == VIEW_ROWS && piece.width() == first.width(),
                "10 rows, and as many columns as the first piece",
            ),
            Layout::Tower => (
                piece.width() == TOWER_COLUMNS && piece.height() == first.height(),
                "15 columns, and as many rows as the first piece",
            ),
        };
        if is_valid {
            Ok(())
        } else {
            Err(MapError::WrongSize { line: piece.line, piece: piece.name.clone(), expected })
        }
    }

    /// Returns the pieces that are allowed in `slot`.
    pub(super) fn candidates(&self, slot: i32) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| piece.slots.contains(&slot))
    }

    /// Returns the number of [lines](super::layout) from the start of one slot to the next.
    pub fn stride(&self) -> i32 {
        match self.layout {
            Layout::Levels => LEVEL_STRIDE,
            Layout::Track => self.pieces[0].width(),
            Layout::Tower => self.pieces[0].height(),
        }
    }

    /// Returns true if the course is a list of levels, and false if it is endless.
    pub fn has_levels(&self) -> bool {
        self.layout == Layout::Levels
    }
}
