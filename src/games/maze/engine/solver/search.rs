//! The exact search for the best route: a best-first search with branch and bound, much like A*.
//!
//! A [`State`] is the player's position, their health and the set of items that are used up. A
//! [`Node`] is one way of reaching a state. Each node has a *potential*: its score so far plus the
//! [`UpperBound`] on what the rest of the game can add. No route through a node can score more.
//!
//! The search repeatedly takes the node with the highest potential from a priority queue, and tries
//! the four moves from there. Three things keep it small:
//!
//! - A node is dropped if its potential does not beat the best route found so far.
//! - A node is dropped if its state has already been reached in no more steps.
//! - The search ends when the highest potential in the queue does not beat the best route. That
//!   route is then proved to be the best of all.
//!
//! The number of states can double with each item, so the search gives up after [`MAX_NODES`].

use std::collections::{BTreeMap, BinaryHeap};
use std::rc::Rc;

use super::Par;
use super::bound::{TreasuresLeft, UpperBound};
use super::walk::Route;
use crate::games::maze::engine::health::Health;
use crate::games::maze::engine::tours::StopSet;
use crate::games::maze::engine::{Cell, Direction, Effect, Grid, Kind, Maze, Position, Walker};

/// How many nodes the search may store on a map with up to 64 items.
///
/// With more items each node is bigger, and the limit shrinks in proportion. The limit is a count
/// and not a time, so that every machine gives the same answer.
const MAX_NODES: usize = 500_000;

/// How many items each word of a [`UsedItems`] covers.
const BITS_PER_WORD: usize = u64::BITS as usize;

/// The set of items that are used up, with one bit for each item's number.
///
/// Most steps use no item, so states share the bits and only copy them when one changes.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct UsedItems(Rc<[u64]>);

impl UsedItems {
    fn contains(&self, item: usize) -> bool {
        self.0[item / BITS_PER_WORD] & (1 << (item % BITS_PER_WORD)) != 0
    }

    fn insert(&mut self, item: usize) {
        Rc::make_mut(&mut self.0)[item / BITS_PER_WORD] |= 1 << (item % BITS_PER_WORD);
    }

    /// Returns the tour stops that are still to be visited. The treasures have the lowest item
    /// numbers, and are in the same order as the stops, so the low bits match.
    fn unvisited_stops(&self) -> StopSet {
        !self.0[0] as StopSet
    }
}

/// Everything that the rest of a game depends on, apart from the time left.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    position: Position,
    health: Health,
    used_items: UsedItems,
}

/// A state, and one way of reaching it.
struct Node {
    state: State,
    steps: u32,
    treasures: u32,
    /// The index of the previous node, and the move from there. The first node has none.
    parent: Option<(usize, Direction)>,
}

/// A node that is waiting in the queue.
///
/// The order of the fields is the order of priority. The highest potential comes first, and among
/// equal potentials the node with the most steps, since that one is nearest to finishing.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueueEntry {
    potential: i64,
    steps: u32,
    node_index: usize,
}

/// Searches for the best route from `start`, given the best one that is already known.
///
/// `treasures` are the treasures that can be reached in time. If `bound` has tours, they must be
/// the stops of those tours, in the same order.
pub(super) fn improve(
    known: Option<Route>,
    start: &Maze,
    treasures: &[Position],
    bound: &UpperBound,
) -> Par {
    let (item_numbers, item_count) = number_items(start, treasures);
    let words_per_state = item_count.div_ceil(BITS_PER_WORD).max(1);

    let mut search = Search {
        start,
        bound,
        item_numbers,
        reachable_treasures: treasures.len() as u32,
        nodes: Vec::new(),
        queue: BinaryHeap::new(),
        fewest_steps: BTreeMap::new(),
        best: known,
    };
    let used_items = UsedItems(vec![0; words_per_state].into());
    let state = State { position: start.player, health: start.health, used_items };
    search.enqueue(Node { state, steps: 0, treasures: 0, parent: None }, i64::MAX);

    let is_exact = search.run(MAX_NODES / words_per_state);
    Par { best: search.best, is_exact }
}

/// Numbers the items from 0, starting with `treasures`. Returns the number of the item on each
/// cell, and how many items there are.
fn number_items(start: &Maze, treasures: &[Position]) -> (Grid<Option<usize>>, usize) {
    let other_kinds = [Cell::Medical, Cell::Trap, Cell::Shield];
    let other_items = other_kinds.into_iter().flat_map(|kind| start.cells.positions_of(kind));

    let mut numbers = start.cells.same_size(None);
    let mut count = 0;
    for position in treasures.iter().copied().chain(other_items) {
        numbers[position] = Some(count);
        count += 1;
    }
    (numbers, count)
}

