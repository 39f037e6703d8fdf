//! Finds a reasonable route quickly, on a map of any size, by always going to the nearest treasure.
//!
//! The route is rarely the best one. It gives the exact [search](super::search) a score to beat,
//! and it is the answer if that search gives up without finding anything better.

use super::walk::{Route, Walk};
use crate::games::maze::engine::paths::{ALWAYS_AVOID_TRAPS, Distances};
use crate::games::maze::engine::{Cell, Direction, Maze, Position};

/// How many of the nearest items of each kind are considered as the next one to visit.
const MAX_CANDIDATES: usize = 8;

/// The trap penalties to try, in steps. They range from ignoring traps to avoiding them at any
/// cost.
const TRAP_PENALTIES: &[u32] = &[0, 8, ALWAYS_AVOID_TRAPS];

/// Runs the greedy method once for each trap penalty, and returns the best route that wins.
pub(super) fn find_route(start: &Walk, exit: Position) -> Option<Route> {
    let has_traps = start.maze.cells.positions_of(Cell::Trap).next().is_some();
    let penalties = if has_traps { TRAP_PENALTIES } else { &[0] };

    let routes =
        penalties.iter().filter_map(|&penalty| collect_items(start.clone(), exit, penalty));
    routes.max_by_key(|route| route.score)
}

/// Goes from each item to the nearest next one, for as long as possible.
///
/// Before the first item and after each one, it also tries leaving by the exit. It returns the best
/// of the routes that win.
fn collect_items(mut walk: Walk, exit: Position, trap_penalty: u32) -> Option<Route> {
    // The shortest way out is tried first. If the player cannot win that way, the safest is tried.
    let ways_out = [0, ALWAYS_AVOID_TRAPS]
        .map(|penalty| Distances::avoiding_traps([exit], &walk.maze.cells, penalty));
    let mut best = route_to_exit(&walk, &ways_out);

    'next_item: loop {
        for moves in paths_to_nearest_items(&walk.maze, trap_penalty) {
            let Some(at_item) = walk.clone().play(moves) else { continue };
            if at_item.maze.ending().is_some() {
                continue;
            }

            match route_to_exit(&at_item, &ways_out) {
                Some(route) if best.as_ref().is_none_or(|best| route.score > best.score) => {
                    best = Some(route)
                }
                // Once a win has been found, never go to an item from which the player cannot win.
                None if best.is_some() => continue,
                _ => {}
            }
            walk = at_item;
            continue 'next_item;
        }
        return best;
    }
}

/// Finishes a copy of `walk` by the first of `ways_out` that wins.
fn route_to_exit(walk: &Walk, ways_out: &[Distances]) -> Option<Route> {
    ways_out.iter().find_map(|to_exit| walk.clone().follow(to_exit)?.into_route())
}

/// Returns the moves to each of the nearest treasures, nearest first. If the player is wounded,
/// the moves to the nearest medical units follow.
fn paths_to_nearest_items(maze: &Maze, trap_penalty: u32) -> Vec<Vec<Direction>> {
    // One search towards the player finds a path from every item. Each path is then reversed.
    let to_player = Distances::avoiding_traps([maze.player], &maze.cells, trap_penalty);

    let mut items = nearest_items(Cell::Treasure, maze, &to_player);
    if maze.health.life < maze.rules.life() {
        items.extend(nearest_items(Cell::Medical, maze, &to_player));
    }
    items.into_iter().map(|(_, item)| moves_from_player(item, &to_player)).collect()
}

/// Returns the distance and the position of the nearest reachable items of one kind, nearest first.
fn nearest_items(kind: Cell, maze: &Maze, to_player: &Distances) -> Vec<(u32, Position)> {
    let with_distance = |position| Some((to_player.get(position)?, position));
    let mut items: Vec<_> = maze.cells.positions_of(kind).filter_map(with_distance).collect();

    // Selecting the nearest few first is quicker than sorting them all.
    if items.len() > MAX_CANDIDATES {
        items.select_nth_unstable(MAX_CANDIDATES);
        items.truncate(MAX_CANDIDATES);
    }
    items.sort_unstable();
    items
}

/// Returns the moves from the player to `item`, by reversing the path from `item` to the player.
fn moves_from_player(item: Position, to_player: &Distances) -> Vec<Direction> {
    let mut moves: Vec<_> =
        to_player.path(item).map(|(direction, _)| direction.opposite()).collect();
    moves.reverse();
    moves
}
