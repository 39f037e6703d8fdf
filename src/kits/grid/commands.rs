//! Parses the parts of text commands that name cells and directions.

use super::engine::{Direction, Position};

pub fn split_arguments(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |character: char| character == ',' || character.is_whitespace();
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub fn parse_position(text: &str) -> Result<Position, &'static str> {
    let numbers: Result<Vec<u8>, _> = split_arguments(text).map(str::parse::<u8>).collect();
    match numbers.as_deref() {
        Ok(&[x, y]) => Ok(Position::new(x, y)),
        _ => Err("a cell must be a column and a row, counted from 0, as in 3 7"),
    }
}

/// Parses either the name of one direction, such as `left`, or a run of letters, such as `uurr`.
pub fn parse_moves(word: &str) -> Option<Vec<Direction>> {
    if let Ok(direction) = word.parse() {
        return Some(vec![direction]);
    }

    let mut buffer = [0; 4];
    word.chars().map(|letter| letter.encode_utf8(&mut buffer).parse().ok()).collect()
}