/// A search in progress.
struct Search<'a> {
    /// The game before its first move. Its cells never change: each state says which are used up.
    start: &'a Maze,
    bound: &'a UpperBound<'a>,
    /// The number of the item on each cell, which is its bit in [`UsedItems`].
    item_numbers: Grid<Option<usize>>,
    reachable_treasures: u32,
    /// Every node that has been queued. They are kept so that a route can be traced back.
    nodes: Vec<Node>,
    queue: BinaryHeap<QueueEntry>,
    /// The fewest steps in which each state has been reached so far.
    fewest_steps: BTreeMap<State, u32>,
    best: Option<Route>,
}

impl Search<'_> {
    /// Runs the search. Returns true if it finished, or false if it exceeded `max_nodes`.
    fn run(&mut self, max_nodes: usize) -> bool {
        while let Some(entry) = self.queue.pop() {
            if !self.beats_best(entry.potential) {
                break;
            }
            if self.nodes.len() > max_nodes {
                return false;
            }

            // A shorter way to the same state may have been found since this node was queued.
            let state = &self.nodes[entry.node_index].state;
            if self.fewest_steps[state] < entry.steps {
                continue;
            }

            for (direction, position) in self.start.cells.neighbours(state.position) {
                let Some(node) = self.step(entry.node_index, direction, position) else { continue };
                if self.start.cells[position] == Cell::Exit {
                    self.finish_route(&node);
                } else {
                    self.enqueue_if_promising(node);
                }
            }
        }
        true
    }

    /// Returns the node after a move in `direction`, which leads to `position`. Returns `None` if a
    /// wall is in the way or the move kills the player.
    fn step(&self, parent_index: usize, direction: Direction, position: Position) -> Option<Node> {
        let cell = self.start.cells[position];
        if !cell.admits(Walker::Player) {
            return None;
        }

        let parent = &self.nodes[parent_index];
        let mut node = Node {
            state: State { position, ..parent.state.clone() },
            steps: parent.steps + 1,
            treasures: parent.treasures,
            parent: Some((parent_index, direction)),
        };

        if let Some(item) = self.item_numbers[position]
            && !node.state.used_items.contains(item)
        {
            let rules = &self.start.rules;
            let effect = cell.visit(rules);
            node.state.used_items.insert(item);
            node.state.health = node.state.health.after(effect, rules);
            node.treasures += u32::from(effect == Effect::Collect);
        }
        (node.state.health.life > 0).then_some(node)
    }

    /// Handles a node on the exit. Its route becomes the best if it wins with a higher score.
    fn finish_route(&mut self, node: &Node) {
        let rules = &self.start.rules;
        let is_exit_open = !rules.locks_exit() || node.treasures == self.start.all_treasures;
        let score = rules.score(node.treasures, node.steps);
        if is_exit_open && self.beats_best(score) {
            self.best = Some(Route { score, moves: self.moves_to(node) });
        }
    }

    /// Queues `node`, unless it cannot beat the best route or its state was already reached as
    /// fast.
    fn enqueue_if_promising(&mut self, node: Node) {
        let rules = &self.start.rules;
        let time_left = rules.time_limit() - node.steps;
        let left = TreasuresLeft {
            count: self.reachable_treasures.saturating_sub(node.treasures),
            stops: node.state.used_items.unvisited_stops(),
        };
        let Some(gain) = self.bound.max_gain(node.state.position, time_left, left) else { return };

        let potential = rules.score(node.treasures, node.steps) + gain;
        if !self.beats_best(potential) {
            return;
        }
        if self.fewest_steps.get(&node.state).is_none_or(|&fewest| node.steps < fewest) {
            self.enqueue(node, potential);
        }
    }

    fn enqueue(&mut self, node: Node, potential: i64) {
        self.fewest_steps.insert(node.state.clone(), node.steps);
        self.queue.push(QueueEntry { potential, steps: node.steps, node_index: self.nodes.len() });
        self.nodes.push(node);
    }

    /// Returns true if `score` is higher than the best route's, or if there is no route yet.
    fn beats_best(&self, score: i64) -> bool {
        self.best.as_ref().is_none_or(|best| score > best.score)
    }

    /// Returns the moves that lead from the start to `node`.
    fn moves_to(&self, node: &Node) -> Vec<Direction> {
        let mut moves = Vec::new();
        let mut parent = node.parent;
        while let Some((index, direction)) = parent {
            moves.push(direction);
            parent = self.nodes[index].parent;
        }
        moves.reverse();
        moves
    }
}
