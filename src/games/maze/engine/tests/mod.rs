//! Tests of whole turns and games, most of them on small maps that are drawn as text.

mod changes;
mod properties;
mod seeds;
mod sight;
mod turns;

use super::*;
use crate::model::{Game, Seed};
use crate::testing::seeded;

/// Returns the classic rules with the changes that `change` makes.
pub(crate) fn rules_with(change: impl FnOnce(&mut RulesDraft)) -> Rules {
    let mut draft = RulesDraft::default();
    change(&mut draft);
    draft.try_into().unwrap()
}

/// Starts a game with the classic rules on the map in this text.
pub(crate) fn maze(map: &str) -> Maze {
    maze_with_rules(Rules::default(), map)
}

/// Starts a game with `rules` on the map in this text.
pub(crate) fn maze_with_rules(rules: Rules, map: &str) -> Maze {
    Maze::start(&Setup::with_map(rules, map.parse().unwrap()), Seed::new(0))
}

/// Plays `moves`, none of which may be refused, and returns all their events.
pub(crate) fn play(maze: &mut Maze, moves: &str) -> Vec<Event> {
    let directions = moves.chars().map(|letter| letter.to_string().parse::<Direction>().unwrap());
    directions.flat_map(|direction| maze.act(direction).unwrap()).collect()
}
