//! A decent route, found quickly on a map of any size: always go for the nearest treasure.

use super::{Route, Walk};
use crate::games::maze::engine::paths::Distances;
use crate::games::maze::engine::{Cell, Direction, Position};

/// How many of the nearest items are tried before giving up on the rest.
const TRIES: usize = 8;

/// The best of a few styles of foraging, from careless of traps to avoiding them at any cost.
pub(super) fn route(start: Walk, exit: Position) -> Option<Route> {
    let has_traps = start.maze.cells.find(Cell::Trap).next().is_some();
    let detours: &[u32] = if has_traps { &[0, 8, 4096] } else { &[0] };
    let routes = detours.iter().filter_map(|&detour| forage(start.clone(), exit, detour));
    routes.max_by_key(|route| route.score)
}

/// Goes from item to item, and returns the best of the routes that leave after each.
fn forage(mut walk: Walk, exit: Position, detour: u32) -> Option<Route> {
    let ways_out = [0, 4096].map(|detour| Distances::wary([exit], &walk.maze.cells, detour));
    let leave = |walk: &Walk| ways_out.iter().find_map(|way| walk.clone().along(way)?.won());
    let mut best = leave(&walk);
    loop {
        // Once there is a way to win, no item is worth losing it.
        let next = nearest_items(&walk, detour).into_iter().find_map(|moves| {
            let next = walk.clone().by(moves).filter(|next| next.maze.ending().is_none())?;
            let route = leave(&next);
            (route.is_some() || best.is_none()).then_some((next, route))
        });
        let Some((next, route)) = next else { return best };
        walk = next;
        best = [route, best].into_iter().flatten().max_by_key(|route| route.score);
    }
}

/// The ways to the nearest treasures and then, for a wounded player, the nearest medical units.
fn nearest_items(walk: &Walk, detour: u32) -> Vec<Vec<Direction>> {
    let maze = &walk.maze;
    let to_here = Distances::wary([maze.player], &maze.cells, detour);
    let nearest = |cell| {
        let reachable = |at| Some((to_here.from(at)?, at));
        let mut items: Vec<_> = maze.cells.find(cell).filter_map(reachable).collect();
        if items.len() > TRIES {
            items.select_nth_unstable(TRIES);
            items.truncate(TRIES);
        }
        items.sort_unstable();
        items
    };
    let way_to = |(_, item): (u32, Position)| {
        let back: Vec<_> = [item].into_iter().chain(to_here.path(item).map(|(_, at)| at)).collect();
        back.windows(2).rev().filter_map(|pair| pair[1].towards(pair[0])).collect()
    };
    let mut items = nearest(Cell::Treasure);
    if maze.health.life < maze.rules.life() {
        items.extend(nearest(Cell::Medical));
    }
    items.into_iter().map(way_to).collect()
}
