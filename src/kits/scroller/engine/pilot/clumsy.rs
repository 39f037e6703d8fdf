//! A bot that plays levels with some of a person's faults. It measures how forgiving they are.
//!
//! - It has no key releases, so it runs until it turns or stops, and every jump is a full one.
//! - It decides on each key at least 200 ms before pressing it.
//! - Each press comes early or late. The errors have a standard deviation of 50 ms.
//!
//! As a person would, it keeps half a tile clear of harm where it can, and aims each key at the
//! middle of the time in which that key would work.

use super::{Move, Search, TICKS_PER_MOVE, is_hurt_in};
use crate::kits::scroller::engine::{Event, World};
use crate::model::realtime::{Point, TICKS};
use crate::model::{Dice, Seed};

const REACTION_TICKS: u32 = 6;
/// How far ahead the bot plans, and how hard it tries.
const PLAN_TICKS: u32 = 48;
const MAX_PLAN_NODES: usize = 4_000;
/// How far a key may be moved from where the plan first had it.
const MAX_SHIFT: i32 = 8;
/// The bot gives a level up after this long.
const MAX_LEVEL_TICKS: u32 = 5 * 60 * TICKS;

#[derive(Clone, Copy, PartialEq)]
enum Key {
    /// Runs left with -1, right with 1, or stops with 0.
    Steer(i32),
    Jump,
}

#[derive(Clone, Copy)]
struct Press {
    tick: u32,
    key: Key,
}

/// How one game went.
pub struct Attempt {
    pub is_won: bool,
    pub ticks: u32,
    /// Where the player was whenever they lost a life.
    pub deaths: Vec<Point>,
    /// The same for lives and hearts together.
    pub hurts: Vec<Point>,
}

/// Plays a game to its end. `seed` decides the timing errors.
pub fn play(mut world: World, seed: Seed) -> Attempt {
    let mut dice = Dice::new(seed, &[]);
    let mut intended: Vec<Press> = Vec::new();
    let mut actual: Vec<Press> = Vec::new();
    let mut deaths = Vec::new();
    let mut hurts = Vec::new();

    while world.outcome().is_none() && world.state.tick < MAX_LEVEL_TICKS {
        let now = world.state.tick;
        actual.retain(|press| press.tick >= now);

        // The keys for the next moments are already on their way, so planning starts after them.
        let mut expected = world.clone();
        let overdue = actual.iter().zip(&intended[intended.len() - actual.len()..]);
        let believed: Vec<Press> =
            overdue.map(|(_, &press)| Press { tick: press.tick.max(now), ..press }).collect();
        follow(&mut expected, &believed, REACTION_TICKS);

        for press in plan(&expected) {
            if press.tick < now + 2 * REACTION_TICKS {
                intended.push(press);
                // Keys cannot overtake one another.
                let earliest = actual.last().map_or(0, |last| last.tick);
                let tick = press.tick.saturating_add_signed(timing_error(&mut dice)).max(earliest);
                actual.push(Press { tick, ..press });
            }
        }

        let events = follow(&mut world, &actual, REACTION_TICKS);
        if is_hurt_in(&events) {
            hurts.push(world.state.player.body.position);
        }
        if events.contains(&Event::LostLife) {
            deaths.push(world.state.player.body.position);
        }
    }
    Attempt { is_won: world.state.is_won, ticks: world.state.tick, deaths, hurts }
}

/// Returns an error in ticks. Nine coin tosses have a standard deviation of 1.5, which is 50 ms.
fn timing_error(dice: &mut Dice) -> i32 {
    let heads: usize = (0..9).map(|_| dice.roll(2)).sum();
    // The mean is 4.5, so this rounds either way at random.
    heads as i32 - 4 - dice.roll(2) as i32
}

/// Plays for `ticks`, pressing each key when it is due. Returns what happened.
fn follow(world: &mut World, presses: &[Press], ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        let mut next = Move { direction: world.state.stick.direction().x(), jumps: false };
        for press in presses.iter().filter(|press| press.tick == world.state.tick) {
            match press.key {
                Key::Steer(direction) => next.direction = direction,
                Key::Jump => next.jumps = true,
            }
        }
        events.extend(next.play(world, 1));
    }
    events
}

/// Returns the keys of a safe route for the next few seconds. There are none if no route is found.
fn plan(start: &World) -> Vec<Press> {
    let end = start.state.tick + PLAN_TICKS;
    let is_goal = |world: &World| world.state.tick >= end;
    let search = |is_cautious| {
        Search { max_nodes: MAX_PLAN_NODES, is_cautious, ..Search::new(&is_goal) }.run(start)
    };
    let moves = search(true).or_else(|| search(false)).unwrap_or_default();

    let mut presses = Vec::new();
    let mut direction = start.state.stick.direction().x();
    let ticks = (start.state.tick..).step_by(TICKS_PER_MOVE as usize);
    for (tick, next) in ticks.zip(moves) {
        if next.direction != direction {
            direction = next.direction;
            presses.push(Press { tick, key: Key::Steer(direction) });
        }
        if next.jumps {
            presses.push(Press { tick, key: Key::Jump });
        }
    }

    for index in 0..presses.len() {
        if presses[index].tick < start.state.tick + REACTION_TICKS + MAX_SHIFT as u32 {
            presses[index].tick = safest_tick(start, &presses, index);
        }
    }
    presses.sort_by_key(|press| press.tick);
    presses
}

/// Returns the middle of the ticks at which one of the presses would keep the player unhurt.
fn safest_tick(start: &World, presses: &[Press], index: usize) -> u32 {
    let planned = presses[index].tick;
    let is_safe = |shift: &i32| {
        let mut shifted = presses.to_vec();
        shifted[index].tick = planned.saturating_add_signed(*shift);
        shifted[index].tick >= start.state.tick
            && !is_hurt_in(&follow(&mut start.clone(), &shifted, PLAN_TICKS))
    };
    let room_before = (1..=MAX_SHIFT).map(|shift| -shift).take_while(is_safe).count() as i32;
    let room_after = (1..=MAX_SHIFT).take_while(is_safe).count() as i32;

    // With plenty of room afterwards, there is no reason to delay.
    let shift = if room_after == MAX_SHIFT {
        (MAX_SHIFT / 2 - room_before).max(0) / 2
    } else {
        (room_after - room_before) / 2
    };
    planned.saturating_add_signed(shift)
}
