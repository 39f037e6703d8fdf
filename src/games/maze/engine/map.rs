//! The map that a game starts on, and the text format of map files.
//!
//! A map file has one line for each row, and one symbol for each cell. Spaces, blank lines and
//! lines that start with `;` are ignored. Besides the [symbols of the cells](Kind::symbol), `@` is
//! another way to write the entrance, and `M` or `m` is a mutant on an empty cell.
//!
//! ```text
//! ; A small map
//! $ . M >
//! @ # ^ .
//! ```

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::paths::Distances;
use super::{Cell, Grid, Kind, MAX_SIDE, MIN_SIDE, Position};

/// The map that a game starts on: a rectangle of cells with exactly one entrance and one exit, and
/// the positions of the mutants.
///
/// It parses from, and prints as, the text of a map file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Map {
    pub(super) cells: Grid<Cell>,
    pub(super) entrance: Position,
    pub(super) exit: Position,
    /// The mutants in reading order. A mutant's index here becomes its number in the game.
    pub(super) mutants: Vec<Position>,
}

impl Map {
    /// Returns the cell at `position`, or `None` if that is off the map.
    pub fn cell(&self, position: Position) -> Option<Cell> {
        self.cells.get(position)
    }

    /// Returns true if the map has at least one cell of this kind.
    pub fn has(&self, cell: Cell) -> bool {
        self.cells.positions_of(cell).next().is_some()
    }

    /// Returns the fewest steps from the entrance to the exit, or `None` if walls block every path.
    pub fn shortest_way_out(&self) -> Option<u32> {
        Distances::to([self.exit], &self.cells).get(self.entrance)
    }
}

/// The error for text that is not a valid map. It gives the line and the column of the mistake.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
pub struct MapError {
    line: usize,
    column: usize,
    problem: Problem,
}

/// The reason inside a [`MapError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error("{0:?} is not a map symbol (they are @ < > $ + ^ [ M # .)")]
    UnknownSymbol(char),
    #[error("this row has {found} cells, but the first has {width}")]
    UnevenRow { found: usize, width: usize },
    #[error("a map must be {MIN_SIDE} to {MAX_SIDE} cells each way")]
    BadSize,
    #[error("a second {0}; a map must have exactly one")]
    Duplicate(&'static str),
    #[error("the map ends with no {0}")]
    Missing(&'static str),
}

/// One symbol of a map file, with its line and column in that file. Both count from 1.
#[derive(Clone, Copy)]
struct Token {
    symbol: char,
    line: usize,
    column: usize,
}

impl Token {
    /// Returns the cell that the symbol describes, or `None` if it is not a map symbol.
    fn cell(self) -> Option<Cell> {
        match self.symbol {
            '@' => Some(Cell::Entrance),
            _ if self.is_mutant() => Some(Cell::Empty),
            symbol => Cell::from_symbol(symbol),
        }
    }

    fn is_mutant(self) -> bool {
        matches!(self.symbol, 'M' | 'm')
    }

    /// Returns an error that points at this token.
    fn error(self, problem: Problem) -> MapError {
        MapError { line: self.line, column: self.column, problem }
    }
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        let tokens = tokenize(text)?;

        let mut cells = tokens.same_size(Cell::Empty);
        let mut mutants = Vec::new();
        for position in tokens.positions() {
            let token = tokens[position];
            // `tokenize` has already rejected unknown symbols.
            cells[position] = token.cell().unwrap_or(Cell::Empty);
            if token.is_mutant() {
                mutants.push(position);
            }
        }

        let entrance = find_exactly_one(Cell::Entrance, "entrance (< or @)", &cells, &tokens)?;
        let exit = find_exactly_one(Cell::Exit, "exit (>)", &cells, &tokens)?;
        Ok(Self { cells, entrance, exit, mutants })
    }
}

