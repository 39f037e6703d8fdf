//! Tests of whole turns and games, drawn as small maps.

mod changes;
mod properties;
mod seeds;
mod sight;
mod turns;

use super::*;
use crate::model::{Game, Seed};
use crate::testing::seeded;

/// Classic rules with some numbers changed.
pub(crate) fn rules(change: impl FnOnce(&mut RulesDraft)) -> Rules {
    let mut draft = RulesDraft::default();
    change(&mut draft);
    draft.try_into().unwrap()
}

pub(crate) fn maze(map: &str) -> Maze {
    maze_under(Rules::default(), map)
}

pub(crate) fn maze_under(rules: Rules, map: &str) -> Maze {
    Maze::start(&Setup::with_map(rules, map.parse().unwrap()), Seed::new(0))
}

/// Plays `moves`, none of which may be refused, and returns all their events.
pub(crate) fn play(maze: &mut Maze, moves: &str) -> Vec<Event> {
    let directions = moves.chars().map(|letter| letter.to_string().parse::<Direction>().unwrap());
    directions.flat_map(|direction| maze.act(direction).unwrap()).collect()
}
