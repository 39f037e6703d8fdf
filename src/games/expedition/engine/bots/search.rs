//! A beam search: it plays every action on copies of the floor, keeps the best few results, and
//! goes on from those.

use std::cmp::Reverse;

use super::goals::Goals;
use crate::games::expedition::engine::{Action, Floor};

/// How many states it keeps after each turn.
const WIDTH: usize = 14;

struct Node {
    floor: Floor,
    /// The action that the way here began with. It is `None` at the start.
    first_action: Option<Action>,
    rating: i32,
    /// The sum of the ratings on the way. It counts too, so that a gain is worth more the sooner
    /// it comes. Otherwise the bot could put a gain off for ever.
    earlier_ratings: i32,
}

/// Returns the first action of the best way through the next `depth` turns.
pub fn best_action(floor: &Floor, depth: usize) -> Option<Action> {
    let goals = Goals::new(floor);
    let mut beam =
        vec![Node { floor: floor.clone(), first_action: None, rating: 0, earlier_ratings: 0 }];
    for turns_left in (0..depth).rev() {
        let mut next = Vec::with_capacity(WIDTH * 8);
        for node in beam {
            if node.floor.is_finished() {
                next.push(Node { earlier_ratings: node.earlier_ratings + node.rating, ..node });
            } else {
                expand(&node, &goals, turns_left, &mut next);
            }
        }
        beam = keep_best(next);
    }
    beam.first()?.first_action
}

fn expand(node: &Node, goals: &Goals, turns_left: usize, children: &mut Vec<Node>) {
    for action in node.floor.candidate_actions() {
        let mut floor = node.floor.clone();
        if floor.play(action).is_ok() {
            children.push(Node {
                first_action: node.first_action.or(Some(action)),
                rating: goals.rate(&floor, turns_left),
                earlier_ratings: node.earlier_ratings + node.rating,
                floor,
            });
        }
    }
}

/// Returns the best nodes, best first. Of those that look alike, only one is kept.
fn keep_best(mut nodes: Vec<Node>) -> Vec<Node> {
    // A node is large, and this way of sorting moves each one only once.
    nodes.sort_by_cached_key(|node| Reverse(4 * node.rating + node.earlier_ratings));

    let mut kept: Vec<Node> = Vec::with_capacity(WIDTH);
    for node in nodes {
        let is_alike =
            |other: &Node| other.rating == node.rating && other.floor.player == node.floor.player;
        if kept.len() < WIDTH && !kept.iter().any(is_alike) {
            kept.push(node);
        }
    }
    kept
}