/// Splits `text` into tokens, and checks that they are map symbols in a rectangle of a valid size.
fn tokenize(text: &str) -> Result<Grid<Token>, MapError> {
    let mut rows: Vec<Vec<Token>> = Vec::new();
    // An error about the size of the map points at the last token that has been read.
    let mut last_token = Token { symbol: ' ', line: 1, column: 1 };

    for (line, content) in (1..).zip(text.lines()) {
        let row = tokenize_line(line, content);
        match row[..] {
            [] | [Token { symbol: ';', .. }, ..] => continue,
            [.., last] => last_token = last,
        }

        // A stray symbol often makes its row uneven too. It is the real mistake, so it comes first.
        if let Some(unknown) = row.iter().find(|token| token.cell().is_none()) {
            return Err(unknown.error(Problem::UnknownSymbol(unknown.symbol)));
        }
        let width = rows.first().unwrap_or(&row).len();
        if row.len() > MAX_SIDE || width < MIN_SIDE || rows.len() == MAX_SIDE {
            return Err(last_token.error(Problem::BadSize));
        }
        if row.len() != width {
            let first_extra_or_last = row.get(width).unwrap_or(&last_token);
            return Err(first_extra_or_last.error(Problem::UnevenRow { found: row.len(), width }));
        }
        rows.push(row);
    }
    if rows.len() < MIN_SIDE {
        return Err(last_token.error(Problem::BadSize));
    }

    let mut grid = Grid::filled(rows[0].len() as u8, rows.len() as u8, last_token);
    for (position, &token) in grid.positions().zip(rows.iter().flatten()) {
        grid[position] = token;
    }
    Ok(grid)
}

/// Returns the tokens of one line. It stops as soon as there are too many for a row of a map.
fn tokenize_line(line: usize, content: &str) -> Vec<Token> {
    let tokens = (1..).zip(content.chars()).map(|(column, symbol)| Token { symbol, line, column });
    tokens.filter(|token| !token.symbol.is_whitespace()).take(MAX_SIDE + 1).collect()
}

/// Returns the position of the only cell that equals `wanted`. An error calls that cell `name`.
fn find_exactly_one(
    wanted: Cell,
    name: &'static str,
    cells: &Grid<Cell>,
    tokens: &Grid<Token>,
) -> Result<Position, MapError> {
    let mut found = cells.positions_of(wanted);
    match (found.next(), found.next()) {
        (Some(position), None) => Ok(position),
        (Some(_), Some(second)) => Err(tokens[second].error(Problem::Duplicate(name))),
        (None, _) => {
            let last = Position::new(tokens.width() - 1, tokens.height() - 1);
            Err(tokens[last].error(Problem::Missing(name)))
        }
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol_at = |position| {
            let has_mutant = self.mutants.binary_search(&position).is_ok();
            if has_mutant { 'M' } else { self.cells[position].symbol() }
        };
        for row in self.cells.to_rows(symbol_at) {
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}

impl TryFrom<String> for Map {
    type Error = MapError;

    fn try_from(text: String) -> Result<Self, MapError> {
        text.parse()
    }
}

impl From<Map> for String {
    fn from(map: Map) -> Self {
        map.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(text: &str) -> String {
        text.parse::<Map>().unwrap_err().to_string()
    }

    #[test]
    fn spaces_comments_and_blank_lines_are_ignored() {
        let map: Map = "; a note\n\n m $ >\r\n  ; another\n@\t^ #  ".parse().unwrap();
        assert_eq!(map.to_string(), "M$>\n<^#\n");
    }

    #[test]
    fn errors_name_line_and_column() {
        let cases = [
            (". x >\n< . .", "line 1, column 3: 'x' is not a map symbol"),
            (". >\n\n< . .", "line 3, column 5: this row has 3 cells, but the first has 2"),
            ("..>\n<.", "line 2, column 2: this row has 2 cells, but the first has 3"),
            ("@>\n<.", "line 2, column 1: a second entrance"),
            (">>\n<.", "line 1, column 2: a second exit"),
            (".>\n..", "line 2, column 2: the map ends with no entrance"),
            ("..\n<.", "line 2, column 2: the map ends with no exit"),
            ("<>", "line 1, column 2: a map must be 2 to 64 cells each way"),
            ("<\n>", "line 1, column 1: a map must be 2 to 64"),
            ("", "line 1, column 1: a map must be 2 to 64"),
        ];
        for (text, expected) in cases {
            assert!(error(text).starts_with(expected), "{text:?}: {}", error(text));
        }
    }

    #[test]
    fn sixty_four_cells_each_way_is_the_most() {
        let map = |width: usize, height: usize| {
            format!("<{}>\n", ".".repeat(width - 2))
                + &(".".repeat(width) + "\n").repeat(height - 1)
        };
        assert!(map(64, 64).parse::<Map>().is_ok());
        assert!(error(&map(65, 2)).starts_with("line 1, column 65"));
        assert!(error(&map(2, 65)).starts_with("line 65"));
    }

    #[test]
    fn the_way_out_goes_round_walls() {
        let steps_to_exit = |text: &str| text.parse::<Map>().unwrap().shortest_way_out();
        assert_eq!(steps_to_exit("<#>\n..."), Some(4));
        assert_eq!(steps_to_exit("<#>\n.#."), None);
    }
}
