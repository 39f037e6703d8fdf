//! A bot that finds a route through a course. Tests use it to show that every course can be passed,
//! and the benchmarks use it to play.
//!
//! This is a best-first search over copies of the game. It takes the most promising game so far,
//! tries every move on it for a few ticks, and discards the results in which the player was hurt.
//! Its moves need no key releases: every jump is a full one.

pub mod clumsy;
mod ranking;
pub mod rhythms;
pub mod rival;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use ranking::{Fingerprint, priority};

use super::{Dial, Event, Layout, Lift, Rules, World};
use crate::model::Seed;
use crate::model::realtime::{Button, Order, Stick};

/// How many ticks a move lasts, which is about as often as a person can press a key.
const TICKS_PER_MOVE: u32 = 4;
/// The search gives up once it has reached this many distinct games.
const MAX_NODES: usize = 300_000;

/// One decision. If the player can fire, every move also fires.
#[derive(Clone, Copy, Default, PartialEq)]
struct Move {
    /// -1 for left, 1 for right, or 0.
    direction: i32,
    jumps: bool,
}

impl Move {
    /// Returns the orders that make this move in `world`, and then let `ticks` pass.
    fn orders(self, world: &World, ticks: u32) -> Vec<Order<Dial>> {
        let stats = world.player_stats();
        let is_rising = world.state.stick.direction().y() < 0 && !world.is_grounded();
        let holds_up = match stats.lift {
            Lift::Thrust(_) => self.jumps,
            _ => stats.has_variable_jump() && (self.jumps || is_rising),
        };

        let mut orders = Vec::new();
        if self.jumps && !matches!(stats.lift, Lift::Thrust(_)) {
            orders.push(Order::Press(Button::Jump));
        }
        if world.weapon().is_some() {
            orders.push(Order::Press(Button::Fire));
        }
        orders.push(Order::Steer(Stick::new(self.direction, if holds_up { -1 } else { 0 })));
        orders.push(Order::Wait(ticks));
        orders
    }

    /// Makes the move, and returns what happened.
    fn play(self, world: &mut World, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for order in self.orders(world, ticks) {
            // A refused order changes nothing, so the rest of the move can still be played.
            events.extend(world.apply(order).unwrap_or_default());
        }
        events
    }
}

/// Returns true if these events cost the player a life, a heart or a vehicle.
pub fn is_hurt_in(events: &[Event]) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::LostLife | Event::LostHeart | Event::LostVehicle))
}

/// How the search reached one game. Node 0 is the starting game, and its fields are unused.
#[derive(Default)]
struct Node {
    /// The index of the node that the move was made from.
    parent: usize,
    last_move: Move,
}

/// Returns orders that take `start` to a win, or to a game for which `is_goal` is true, without
/// being hurt. Returns `None` if the search finds no such route.
pub fn find_route(start: &World, is_goal: impl Fn(&World) -> bool) -> Option<Vec<Order<Dial>>> {
    Some(orders_for(start, &Search::new(&is_goal).run(start)?))
}

/// Returns orders that take the player unhurt to the secret that the map has at `secret`.
#[cfg(test)]
pub fn find_secret(start: &World, secret: super::Cell) -> Option<Vec<Order<Dial>>> {
    let is_goal = |world: &World| world.count_of(super::Counter::Secrets) > 0;
    let nearness = |world: &World| ranking::nearness(world, secret.bottom_centre());
    let moves = Search { priority: &nearness, ..Search::new(&is_goal) }.run(start)?;
    Some(orders_for(start, &moves))
}

/// Returns how many taps take a bouncing player to `is_goal` unhurt, when each tap steers for as
/// long as it does on a terminal without key releases. Returns `None` if the search finds no way.
#[cfg(test)]
pub fn count_taps(start: &World, is_goal: impl Fn(&World) -> bool) -> Option<usize> {
    let move_ticks = |world: &World, next: Move| match next.direction {
        0 => TICKS_PER_MOVE,
        direction => super::taps::ticks_to_next_platform(world, direction),
    };
    let moves = Search { move_ticks, ..Search::new(&is_goal) }.run(start)?;
    Some(moves.iter().filter(|next| next.direction != 0).count())
}

/// Returns text-mode orders that play `rules` on seed 1 for at least `ticks`, or until they win.
pub fn script(rules: &Rules, ticks: u32) -> Option<Vec<String>> {
    let start = World::new(rules, Seed::new(1));
    let orders = find_route(&start, |world| world.state.tick >= ticks)?;
    Some(orders.iter().map(Order::to_string).collect())
}

fn orders_for(start: &World, moves: &[Move]) -> Vec<Order<Dial>> {
    let mut world = start.clone();
    let mut orders = Vec::new();
    for next in moves {
        for order in next.orders(&world, TICKS_PER_MOVE) {
            if world.apply(order).is_ok() {
                orders.push(order);
            }
        }
    }
    orders
}

struct Search<'a> {
    /// The search also ends at a win.
    is_goal: &'a dyn Fn(&World) -> bool,
    /// Says how promising a game is. Higher is better.
    priority: &'a dyn Fn(&World) -> i64,
    max_nodes: usize,
    /// True if no move may end close to something harmful.
    is_cautious: bool,
    /// Says how long a move lasts.
    move_ticks: fn(&World, Move) -> u32,
}

impl<'a> Search<'a> {
    fn new(is_goal: &'a dyn Fn(&World) -> bool) -> Self {
        Self {
            is_goal,
            priority: &priority,
            max_nodes: MAX_NODES,
            is_cautious: false,
            move_ticks: |_, _| TICKS_PER_MOVE,
        }
    }

    fn run(&self, start: &World) -> Option<Vec<Move>> {
        let moves = possible_moves(start);
        let mut nodes = vec![Node::default()];
        let mut visited = BTreeSet::new();
        // The games still to be explored. The last has the highest priority, and the oldest wins a
        // tie.
        let mut frontier = BTreeMap::from([((0, Reverse(0)), start.clone())]);

        while nodes.len() < self.max_nodes {
            let ((_, Reverse(parent)), world) = frontier.pop_last()?;
            if world.state.is_won || (self.is_goal)(&world) {
                return Some(moves_to(parent, &nodes));
            }

            for &last_move in &moves {
                let mut next = world.clone();
                let events = last_move.play(&mut next, (self.move_ticks)(&world, last_move));
                let is_unsafe =
                    is_hurt_in(&events) || (self.is_cautious && next.is_close_to_harm());
                if !is_unsafe && visited.insert(Fingerprint::of(&next)) {
                    frontier.insert(((self.priority)(&next), Reverse(nodes.len())), next);
                    nodes.push(Node { parent, last_move });
                }
            }
        }
        None
    }
}

/// Returns the moves that lead from the starting game to a node.
fn moves_to(mut node_index: usize, nodes: &[Node]) -> Vec<Move> {
    let mut moves = Vec::new();
    while node_index > 0 {
        moves.push(nodes[node_index].last_move);
        node_index = nodes[node_index].parent;
    }
    moves.reverse();
    moves
}

/// Returns every combination of direction and jumping that the rules allow.
fn possible_moves(world: &World) -> Vec<Move> {
    let directions: &[i32] = if world.layout() == Layout::Track { &[0] } else { &[1, 0, -1] };
    let is_bouncing = world.rules.player().lift == Lift::Bounce;
    let jump_choices: &[bool] = if is_bouncing { &[false] } else { &[false, true] };

    let mut moves = Vec::new();
    for &direction in directions {
        moves.extend(jump_choices.iter().map(|&jumps| Move { direction, jumps }));
    }
    moves
}
