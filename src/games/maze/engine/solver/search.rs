//! The exact search: best first, over where the player is, their health and the items used up.

use std::collections::{BTreeMap, BinaryHeap};
use std::rc::Rc;

use super::bound::Bound;
use super::{Par, Route};
use crate::games::maze::engine::cell::Health;
use crate::games::maze::engine::tours::Stops;
use crate::games::maze::engine::{Cell, Direction, Effect, Grid, Kind, Maze, Position, Walker};

/// How many states the search may hold on a map with up to 64 items. States grow with the items,
/// so the budget shrinks in step. A count, unlike a clock, gives every machine the same answer.
const BUDGET: usize = 500_000;

/// All that the rest of a game depends on, apart from the time left.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    at: Position,
    health: Health,
    /// One bit for each item, set once it is used up.
    used: Rc<[u64]>,
}

struct Node {
    state: State,
    steps: u32,
    treasures: u32,
    /// The node before this one, and the move from there.
    origin: Option<(usize, Direction)>,
}

/// Looks for a route from `start` that beats `best`. Only `treasures` are within reach in time.
pub(super) fn improve(
    mut best: Option<Route>,
    start: &Maze,
    treasures: &[Position],
    bound: &Bound,
) -> Par {
    let rules = &start.rules;
    let (bits, words) = number_items(start, treasures);
    let state = State { at: start.player, health: start.health, used: vec![0; words].into() };
    let mut fewest_steps = BTreeMap::from([(state.clone(), 0)]);
    let mut nodes = vec![Node { state, steps: 0, treasures: 0, origin: None }];
    // Of equal promise, the furthest along comes first.
    let mut frontier = BinaryHeap::from([(i64::MAX, 0, 0)]);
    let beats = |best: &Option<Route>, score| best.as_ref().is_none_or(|it| score > it.score);

    while let Some((promise, steps, index)) = frontier.pop() {
        if !beats(&best, promise) {
            break;
        } else if nodes.len() > BUDGET / words {
            return Par { best, exact: false };
        } else if fewest_steps[&nodes[index].state] < steps {
            continue;
        }
        for (direction, at) in start.cells.neighbours(nodes[index].state.at) {
            let Some(node) = step(&nodes[index], at, start, &bits) else { continue };
            let node = Node { origin: Some((index, direction)), ..node };
            let so_far = rules.score(node.treasures, node.steps);

            if start.cells[at] == Cell::Exit {
                let is_open = !rules.locks_exit() || node.treasures == start.all_treasures;
                if is_open && beats(&best, so_far) {
                    best = Some(Route { score: so_far, moves: moves_to(&node, &nodes) });
                }
                continue;
            }
            let time_left = rules.time_limit() - node.steps;
            let left = treasures.len() as u32 - node.treasures.min(treasures.len() as u32);
            let Some(gain) = bound.gain(at, time_left, left, !node.state.used[0] as Stops) else {
                continue;
            };
            let is_new = || fewest_steps.get(&node.state).is_none_or(|&known| node.steps < known);
            if beats(&best, so_far + gain) && is_new() {
                fewest_steps.insert(node.state.clone(), node.steps);
                frontier.push((so_far + gain, node.steps, nodes.len()));
                nodes.push(node);
            }
        }
    }
    Par { best, exact: true }
}

/// Gives each item a bit, `treasures` first, and counts the words that the bits fill.
fn number_items(start: &Maze, treasures: &[Position]) -> (Grid<Option<usize>>, usize) {
    let cells = &start.cells;
    let others =
        [Cell::Medical, Cell::Trap, Cell::Shield].into_iter().flat_map(|item| cells.find(item));
    let (mut bits, mut words) = (cells.same_size(None), 1);
    for (bit, at) in treasures.iter().copied().chain(others).enumerate() {
        bits[at] = Some(bit);
        words = bit / 64 + 1;
    }
    (bits, words)
}

/// The node after a step from `node` to `at`, unless the step is refused or fatal.
fn step(node: &Node, at: Position, start: &Maze, bits: &Grid<Option<usize>>) -> Option<Node> {
    let cell = Some(start.cells[at]).filter(|cell| cell.admits(Walker::Player))?;
    let mut next =
        Node { state: State { at, ..node.state.clone() }, steps: node.steps + 1, ..*node };
    if let Some(bit) = bits[at].filter(|bit| node.state.used[bit / 64] & 1 << (bit % 64) == 0) {
        let effect = cell.visit(&start.rules);
        Rc::make_mut(&mut next.state.used)[bit / 64] |= 1 << (bit % 64);
        next.state.health = effect.on(node.state.health, &start.rules);
        next.treasures += u32::from(effect == Effect::Collect);
    }
    (next.state.health.life > 0).then_some(next)
}

fn moves_to(end: &Node, nodes: &[Node]) -> Vec<Direction> {
    let back = std::iter::successors(end.origin, |&(before, _)| nodes[before].origin);
    let mut moves: Vec<_> = back.map(|(_, direction)| direction).collect();
    moves.reverse();
    moves
}
