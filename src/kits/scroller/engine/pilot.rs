//! A search for a way through a course, for the tests and the benchmark.
//!
//! It tries the most promising game first, a few ticks at a time, and drops any that loses a life.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::rules::Lift;
use super::{Dial, Layout, Role, Rules, TILE, World};
use crate::model::Seed;
use crate::model::realtime::{Button, Order, Stick};

/// The ticks between decisions, which is about as often as a person can press a key.
const BEAT: u32 = 4;
/// How many games are tried before giving up.
const PATIENCE: usize = 300_000;

type Move = Vec<Order<Dial>>;

/// Orders that bring `world` to where it `has_arrived`, or to a win, without losing a life.
pub fn way(world: &World, has_arrived: impl Fn(&World) -> bool) -> Option<Vec<Order<Dial>>> {
    let (moves, mut seen) = (moves(world), BTreeSet::new());
    // Each game that was reached: the one before it, and the move between them.
    let mut steps = vec![(0, 0)];
    let mut open = BTreeMap::from([((merit(world), Reverse(0)), world.clone())]);
    while let Some(((_, Reverse(from)), world)) = open.pop_last().filter(|_| steps.len() < PATIENCE)
    {
        if world.state.is_won || has_arrived(&world) {
            let back = std::iter::successors(Some(from), |&it| Some(steps[it].0));
            let path: Vec<_> = back.take_while(|&it| it > 0).map(|it| steps[it].1).collect();
            return Some(path.iter().rev().flat_map(|&it| moves[it].clone()).collect());
        }
        for (index, orders) in moves.iter().enumerate() {
            let mut next = world.clone();
            orders.iter().for_each(|&order| _ = next.obey(order));
            if next.state.lives >= world.state.lives && seen.insert(likeness(&next)) {
                open.insert((merit(&next), Reverse(steps.len())), next);
                steps.push((from, index));
            }
        }
    }
    None
}

/// The orders that play `rules` on seed 1 for so many ticks, or to a win.
pub fn script(rules: &Rules, ticks: u32) -> Option<Vec<String>> {
    let orders = way(&World::new(rules, Seed::new(1)), |world| world.state.tick >= ticks)?;
    Some(orders.iter().map(Order::to_string).collect())
}

fn moves(world: &World) -> Vec<Move> {
    let own = world.rules.player();
    let ways: &[i32] = if world.layout() == Layout::Track { &[0] } else { &[1, 0, -1] };
    let jumps: &[bool] = if own.lift == Lift::Bounce { &[false] } else { &[false, true] };
    let orders = |way: i32, jumps: bool| {
        let presses = [jumps.then_some(Button::Jump), own.shot.map(|_| Button::Fire)];
        let presses = presses.into_iter().flatten().map(Order::Press);
        presses.chain([Order::Steer(Stick::new(way, 0)), Order::Wait(BEAT)]).collect()
    };
    ways.iter().flat_map(|&way| jumps.iter().map(move |&it| orders(way, it))).collect()
}

fn boss_hits(world: &World) -> u16 {
    world.cast().find(|(.., thing)| thing.role == Role::Boss).map_or(0, |(_, boss, _)| boss.hits)
}

/// Time counts against it, so that a dead end is given up in the end.
fn merit(world: &World) -> i64 {
    let state = &world.state;
    let ahead = state.player.body.at.x().max(state.checkpoint.x());
    let progress = if world.layout() == Layout::Tower { state.scrolled } else { ahead };
    let feats = i64::from(boss_hits(world)) + if state.is_won { 1_000 } else { 0 };
    i64::from(progress) + feats * 4 * i64::from(TILE) - 30 * i64::from(state.tick)
}

/// Games that are this much alike count as one.
fn likeness(world: &World) -> [i32; 6] {
    let (body, grain) = (world.state.player.body, TILE / 2);
    let (time, wish) = (world.state.tick / BEAT % 64, i32::from(world.is_thrusting()));
    [
        body.at.x() / grain,
        body.at.y() / grain,
        body.speed.y() / 100,
        time as i32,
        wish,
        boss_hits(world).into(),
    ]
}
