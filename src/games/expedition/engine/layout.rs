//! A layout, which is the drawn part of a floor. `regions.toml` describes its symbols.

use super::cell::Board;
use super::content::{EnemyKind, Ref};
use super::{Cell, Direction, Position, SIDE, all_positions};

/// How many ways there are to turn or mirror a square.
pub const SYMMETRIES: usize = 8;

pub struct Layout {
    pub board: Board,
    pub entrance: Position,
    /// An exit that is behind a door comes after one that is not.
    pub exits: Vec<Position>,
    pub enemies: Vec<(Ref<EnemyKind>, Position)>,
}

impl Layout {
    pub fn parse(text: &str) -> Self {
        Self::parse_turned(text, 0)
    }

    /// Reads a layout, and turns or mirrors it in one of the [`SYMMETRIES`].
    pub fn parse_turned(text: &str, symmetry: usize) -> Self {
        let mut layout = Self {
            board: Board::OPEN,
            entrance: Position::new(0, 0),
            exits: Vec::new(),
            enemies: Vec::new(),
        };
        let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        for (drawn_at, symbol) in all_positions().zip(symbols) {
            let position = turned(drawn_at, symmetry);
            match symbol {
                '@' => layout.entrance = position,
                '>' => layout.exits.insert(0, position),
                'X' => layout.exits.push(position),
                _ => {}
            }
            if let Some(kind) = Ref::<EnemyKind>::all().find(|kind| kind.symbol == symbol) {
                layout.enemies.push((kind, position));
            }

            let cell = match Cell::from_symbol(if symbol == 'X' { '>' } else { symbol }) {
                Some(Cell::Belt(direction)) => Cell::Belt(turned_direction(direction, symmetry)),
                other => other.unwrap_or(Cell::Ground),
            };
            layout.board.set(position, cell);
        }
        layout
    }
}

/// The three bits of `symmetry` say whether to flip each axis, and whether to swap the two.
fn turned(position: Position, symmetry: usize) -> Position {
    let x = if symmetry & 1 == 0 { position.x() } else { SIDE - 1 - position.x() };
    let y = if symmetry & 2 == 0 { position.y() } else { SIDE - 1 - position.y() };
    if symmetry & 4 == 0 { Position::new(x, y) } else { Position::new(y, x) }
}

fn turned_direction(direction: Direction, symmetry: usize) -> Direction {
    let middle = Position::new(SIDE / 2, SIDE / 2);
    let to = turned(middle.step(direction), symmetry);
    turned(middle, symmetry).direction_to(to).unwrap_or(direction)
}
