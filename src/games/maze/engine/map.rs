//! A starting board, and its form as a map file.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, Kind, MAX_SIDE, Position, paths};

/// A starting board: a rectangle of cells with one entrance and one exit, and the mutants.
///
/// It parses from, and prints as, the text of a map file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Map {
    pub(super) cells: Grid<Cell>,
    pub(super) entrance: Position,
    pub(super) exit: Position,
    /// In reading order, which gives each its number.
    pub(super) mutants: Vec<Position>,
}

impl Map {
    /// The cell at `at`, unless that is off the map.
    pub fn cell(&self, at: Position) -> Option<Cell> {
        self.cells.get(at)
    }

    /// Whether any cell is of this kind.
    pub fn has(&self, cell: Cell) -> bool {
        self.cells.find(cell).next().is_some()
    }

    /// The fewest steps from the entrance to the exit, or `None` if walls part them.
    pub fn shortest_way_out(&self) -> Option<u32> {
        paths::Distances::to([self.exit], &self.cells).from(self.entrance)
    }
}

/// Why a text is no map, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {flaw}")]
pub struct MapError {
    line: usize,
    column: usize,
    flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Flaw {
    #[error("{0:?} is not a map symbol (they are @ < > $ + ^ [ M # .)")]
    Unknown(char),
    #[error("this row has {found} cells, but the first has {width}")]
    Ragged { found: usize, width: usize },
    #[error("a map is 2 to {MAX_SIDE} cells each way")]
    Size,
    #[error("a second {0}; a map has exactly one")]
    Second(&'static str),
    #[error("the map ends with no {0}")]
    Missing(&'static str),
}

const ENTRANCE: &str = "entrance (< or @)";
const EXIT: &str = "exit (>)";

/// One symbol of a map file, and where it stands there.
#[derive(Clone, Copy)]
struct Symbol {
    text: char,
    line: usize,
    column: usize,
}

impl Symbol {
    fn blame(self, flaw: Flaw) -> MapError {
        MapError { line: self.line, column: self.column, flaw }
    }
}

/// The symbols of `text` as a rectangle of an allowed size.
fn rectangle(text: &str) -> Result<Grid<Symbol>, MapError> {
    let mut rows: Vec<Vec<Symbol>> = Vec::new();
    let mut last = Symbol { text: ' ', line: 1, column: 1 };
    for (line, content) in (1..).zip(text.lines()) {
        let symbols =
            (1..).zip(content.chars()).map(|(column, text)| Symbol { text, line, column });
        let row: Vec<_> =
            symbols.filter(|it| !it.text.is_whitespace()).take(MAX_SIDE + 1).collect();
        match row[..] {
            [] | [Symbol { text: ';', .. }, ..] => continue,
            [.., end] => last = end,
        }
        // A stray symbol is the likelier cause of an uneven row, so it is reported first.
        let is_known =
            |it: &Symbol| "@Mm".contains(it.text) || Cell::from_symbol(it.text).is_some();
        if let Some(stray) = row.iter().find(|it| !is_known(it)) {
            return Err(stray.blame(Flaw::Unknown(stray.text)));
        }
        let (found, width) = (row.len(), rows.first().unwrap_or(&row).len());
        if found > MAX_SIDE || width < 2 || rows.len() == MAX_SIDE {
            return Err(last.blame(Flaw::Size));
        } else if found != width {
            return Err(row.get(width).unwrap_or(&last).blame(Flaw::Ragged { found, width }));
        }
        rows.push(row);
    }
    if rows.len() < 2 {
        return Err(last.blame(Flaw::Size));
    }
    let mut grid = Grid::filled(rows[0].len() as u8, rows.len() as u8, last);
    for (at, &symbol) in grid.positions().zip(rows.iter().flatten()) {
        grid[at] = symbol;
    }
    Ok(grid)
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        let symbols = rectangle(text)?;
        let mut cells = symbols.same_size(Cell::Empty);
        let mut mutants = Vec::new();
        for at in symbols.positions() {
            match symbols[at].text {
                'M' | 'm' => mutants.push(at),
                '@' => cells[at] = Cell::Entrance,
                other => cells[at] = Cell::from_symbol(other).unwrap_or(Cell::Empty),
            }
        }
        let end = symbols[Position::new(symbols.width() - 1, symbols.height() - 1)];
        let the_only = |cell, name| {
            let mut found = cells.find(cell);
            match (found.next(), found.next()) {
                (Some(at), None) => Ok(at),
                (Some(_), Some(second)) => Err(symbols[second].blame(Flaw::Second(name))),
                (None, _) => Err(end.blame(Flaw::Missing(name))),
            }
        };
        let (entrance, exit) = (the_only(Cell::Entrance, ENTRANCE)?, the_only(Cell::Exit, EXIT)?);
        Ok(Self { cells, entrance, exit, mutants })
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |at| match self.mutants.binary_search(&at) {
            Ok(_) => 'M',
            Err(_) => self.cells[at].symbol(),
        };
        self.cells.rows(symbol).iter().try_for_each(|row| writeln!(f, "{row}"))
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
            ("<>", "line 1, column 2: a map is 2 to 64 cells each way"),
            ("<\n>", "line 1, column 1: a map is 2 to 64"),
            ("", "line 1, column 1: a map is 2 to 64"),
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
        let way = |text: &str| text.parse::<Map>().unwrap().shortest_way_out();
        assert_eq!(way("<#>\n..."), Some(4));
        assert_eq!(way("<#>\n.#."), None);
    }
}
