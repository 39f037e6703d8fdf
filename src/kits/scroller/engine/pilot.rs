//! A bot that finds a route through a course. Tests use it to show that every course can be passed,
//! and the benchmark uses it to play.
//!
//! This is a best-first search over copies of the game. It takes the most promising game so far,
//! tries every move on it for a few ticks, and discards the results in which a life was lost.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::rules::Lift;
use super::{Dial, Layout, Role, Rules, TILE, World};
use crate::model::Seed;
use crate::model::realtime::{Button, Order, Stick};

/// How many ticks a move lasts, which is about as often as a person can press a key.
const TICKS_PER_MOVE: u32 = 4;
/// The search gives up once it has reached this many distinct games.
const MAX_NODES: usize = 300_000;

/// A game's priority is its progress in units, with these adjustments. The cost of time makes the
/// search leave a dead end eventually.
const BOSS_HIT_BONUS: i64 = 4 * TILE as i64;
const WIN_BONUS: i64 = 1_000 * BOSS_HIT_BONUS;
const COST_PER_TICK: i64 = 30;

/// One decision: any button presses, a direction, and then a wait.
type Move = Vec<Order<Dial>>;

/// How the search reached one game. Node 0 is the starting game, and its fields are unused.
struct Node {
    /// The index of the node that the move was made from.
    parent: usize,
    move_index: usize,
}

/// Returns orders that take `start` to a win, or to a game for which `is_goal` is true, without
/// losing a life. Returns `None` if the search finds no such route.
pub fn find_route(start: &World, is_goal: impl Fn(&World) -> bool) -> Option<Vec<Order<Dial>>> {
    let moves = possible_moves(start);
    let mut nodes = vec![Node { parent: 0, move_index: 0 }];
    let mut visited = BTreeSet::new();
    // The games still to be explored. The last has the highest priority, and the oldest wins a tie.
    let mut frontier = BTreeMap::from([((priority(start), Reverse(0)), start.clone())]);

    while nodes.len() < MAX_NODES {
        let ((_, Reverse(node_index)), world) = frontier.pop_last()?;
        if world.state.is_won || is_goal(&world) {
            return Some(route_to(node_index, &nodes, &moves));
        }

        for (move_index, orders) in moves.iter().enumerate() {
            let mut next = world.clone();
            for &order in orders {
                // A refused order changes nothing, so the rest of the move can still be played.
                let _ = next.apply(order);
            }

            let has_lost_life = next.state.lives < world.state.lives;
            if !has_lost_life && visited.insert(Fingerprint::of(&next)) {
                frontier.insert((priority(&next), Reverse(nodes.len())), next);
                nodes.push(Node { parent: node_index, move_index });
            }
        }
    }
    None
}

/// Returns text-mode orders that play `rules` on seed 1 for at least `ticks`, or until they win.
pub fn script(rules: &Rules, ticks: u32) -> Option<Vec<String>> {
    let start = World::new(rules, Seed::new(1));
    let orders = find_route(&start, |world| world.state.tick >= ticks)?;
    Some(orders.iter().map(Order::to_string).collect())
}

/// Returns the orders that lead from the starting game to a node.
fn route_to(mut node_index: usize, nodes: &[Node], moves: &[Move]) -> Vec<Order<Dial>> {
    let mut moves_backwards = Vec::new();
    while node_index > 0 {
        let node = &nodes[node_index];
        moves_backwards.push(&moves[node.move_index]);
        node_index = node.parent;
    }
    moves_backwards.into_iter().rev().flatten().copied().collect()
}

/// Returns every combination of direction and jumping that the rules allow. If the player can fire,
/// every move fires.
fn possible_moves(world: &World) -> Vec<Move> {
    let stats = world.rules.player();
    let directions: &[i32] = if world.layout() == Layout::Track { &[0] } else { &[1, 0, -1] };
    let jump_choices: &[bool] = if stats.lift == Lift::Bounce { &[false] } else { &[false, true] };

    let mut moves = Vec::new();
    for &direction in directions {
        for &jumps in jump_choices {
            let mut orders = Vec::new();
            if jumps {
                orders.push(Order::Press(Button::Jump));
            }
            if stats.shot.is_some() {
                orders.push(Order::Press(Button::Fire));
            }
            orders.push(Order::Steer(Stick::new(direction, 0)));
            orders.push(Order::Wait(TICKS_PER_MOVE));
            moves.push(orders);
        }
    }
    moves
}

/// Returns how promising a game is. Higher is better.
fn priority(world: &World) -> i64 {
    let state = &world.state;
    let progress = if world.layout() == Layout::Tower {
        state.scrolled
    } else {
        // Just after a level ends, the checkpoint is already at the start of the next one.
        state.player.body.position.x().max(state.checkpoint.x())
    };
    let boss_bonus = BOSS_HIT_BONUS * i64::from(boss_hits(world));
    let win_bonus = if state.is_won { WIN_BONUS } else { 0 };
    i64::from(progress) + boss_bonus + win_bonus - COST_PER_TICK * i64::from(state.tick)
}

fn boss_hits(world: &World) -> u16 {
    let boss = world.active_actors().find(|active| active.thing.role == Role::Boss);
    boss.map_or(0, |boss| boss.actor.hits)
}

/// A coarse summary of a game. The search explores only the first game with each fingerprint.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fingerprint {
    /// The player's position, in half tiles.
    x: i32,
    y: i32,
    /// The player's vertical velocity, in hundreds of units per tick.
    velocity_y: i32,
    /// The number of moves made, modulo 64. This lets the bot wait for a moving platform or an
    /// enemy, but not for ever.
    phase: u32,
    is_thrusting: bool,
    boss_hits: u16,
}

impl Fingerprint {
    fn of(world: &World) -> Self {
        let body = world.state.player.body;
        Self {
            x: body.position.x() / (TILE / 2),
            y: body.position.y() / (TILE / 2),
            velocity_y: body.velocity.y() / 100,
            phase: world.state.tick / TICKS_PER_MOVE % 64,
            is_thrusting: world.is_thrusting(),
            boss_hits: boss_hits(world),
        }
    }
}
